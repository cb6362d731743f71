/* The top tens, as the screen shows them. */
#pragma once

#include <catchcourt/rules/game.h>

#include <stddef.h>

#define UNNAMED "???"

enum {
    TABLE_ROWS = 10,
    NAME_LETTERS = 16,
    NAME_BYTES = 4 * NAME_LETTERS + 1,
    NO_PLACE = -1,
};

enum span { SPAN_CURRENT, SPAN_ALL_TIME, SPAN_COUNT };

struct standing {
    char name[NAME_BYTES]; /* printable UTF-8 */
    int score;
    uint64_t id; /* the store's name for the row */
};

struct table {
    int count;
    struct standing rows[TABLE_ROWS];
};

struct takings {
    int plays, coins;
    double seconds;
};

struct standings {
    struct takings today, total;
    struct table tables[MODE_COUNT][SPAN_COUNT];
    struct {
        uint8_t *bytes; /* verified; NULL if the record holder's round is not to be had */
        size_t size;
    } record_replays[MODE_COUNT];
};

/* The row that a new score would take, behind any that it ties with, or NO_PLACE. */
int table_place_for(const struct table *table, int score);

/* Adds it as UNNAMED if it has a place, and returns that. */
int table_insert(struct table *table, int score);

/* The score just ahead of a player: in the current table, or once that is led, of all time. */
struct rival {
    const struct standing *row; /* NULL if nobody is ahead */
    int place;
    enum span span;
    int passed; /* the score just behind the player, or 0 */
};

struct rival standings_rival(const struct table tables[SPAN_COUNT], int score);
