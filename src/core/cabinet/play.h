/* A game on the court, run against the cabinet's clock: a player's, the demo's or a replay's. */
#pragma once

#include <catchcourt/look/draw.h>

struct cabinet;

struct play {
    struct game game;
    struct effects effects;
    micros last_tick;
};

/* The game has just been set up. */
void play_begin(struct play *play, micros now);

bool play_tick_is_due(const struct play *play, micros now);
struct game_events play_tick(struct play *play, struct game_input input);
void play_sounds(const struct play *play, struct game_events events, struct cabinet *cabinet);

struct moment play_moment(const struct play *play, micros now);

/* The whole seconds left, in a round's last five; otherwise 0. */
int play_final_count(const struct game *game);
