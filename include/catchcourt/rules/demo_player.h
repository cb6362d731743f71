/*
 * Plays like a decent person: notices things late, misjudges them a little, watches only the
 * nearest balls, and has a hand with a top speed and some weight. Integers only, so one seed gives
 * one round on every machine. Its skill is not part of the rules, and may change.
 */
#pragma once

#include <catchcourt/rules/game.h>

struct skill {
    int quickest, slowest; /* ticks to notice a new target */
    int32_t top_speed;     /* per tick */
    int balls_watched;     /* up to MOST_BALLS_WATCHED; with none it ploughs through them */
};

enum { MOST_BALLS_WATCHED = 5 };

/* The demo is average. */
extern const struct skill skill_slow, skill_average, skill_quick;

struct demo_player {
    const struct skill *skill;
    int seat;
    struct random random;
    struct cc_vec velocity, wanted_velocity;
    uint32_t next_look; /* tick */
    uint32_t reaction;  /* ticks that it takes to notice this target */
    int catches_seen;
};

void demo_player_init(struct demo_player *player, const struct skill *skill, int seat,
                      uint64_t seed);

/* Call once before each tick. */
struct seat_input demo_player_input(struct demo_player *player, const struct game *game);

/* An average player in every seat of a game that has just been set up. */
struct demo {
    struct demo_player players[SEAT_COUNT];
};

void demo_init(struct demo *demo, const struct game *game);
struct game_input demo_input(struct demo *demo, const struct game *game);
