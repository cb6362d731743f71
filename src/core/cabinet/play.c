#include "play.h"

#include "screen.h"

#define TICK MS(TICK_MS)

void play_begin(struct play *play, micros now)
{
    play->effects = (struct effects){0};
    play->last_tick = now;
}

bool play_tick_is_due(const struct play *play, micros now)
{
    return play->game.end == END_NONE && now - play->last_tick >= TICK;
}

float play_tick_share(const struct play *play, micros now)
{
    return play->game.end == END_NONE ? (float)(now - play->last_tick) / TICK : 0;
}

struct game_events play_tick(struct play *play, struct game_input input)
{
    struct game_events events = game_step(&play->game, input);
    play->last_tick += TICK;
    effects_note(&play->effects, &play->game, events, play->last_tick);
    return events;
}

void play_sounds(const struct play *play, struct game_events events, struct cabinet *cabinet)
{
    if (events.started)
        cabinet_sound(cabinet, SOUND_GO, 0);
    if (events.catch_points > 0)
        cabinet_sound(cabinet, SOUND_CATCH, play->game.catches - 1);
    if (events.reversed)
        cabinet_sound(cabinet, SOUND_REVERSE, 0);
    if (events.near_misses > 0)
        cabinet_sound(cabinet, SOUND_NEAR_MISS, 0);
    if (events.rail_went_live)
        cabinet_sound(cabinet, SOUND_RAIL, 0);
    if (events.ended)
        cabinet_sound(cabinet, SOUND_HIT, 0);
}
