/*
 * The record: every round, edit, contest and table reset of one data directory. record.c has its
 * invariants. Open it for one job and close it, since an open record holds up the writers.
 *
 * After a failure every call does nothing and finds nothing, and record_close gives the reason.
 */
#pragma once

#include <catchcourt/os/files.h>
#include <catchcourt/settings/score_config.h>

#define RECORD_FILE "catchcourt.db"
#define COPY_DIRECTORY "changes"
#define TABLE_FILE "highscores.csv"
#define REMOVED_FILE "removed.csv"
#define REPLAY_DIRECTORY "replays"
#define CALIBRATE_FILE "calibrate"
#define ASSIGN_FILE "assign"

enum record_access {
    /* Takes the directory's lock, and takes in any old files, edits of TABLE_FILE and [contest]. */
    RECORD_WRITE,
    /* Shows what a writer would, and needs no permission to write. Changes are not kept. */
    RECORD_READ,
    /* Shows only what has been committed, and waits for a writer to finish with its files too. */
    RECORD_READ_STORED,
    /* The same as RECORD_READ, from the copy and not the database, which may be damaged. */
    RECORD_READ_COPY,
    /* A lone score file, for merge_open. */
    RECORD_READ_FILE,
    /* Empty, whatever the directory holds. Changes are not kept. */
    RECORD_BLANK,
};

/* The config is borrowed. `now` is by this machine's clock. It never returns NULL. */
struct record *record_open(const struct score_config *config, enum record_access access,
                           time_t now);

/* True once the changes are safe. The record can then still be read. */
__attribute__((warn_unused_result)) bool record_commit(struct record *record);

/* Anything that was not committed is dropped. */
__attribute__((warn_unused_result)) bool record_close(struct record *record, struct error *error);

__attribute__((warn_unused_result)) bool record_commit_and_close(struct record *record,
                                                                 struct error *error);

/* The same, for a record that is known to have failed. */
void record_abandon(struct record *record, struct error *error);

/* Makes it fail, with a whole message of the caller's own. */
__attribute__((format(printf, 2, 3))) void record_fail(struct record *record, const char *format,
                                                       ...);

bool record_failed(const struct record *record);
bool record_is_damaged(const struct record *record);

/* False if a writer would find nothing to take in and nothing to write: no scores, no contest. */
bool record_exists(const struct score_config *config);

/* Reads every page, so that any damage is found now. */
void record_check(struct record *record);

/* Why TABLE_FILE or another copy cannot be read or written, or "". The rounds are safe. */
const char *record_warning(const struct record *record);

/* What was set aside as damaged, and what may be missing, for as long as that file is there. */
struct error record_notice(struct record *record);

/* Counts the rows of TABLE_FILE that have mistakes, and logs the first `logged` of them. */
int record_mistakes(const struct record *record, int logged);

/* clocks.c */

/* The moment of opening, by the contest's clock if the link has found this machine's to be out. */
time_t record_now(const struct record *record);
int64_t record_clock_shift(const struct record *record);

/* Empty, unless the clock is doubted, or behind the newest round or this program's own date. */
struct error record_clock_fault(struct record *record);

/*
 * True if the machine has restarted with a time before a result that it had seen. The record then
 * goes by a later one, until the clock is stepped or record_set_clock_shift is called.
 */
bool record_clock_is_doubted(struct record *record);

/* True if it is doubted, or behind a round of this cabinet's own, and so not one to go by. */
bool record_clock_went_back(struct record *record);

/* The link has found the contest's clock this far ahead of ours. The last day's rounds move. */
void record_set_clock_shift(struct record *record, int64_t shift);

/* The clock was stepped while this process ran. Its rounds of the last day move with it. */
void record_follow_clock_step(struct record *record);
