/* Classic, with rails to steer around and points for near misses. */
#include "mode_rules.h"
#include "rails.h"

static void add_rail_if_due(struct game *game, struct game_events *events)
{
    int since_first = game->catches - RAIL_FIRST_CATCH;
    events->rail_added =
        since_first >= 0 && since_first % RAIL_EVERY_CATCHES == 0 && rails_add(game);
}

static void wake_rails(struct game *game, struct game_events *events)
{
    events->rail_went_live = rails_wake(game);
}

const struct rules rails_rules = {
    .version = 1,
    .seats = 1,
    .least_ball_speed = RAIL_BALL_LEAST_SPEED,
    .near_miss_points = NEAR_MISS_POINTS,
    .catch_points = points_for_speed,
    .after_catch = add_rail_if_due,
    .after_tick = wake_rails,
};
