/*
 * Plays like a decent person: notices things late, misjudges them a little, watches only the
 * nearest balls, and has a hand with a top speed and some weight. Integers only, so one seed gives
 * one round on every machine. Its skill is not part of the rules, and may change.
 */
#pragma once

#include <catchcourt/rules/game.h>

enum {
    DEMO_TOP_SPEED = UNITS_PER_SECOND(360),
    DEMO_QUICKEST_REACTION = MILLISECONDS(220),
};

struct demo_player {
    struct random random;
    struct cc_vec velocity, wanted_velocity;
    uint32_t next_look; /* tick */
    uint32_t reaction;  /* ticks that it takes to notice this target */
    int catches_seen;
};

void demo_player_init(struct demo_player *player, uint64_t seed);

/* Call once before each tick. */
struct game_input demo_player_input(struct demo_player *player, const struct game *game);
