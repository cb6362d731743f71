/* What a round for one and a duel share while they are played. */
#pragma once

#include "../screen.h"

/* Takes the payment, and sets up the visit's game. */
void live_begin(struct cabinet *cabinet, int people);

/* True while the round is held. Its clock is then kept up with the cabinet's. */
bool live_is_held(struct cabinet *cabinet);

struct round_result live_result(const struct game *game);

/* Large words on the court, under the pieces. They are only for while no ball moves. */
void live_draw_words(const struct view *view, struct scene *scene, tint colour, const char *words);

/* READY, or the count after a hold. */
void live_draw_count(const struct view *view, struct scene *scene);
