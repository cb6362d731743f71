#include "screen.h"

#define TICK MS(TICK_MS)

void play_begin(struct cabinet *cabinet, enum game_mode mode, uint64_t seed)
{
    game_init(&cabinet->game, mode, seed);
    cabinet->effects = (struct effects){0};
    cabinet->last_tick = cabinet->resume_at = cabinet->now;
}

bool play_tick_is_due(const struct cabinet *cabinet)
{
    return cabinet->game.end == END_NONE && cabinet->now - cabinet->last_tick >= TICK;
}

float play_tick_share(const struct cabinet *cabinet)
{
    return cabinet->game.end == END_NONE ? (float)(cabinet->now - cabinet->last_tick) / TICK : 0;
}

void play_tick(struct cabinet *cabinet, struct game_input input)
{
    const struct game *game = &cabinet->game;
    struct game_events events = game_step(&cabinet->game, input);
    cabinet->last_tick += TICK;
    effects_note(&cabinet->effects, game, events, cabinet->last_tick);

    if (events.started)
        cabinet_sound(cabinet, SOUND_GO, 0);
    if (events.catch_points > 0)
        cabinet_sound(cabinet, SOUND_CATCH, game->catches - 1);
    if (events.reversed)
        cabinet_sound(cabinet, SOUND_REVERSE, 0);
    if (events.near_misses > 0)
        cabinet_sound(cabinet, SOUND_NEAR_MISS, 0);
    if (events.rail_went_live)
        cabinet_sound(cabinet, SOUND_RAIL, 0);
    if (events.ended)
        cabinet_sound(cabinet, SOUND_HIT, 0);
}
