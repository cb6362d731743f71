/* The machine in a duel: a demo player that gets better when it is behind, and worse when ahead. */
#pragma once

#include <catchcourt/rules/demo_player.h>

/* It points into itself, so it cannot be copied. */
struct opponent {
    struct demo_player player;
    struct skill skill;
    int guess; /* of the rival's level */
};

void opponent_init(struct opponent *opponent, int seat, uint64_t seed);

/* Call once before each tick. */
struct seat_input opponent_input(struct opponent *opponent, const struct game *game);
