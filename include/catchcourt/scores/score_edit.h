/* An operator's changes to the scores, safe while the kiosk runs. */
#pragma once

#include <catchcourt/scores/score_files.h>

struct score_edit {
    enum { EDIT_REMOVE, EDIT_RENAME, EDIT_RESET, EDIT_NEW_CONTEST } kind;
    uint64_t row;           /* score_row_id, to remove or rename */
    const char *name;       /* to rename to */
    bool modes[MODE_COUNT]; /* to reset, or to start a contest in */
};

/* Locks the directory, reads the table again, and makes the one change. */
bool score_edit_apply(const char *directory, const struct score_edit *edit,
                      struct problem *problem);

/* True if the name would read back from the file unchanged, and fits the screen. */
bool score_name_is_fit(const char *name);
