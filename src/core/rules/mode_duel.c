/* Rush for two, on one court with one target. */
#include "mode_rules.h"

const struct rules duel_rules = {
    .version = 1,
    .seats = 2,
    .ticks_allowed = RUSH_TICKS,
    .overtime_ticks = DUEL_OVERTIME_TICKS,
    .top_speed = DUEL_TOP_SPEED,
    .reverse_gap_ms = DUEL_REVERSE_GAP_MS,
    .catch_points = points_for_streak,
};
