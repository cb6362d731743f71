/* Classic against the clock, where a hit costs the streak and a moment. */
#include "mode_rules.h"

#include <catchcourt/util/numbers.h>

int points_for_streak(const struct game *game, int seat)
{
    return MIN(STREAK_POINTS_LEAST + game->players[seat].streak, STREAK_POINTS_MOST);
}

const struct rules rush_rules = {
    .version = 1,
    .seats = 1,
    .ticks_allowed = RUSH_TICKS,
    .catch_points = points_for_streak,
};
