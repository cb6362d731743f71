/* The rails on the court. In a mode that adds none, these find nothing. */
#pragma once

#include <catchcourt/rules/game.h>

/* Adds a rail, or at RAIL_LIMIT moves the oldest. False if there is no room. */
bool rails_add(struct game *game);

/* Makes live each rail that has been shown long enough and is clear. True if any went live. */
bool rails_wake(struct game *game);

/* Is the point this close to the centre line of any rail, live or not? */
bool rails_closer_than(const struct game *game, struct cc_vec point, int32_t distance);

/* The index of a live rail that a circle would touch during its move, or -1. */
int rails_hit_by(const struct game *game, struct cc_circle circle, struct cc_vec move);

/* Turns a ball whose next move would touch a live rail, so that the move no longer does. */
void rails_rebound(const struct game *game, struct ball *ball);
