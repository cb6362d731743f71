/* Keeps enough of a round to play its last second again. */
#pragma once

#include "play.h"

enum { RECALLED_TICKS = TICKS_PER_SECOND };

struct recent_past {
    struct game snapshots[2];
    struct game_input inputs[2 * RECALLED_TICKS];
};

/* Before each tick is played. */
void recent_past_note(struct recent_past *past, const struct game *game, struct game_input input);

/* Sets `play` to RECALLED_TICKS before `end`, or to the round's beginning, with its clock at 0. */
void slow_motion_begin(struct play *play, const struct recent_past *past, uint32_t end);

/* Up to this time on its own clock, and at most to the tick `end`. */
void slow_motion_advance(struct play *play, const struct recent_past *past, uint32_t end,
                         micros clock);
