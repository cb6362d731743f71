/* The ways into a round. Each does nothing unless the cabinet is open and the round is paid for. */
#pragma once

#include "../screen.h"

/* To the choice of mode, or past it when there is only one. */
void choose_mode_and_play(struct cabinet *cabinet);

/* The same mode at once, if it is still on offer. */
void play_again(struct cabinet *cabinet);

/* A card for each mode on offer, filling the court. The lit one moves. */
void draw_mode_cards(const struct view *view, struct scene *scene, enum game_mode lit,
                     micros lit_for);
