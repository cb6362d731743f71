/* An operator's changes. Each of these is one step for edit_undo. */
#pragma once

#include <catchcourt/scores/rounds.h>

/* These two fail if the round is no longer as the score_handle has it. */
void edit_remove(struct record *record, uint64_t handle);
void edit_rename(struct record *record, uint64_t handle, const char *name);

/* Removes the rounds of these tables; with a name, only those that have it, in any case. */
void edit_remove_all(struct record *record, const struct score_table *tables, int count,
                     const char *name);

void edit_rename_all(struct record *record, const char *name, const char *new_name);

/* No linked cabinet's screen accepts a name while it is blocked. Its rounds stay as they are. */
void edit_block(struct record *record, const char *name, bool blocked);
int edit_list_blocked(struct record *record, char names[BLOCKED_LIMIT][NAME_BYTES]);

/* Empties the current tables. It fails while they are a contest's. */
void edit_reset_current(struct record *record, const bool modes[MODE_COUNT]);

struct last_edit edit_last(struct record *record);

/* Fails unless that is still the last. What has been changed again since is left alone. */
void edit_undo(struct record *record, int64_t number);

/* True if the name would read back from the file unchanged, and fits the screen. */
bool score_name_is_fit(const char *name);
bool score_name_is(const struct score *score, const char *name);
