#include "mode_rules.h"

#include <catchcourt/util/numbers.h>

int points_for_speed(const struct game *game, int seat)
{
    (void)seat;
    uint32_t ticks = game_started(game) ? game->tick - game->last_catch : 0;
    int periods = (int)(ticks / POINTS_PERIOD_TICKS);
    return MAX(POINTS_LEAST, POINTS_MOST - (periods + PERIODS_PER_POINT - 1) / PERIODS_PER_POINT);
}

const struct rules classic_rules = {.version = 1, .seats = 1, .catch_points = points_for_speed};
