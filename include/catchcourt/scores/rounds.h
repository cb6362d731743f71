/* The tables. Every screen, page, command and proof gets its rounds from these. */
#pragma once

#include <catchcourt/scores/record.h>
#include <catchcourt/tables/score_file.h>

/* Of each table, so many keep their replays. */
enum { KEPT_BEST = 150 };

struct contest;

/* Some of one mode's rounds. Those that are removed are in no table. */
struct score_table {
    enum { TABLE_ALL_TIME, TABLE_LISTED, TABLE_DATED, TABLE_SINCE_RESET, TABLE_CONTEST } kind;
    enum game_mode mode;
    time_t from, to; /* `to` is just after it */
    const struct contest *contest;
    bool one_each; /* only the best round of each name */
};

struct score_table table_all_time(enum game_mode mode);

/* The rows of TABLE_FILE: the best of each table, and those that were typed in. */
struct score_table table_listed(struct record *record, enum game_mode mode);

/* Of this day, week or month, since it was last emptied. */
struct score_table table_of_period(const struct record *record, enum game_mode mode);

/* That of the contest that is on, if the mode counts in it; otherwise the period's. */
struct score_table table_current(const struct record *record, enum game_mode mode);

/* A day is by day_of. */
struct score_table table_of_day(const struct record *record, enum game_mode mode, long day);
struct score_table table_of_contest(const struct contest *contest, enum game_mode mode);
struct score_table table_of_contest_day(const struct record *record, const struct contest *contest,
                                        enum game_mode mode, long day);

/* That of a round's contest, or with none, of its day. It has every name's every round. */
struct score_table table_around(const struct record *record, const struct score *score);

/* Goes through rounds. Starting another of the same kind ends it. */
struct round_cursor {
    struct record *record;
    struct sqlite3_stmt *rows;
    int rank, limit;
    bool one_each;
    struct score score; /* its texts are good until the next step */
};

/* Best first. */
struct round_cursor rounds_best(struct record *record, struct score_table table, int limit);
struct round_cursor rounds_with_ticket(struct record *record, const char *ticket);

/* All that are not removed, from the last to end. Those with no date come after the rest. */
struct round_cursor rounds_latest(struct record *record);
bool rounds_next(struct round_cursor *cursor);

/* Also finds one that is removed. The texts are good until the next call. */
bool rounds_find(struct record *record, const char *id, struct score *score);

/* These three count every round, even with `one_each`. A place is from 1. */
int rounds_count(struct record *record, struct score_table table);
int rounds_place(struct record *record, struct score_table table, const struct score *score);
void rounds_histogram(struct record *record, struct score_table table,
                      struct score_histogram *histogram);

/* Brings a day's best score up to date. One that the record never had is left as it is. */
void rounds_best_of_day(struct record *record, long day, int *best, char holder[NAME_BYTES]);

/* What an edit aims at: this round, under this name and score. */
uint64_t score_handle(const struct score *score);

/* True if it is among the best KEPT_BEST of a table, or a winner, so that it needs its replay. */
bool round_is_leading(struct record *record, const struct score *score);

/* The same for all the rounds, and with `recent` also the last 5,000. In no order. */
struct round_cursor rounds_to_prove(struct record *record, bool recent);
