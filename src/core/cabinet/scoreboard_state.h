/* Its insides, for scoreboard.c, scoreboard_head.c and the tour. */
#pragma once

#include "view.h"

#include <catchcourt/cabinet/scoreboard.h>

struct scoreboard {
    struct view view; /* so that it can use the cabinet's cells */
    struct palette palette;
    bool has_standings;
    int64_t last_provisional; /* when the result was last seen to be, by the wall clock */
    struct arrival {
        int place;
        micros until;
    } arrivals[MODE_COUNT][SPAN_COUNT];

    /* The table of the latest arrival stays on show for as long as that does. */
    enum game_mode held_mode;
    enum span held_span;
};

/* What all the columns show at one time. */
struct page {
    enum { SHOWS_TABLE, SHOWS_WINNERS, SHOWS_DAY_WINNERS } kind;
    enum span span;
};

/*
 * In a contest's last minute, and for a while after its end, only its own table is shown. So it is
 * again if the result becomes final later.
 */
bool scoreboard_has_event(const struct scoreboard *board);
bool scoreboard_celebrates(const struct scoreboard *board);

void scoreboard_draw_head(const struct scoreboard *board, struct scene *scene, struct page page,
                          enum game_mode mode);
