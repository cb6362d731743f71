#include "play.h"

#include "screen.h"

#include <catchcourt/util/numbers.h>

#define TICK MS(TICK_MS)

enum { COUNTED_SECONDS = 5, STREAK_HEARD_FROM = 5, BEAT_FROM_BALLS = 5 };

void play_begin(struct play *play, micros now)
{
    play->effects = (struct effects){0};
    play->last_tick = now;
}

bool play_tick_is_due(const struct play *play, micros now)
{
    return play->game.end == END_NONE && now - play->last_tick >= TICK;
}

struct moment play_moment(const struct play *play, micros now)
{
    float share = play->game.end == END_NONE ? (float)(now - play->last_tick) / TICK : 0;
    return moment_of(&play->game, &play->effects, fminf(share, 1), now);
}

int play_final_count(const struct game *game)
{
    int seconds = (int)(game_ticks_left(game) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return game->end == END_NONE && seconds <= COUNTED_SECONDS ? seconds : 0;
}

struct game_events play_tick(struct play *play, struct game_input input)
{
    struct game_events events = game_step(&play->game, input);
    play->last_tick += TICK;
    effects_note(&play->effects, &play->game, events, play->last_tick);
    return events;
}

/* A pulse that quickens as the court fills. */
static bool is_on_the_beat(const struct game *game)
{
    int apart = MAX(MILLISECONDS(750) - game->ball_count * MILLISECONDS(24), MILLISECONDS(200));
    return game->ball_count >= BEAT_FROM_BALLS &&
           (int)(game->tick - game->last_catch) % apart == apart / 2;
}

static void sound_seat(const struct game *game, int seat, struct seat_events events,
                       struct cabinet *cabinet)
{
    int earlier = MAX(game->players[seat].streak - 1, 0);
    if (events.catch_points > 0)
        cabinet_sound(cabinet, SOUND_CATCH, earlier);
    if (events.catch_points > 0 && earlier >= STREAK_HEARD_FROM)
        cabinet_sound(cabinet, SOUND_STREAK, earlier);
    if (events.hit && !game_ended_by_hit(game))
        cabinet_sound(cabinet, SOUND_SETBACK, 0);
}

void play_sounds(const struct play *play, struct game_events events, struct cabinet *cabinet)
{
    const struct game *game = &play->game;
    if (events.started)
        cabinet_sound(cabinet, SOUND_GO, 0);
    for (int seat = 0; seat < game->seats; seat++)
        sound_seat(game, seat, events.seats[seat], cabinet);
    if (events.reversed)
        cabinet_sound(cabinet, SOUND_REVERSE, 0);
    if (events.near_misses > 0)
        cabinet_sound(cabinet, SOUND_NEAR_MISS, 0);
    if (events.rail_went_live)
        cabinet_sound(cabinet, SOUND_RAIL, 0);
    if (events.ended)
        cabinet_sound(cabinet, game_ended_by_hit(game) ? SOUND_HIT : SOUND_TIME_UP, 0);
    else if (play_final_count(game) && game_ticks_left(game) % TICKS_PER_SECOND == 0)
        cabinet_sound(cabinet, SOUND_COUNTDOWN, 0);
    else if (is_on_the_beat(game))
        cabinet_sound(cabinet, SOUND_BEAT, 0);
}
