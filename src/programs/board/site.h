/* All that the board serves. It only reads the config directory. */
#pragma once

#include <catchcourt/http/resource.h>
#include <catchcourt/os/file_watch.h>
#include <catchcourt/os/log.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/settings/settings.h>

#include <cJSON.h>

enum { CACHED_ROUNDS = 8 };

struct site {
    struct settings settings;
    struct score_config config;

    /* look.c */
    struct resource colours, logo, font;
    bool logo_needs_plate;
    char
        look[20]; /* a tag of all that, and of the words; a page loads itself again if it changes */

    /* tables.c */
    struct resource scores;
    cJSON *tables;                            /* what `scores` was printed from */
    time_t contest_ends, next_contest_starts; /* by this machine's clock */
    time_t last_provisional;                  /* when the latest contest was last seen to be */
    struct file_watch watch;
    time_t next_turn; /* of a table or a contest */
    int64_t edition;  /* changes when a table or a round may have */
    struct fault fault;

    /* routes.c */
    struct resource last_answer;
    struct cached_round {
        struct id id;
        int64_t edition;
        struct resource paths;
    } rounds[CACHED_ROUNDS];
    int next_round;
};

/* look.c: from the settings. It logs whatever is wrong with a logo or a font. */
void site_read_look(struct site *site);

/* tables.c: if the files or the time have changed them, or with `regardless`. */
void site_read_tables(struct site *site, bool regardless);

/* It changes with the edition, and at each whole minute from the end of the latest contest. */
struct news {
    char text[48];
};
struct news site_news(const struct site *site);

/* rounds.c: these give nothing for a round that is removed, or not here. */

struct contents read_round_paths(struct site *site, const char *id);

/* round_summary, with id, replay, table, next_score and rows. The caller deletes it. */
cJSON *read_round_facts(struct site *site, const char *id);

/* round_paths.c: name, score, mode, place and of. */
cJSON *round_summary(const struct score *score, struct placing placing);

/* JSON for the page to play. With no replay, or one past the limit, only the facts.
 */
enum { ROUND_PATHS_LIMIT = 1 << 20 };
struct contents round_paths(const struct score *score, struct placing placing,
                            struct contents replay);
