/* Finds the moment within a tick at which a hit began. */
#pragma once

#include <catchcourt/rules/game.h>

/* Each must be a hit by the end of the tick. The shapes are given as they were at its start. */
struct contact contact_with_ball(struct cc_vec player, struct cc_vec move, struct cc_vec ball,
                                 struct cc_vec ball_move, int ball_index);
struct contact contact_with_rail(const struct game *game, struct cc_vec player, struct cc_vec move);

/* Marks the seat as hit, and keeps the earliest of the tick's contacts. */
void contact_note(struct game *game, int seat, struct contact contact, struct game_events *events);
