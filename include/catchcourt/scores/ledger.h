/*
 * Gets finished rounds into the score file, whatever state the disk is in. A round waits here
 * until it is safely written. These calls block, and belong on a thread of their own.
 */
#pragma once

#include <catchcourt/model/request.h>
#include <catchcourt/scores/score_files.h>

#include <limits.h>

struct ledger_entry {
    struct score score; /* its round is 0 until one is reserved on the disk */
    char name[NAME_BYTES];
    struct contents replay; /* until it is written */
    bool row_written;       /* so if it is missing now, an operator removed it */
    bool settled;           /* nothing is left to write */
    bool latest;            /* may still be named */
};

struct ledger {
    char directory[PATH_MAX];
    struct period_rule rule;
    int count;
    struct ledger_entry *entries;
};

void ledger_init(struct ledger *ledger, const char *directory, struct period_rule rule);
void ledger_finish(struct ledger *ledger);

/* The settings have changed. Rounds that still wait go to the new directory. */
void ledger_move(struct ledger *ledger, const char *directory, struct period_rule rule);

/* Takes over the replay, which may be empty. A round that scored nothing is not a row. */
void ledger_add(struct ledger *ledger, struct round_result round, struct contents replay,
                time_t now);
void ledger_name_latest(struct ledger *ledger, const char *name);

/*
 * Writes what waits, if anything does. Fills the table with what the screen should show, waiting
 * rounds included, even if it fails. The caller finishes the table.
 */
bool ledger_sync(struct ledger *ledger, struct score_table *table, struct problem *problem);

/* standings_build.c. The standings own their replays. */
void standings_build(struct standings *standings, const struct score_table *table,
                     const char *directory, struct period_rule rule, time_t now);
void standings_finish(struct standings *standings);
