/* What Rails mode adds to the rules. In Classic there are no rails, and these find nothing. */
#pragma once

#include <catchcourt/rules/game.h>

/* After a catch: adds a rail, or moves the oldest, if one is due. True if it did. */
bool rails_after_catch(struct game *game);

/* Makes live each rail that has been shown long enough and is clear. True if any went live. */
bool rails_wake(struct game *game);

/* Is the point this close to the centre line of any rail, live or not? */
bool rails_closer_than(const struct game *game, struct cc_vec point, int32_t distance);

/* The index of a live rail that a circle would touch during its move, or -1. */
int rails_hit_by(const struct game *game, struct cc_circle circle, struct cc_vec move);

/* Turns a ball whose next move would touch a live rail, so that the move no longer does. */
void rails_rebound(const struct game *game, struct ball *ball);
