/* The top tens, as the screen shows them. */
#pragma once

#include <catchcourt/model/entry_url.h>
#include <catchcourt/model/options.h>
#include <catchcourt/model/wall_clock.h>
#include <catchcourt/rules/game.h>

#include <stddef.h>

#define UNNAMED "???"

enum {
    TABLE_ROWS = 10,
    NAME_LETTERS = 16,
    NAME_BYTES = 4 * NAME_LETTERS + 1,
    NO_PLACE = -1,
    TICKET_LETTERS = 6,
    TICKET_BYTES = TICKET_LETTERS + 1,
    USUAL_WINNERS = 3,
    BLOCKED_LIMIT = 100, /* names that an operator has blocked */
    SHARED_BEST = 100,   /* of each table, which the board shows */
    CONTEST_LABEL_BYTES = PHRASE_BYTES + 32,
};

/* SPAN_DAY is today's table in a contest that has a daily prize. At other times it is empty. */
enum span { SPAN_CURRENT, SPAN_ALL_TIME, SPAN_DAY, SPAN_COUNT };

struct standing {
    char name[NAME_BYTES];     /* printable UTF-8 */
    char ticket[TICKET_BYTES]; /* for the operator's eyes only; or empty */
    int score;
    uint64_t id; /* the record's handle for the row; 0 for one that the cabinet has just added */
};

struct table {
    int count;
    struct standing rows[TABLE_ROWS];
};

enum { HISTOGRAM_SCORES = 2048 };

/* Every round of a current table, the ones below its top ten too. */
struct score_histogram {
    int count;
    int by_score[HISTOGRAM_SCORES]; /* higher scores count as the last */
};

struct placing {
    int place, of; /* from 1 */
};

void histogram_add(struct score_histogram *histogram, int score);

/* Where a new score would come, behind any that it ties with. */
struct placing histogram_placing(const struct score_histogram *histogram,
                                 const struct table *top_ten, int score);

struct totals {
    int plays, coins;
    double seconds;
};

enum contest_phase { CONTEST_NONE, CONTEST_SOON, CONTEST_ON, CONTEST_OVER };

struct contest_notice {
    enum contest_phase phase;
    char name[PHRASE_BYTES], prize[PHRASE_BYTES], daily_prize[PHRASE_BYTES]; /* any may be empty */
    char entry_url[URL_BYTES];
    int64_t starts, ends;                 /* by the wall clock */
    struct wall_clock starts_at, ends_at; /* as a person reads them */
    int winners;                          /* in each mode */
    bool modes[MODE_COUNT];               /* those that count */
    bool one_each;                        /* a name takes one place */
    bool in_attract;                      /* its winners are still news */
    bool provisional;                     /* it is over, but more of its rounds may yet come in */
    bool clock_doubted;                   /* it is behind a result, which is kept closed */
    char silent_cabinet[PHRASE_BYTES];    /* one that a result waits for, or empty */
};

/* Of a contest's latest days that are over and had a round, earliest first. */
struct day_winners {
    struct table table;
    int days[TABLE_ROWS]; /* the contest's first is 1 */
    bool provisional;
};

struct last_edit {
    int64_t number; /* 0 if there is nothing to take back */
    char description[256];
};

struct standings {
    struct totals today, total;
    struct contest_notice
        contest; /* the latest that has begun; while on, the current tables are its */
    struct contest_notice next_contest;
    struct table contest_tables[MODE_COUNT];
    struct day_winners day_winners[MODE_COUNT];
    struct last_edit last_edit;
    int blocked_count;
    char blocked[BLOCKED_LIMIT][NAME_BYTES];
    bool clock_is_wrong;
    bool cannot_save; /* a round that is played now would not reach the disk */
    struct table tables[MODE_COUNT][SPAN_COUNT];
    struct score_histogram histograms[MODE_COUNT];
    struct {
        uint8_t *bytes; /* verified; NULL if the record holder's round is not to be had */
        size_t size;
    } record_replays[MODE_COUNT];
};

/* The row that a new score would take, behind any that it ties with, or NO_PLACE. */
int table_place_for(const struct table *table, int score);

/* Adds it as UNNAMED if it has a place, and returns that. */
int table_insert(struct table *table, int score);

/*
 * For a table in which a name takes one place. If the name is there already, in any case, only its
 * better score stays. Returns the name's place, or NO_PLACE.
 */
int table_insert_once(struct table *table, int score, const char *name);

/* The score just ahead of a player, in the first of the tables that is not led yet. */
struct rival {
    const struct standing *row; /* NULL if nobody is ahead */
    int place;
    enum span span;
    int passed; /* the score just behind the player, or 0 */
};

/* The order is the day's, the current one, and then unless it is left out, that of all time. */
struct rival standings_rival(const struct table tables[SPAN_COUNT], bool with_all_time, int score);
