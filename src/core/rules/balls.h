/* The grey balls. */
#pragma once

#include <catchcourt/rules/game.h>

/* Clear of the player, the target and the rails. False at BALL_LIMIT. */
bool balls_add(struct game *game);

/* For each seat that asks and whose last reversal is not too recent; but only once. */
void balls_reverse(struct game *game, struct game_input input, struct game_events *events);

/*
 * Moves them by one tick, in which the players are about to make these moves. Notes each hit, and
 * pays for near misses.
 */
void balls_move(struct game *game, const struct cc_vec moves[SEAT_COUNT],
                struct game_events *events);

bool balls_touch(const struct game *game, struct cc_circle circle);

/* Takes away the ball that each player has just hit. */
void balls_remove_hit(struct game *game, const struct game_events *events);
