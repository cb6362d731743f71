/* Its insides, for scoreboard.c and the tour. */
#pragma once

#include "view.h"

#include <catchcourt/cabinet/scoreboard.h>

struct scoreboard {
    struct view view; /* so that it can use the cabinet's cells */
    struct palette palette;
    bool has_standings;
    struct arrival {
        int place;
        micros until;
    } arrivals[MODE_COUNT][SPAN_COUNT];

    /* The table of the latest arrival stays on show for as long as that does. */
    enum game_mode held_mode;
    enum span held_span;
};
