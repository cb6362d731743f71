/*
 * The score file in memory. It keeps every line's own bytes, so that writing it out changes only
 * the rows that were changed: the operator's columns, spellings and mistakes all survive.
 */
#pragma once

#include <catchcourt/model/standings.h>
#include <catchcourt/os/files.h>
#include <catchcourt/os/problem.h>
#include <catchcourt/tables/dates.h>

enum {
    SCORE_FILE_LIMIT = 16 << 20,
    SCORE_LIMIT = 999999,
    ROW_LINES = 20, /* that the quoted cells of one row may take */
    KEPT_ALL_TIME = 100,
    KEPT_PERIODS = 7,
    UNKNOWN = -1,
};

enum column {
    COLUMN_NAME,
    COLUMN_SCORE,
    COLUMN_MODE,
    COLUMN_CATCHES,
    COLUMN_SECONDS,
    COLUMN_DATE,
    COLUMN_INPUT,
    COLUMN_ROUND,
    COLUMN_COUNT,
};

extern const char *const column_names[COLUMN_COUNT];

struct score {
    char *name, *input;
    int points;
    enum game_mode mode;
    int catches;    /* or UNKNOWN */
    double seconds; /* or UNKNOWN */
    struct date date;
    int round; /* 0 in a row that someone typed */
};

struct score_row {
    char *raw;
    int line;
    char *complaint; /* what is wrong with it, or NULL */
    bool readable;   /* false: it is kept, but is in no table */
    struct score score;
};

/* When a new contest began. Rows from before it are not current, whatever the period. */
struct contest {
    int last_round;
    time_t when; /* for rows that have no round */
};

struct score_table {
    struct contest contests[MODE_COUNT];
    char *head; /* everything up to the end of the header, without its line ending */
    const char *newline;
    char separator;
    int width;                 /* columns in the header */
    int columns[COLUMN_COUNT]; /* where each is, or UNKNOWN */
    int count, last_line;
    struct score_row *rows; /* by mode, best first; the unreadable ones last */
};

void score_table_finish(struct score_table *table);
void score_row_finish(struct score_row *row);

/* score_read.c */

/* Fails only if the file as a whole makes no sense. Finish the table either way. */
bool score_table_parse(struct score_table *table, struct contents file, struct problem *problem);
void score_table_init(struct score_table *table); /* empty, with the usual header */
/* score_write.c */

/* Copies the score to the end; sort afterwards. Columns that the header lacks are added to it. */
void score_table_add(struct score_table *table, const struct score *score);
void score_table_rename(struct score_table *table, struct score_row *row, const char *name);
struct contents score_table_format(const struct score_table *table);

/* score_rank.c */

void score_table_sort(struct score_table *table);
struct score_row *score_table_find(const struct score_table *table, int round);

/* What finds the row again after the file has changed: its round, or if typed, its bytes. */
uint64_t score_row_id(const struct score_row *row);
int score_table_last_round(const struct score_table *table);

/* Drops the rows that have no claim to be kept: see catchcourt-scores(5). */
void score_table_prune(struct score_table *table, struct period_rule rule);

struct score_filter {
    enum game_mode mode;
    enum span span;
    struct period_rule rule;
    time_t now;
};

/* Walks one table, best first. Start with NULL; ends with NULL. */
struct score_row *score_table_next(const struct score_table *table, const struct score_row *after,
                                   const struct score_filter *filter);
