/* The scores that a command's flags choose. */
#pragma once

#include "command.h"

#include <catchcourt/model/ticket.h>
#include <catchcourt/reports/reports.h>
#include <catchcourt/scores/contests.h>

#define LISTING_FLAGS                                                                              \
    (TAKES(FLAG_MODE) | TAKES(FLAG_CURRENT) | TAKES(FLAG_DATE) | TAKES(FLAG_CONTEST))

struct score_listing {
    const struct invocation *invocation;
    struct settings settings;
    struct score_config config;
    bool modes[MODE_COUNT]; /* those asked for */
    long day;
    struct ticket ticket;
    bool quiet;        /* about mistakes in the score file's rows */
    bool misses_edits; /* the score file could not be read */

    /* While it is open. */
    struct record *record;
    const struct contest *contest; /* with --contest */
    FILE *out;
};

/* Reads the flags and the settings. Returns the exit status, and has logged why if that is bad. */
int score_listing_prepare(struct score_listing *listing, const struct invocation *invocation);

/*
 * Calls `read` while the record is open, and returns its exit status or a worse one. What it writes
 * to `out` is printed afterwards, so that a pager cannot hold up the game's saves. If the database
 * turns out to be damaged, it is called once more, with the copy.
 */
int score_listing_read(struct score_listing *listing,
                       int (*read)(struct score_listing *listing, void *context), void *context);

/* Opens the record to be written, and finds the contest. Close it with score_listing_commit. */
void score_listing_begin(struct score_listing *listing);
int score_listing_commit(struct score_listing *listing);

struct score_table score_listing_table(const struct score_listing *listing, enum game_mode mode);

/* Such as "all time". */
struct heading score_listing_heading(const struct score_listing *listing, enum game_mode mode);
