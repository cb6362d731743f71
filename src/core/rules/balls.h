/* The grey balls. */
#pragma once

#include <catchcourt/rules/game.h>

/* Clear of the player, the target and the rails. False at BALL_LIMIT. */
bool balls_add(struct game *game);

/* False if the last reversal was too recent. */
bool balls_reverse(struct game *game);

/*
 * Moves them by one tick, in which the player is about to make `move`, and pays for near misses.
 * Returns the index of the first that hits the player, or -1.
 */
int balls_move(struct game *game, struct cc_vec move, struct game_events *events);
