#include "slow_motion.h"

#include <catchcourt/util/numbers.h>

void recent_past_note(struct recent_past *past, const struct game *game, struct game_input input)
{
    if (game->tick % RECALLED_TICKS == 0)
        past->snapshots[game->tick / RECALLED_TICKS % 2] = *game;
    past->inputs[game->tick % COUNT(past->inputs)] = input;
}

static struct game_input input_for(const struct recent_past *past, const struct game *game)
{
    return past->inputs[game->tick % COUNT(past->inputs)];
}

void slow_motion_begin(struct play *play, const struct recent_past *past, uint32_t end)
{
    uint32_t from = end - MIN(end, RECALLED_TICKS);
    play->game = past->snapshots[from / RECALLED_TICKS % 2];
    while (play->game.tick < from && play->game.end == END_NONE)
        game_step(&play->game, input_for(past, &play->game));
    play_begin(play, 0);
}

void slow_motion_advance(struct play *play, const struct recent_past *past, uint32_t end,
                         micros clock)
{
    while (play_tick_is_due(play, clock) && play->game.tick < end)
        play_tick(play, input_for(past, &play->game));
}
