/* What sets one mode apart from another. game.c has what they share. */
#pragma once

#include <catchcourt/rules/game.h>

/*
 * One version of one mode's rules. Once released it never changes, because replays depend on it:
 * write a new one with the next number, and keep this one as its `earlier`.
 */
struct rules {
    int version; /* from 1 */
    const struct rules *earlier;

    int seats;
    uint32_t ticks_allowed;   /* 0 for no clock; with one, a hit is only a setback */
    uint32_t overtime_ticks;  /* at a tie */
    int32_t top_speed;        /* per tick; 0 for none */
    int reverse_gap_ms;       /* for each player; 0 for REVERSE_GAP_MS */
    int32_t least_ball_speed; /* per tick; a slower ball is drawn again */
    int near_miss_points;

    /* What the target is worth to that seat at this moment. */
    int (*catch_points)(const struct game *game, int seat);

    /*
     * These may be NULL. The first runs once the catch is counted and the target has moved, before
     * the catch's ball is added. balls.h and rails.h have what they can do to the court.
     */
    void (*after_catch)(struct game *game, struct game_events *events);
    void (*after_tick)(struct game *game, struct game_events *events);
};

#define DECLARE_RULES(NAME, name, title) extern const struct rules name##_rules;
GAME_MODES(DECLARE_RULES)
#undef DECLARE_RULES

/* The newest version. */
const struct rules *mode_rules(enum game_mode mode);

/* mode_classic.c: POINTS_MOST at once, draining to POINTS_LEAST. */
int points_for_speed(const struct game *game, int seat);

/* mode_rush.c: one more for each catch since the last hit. */
int points_for_streak(const struct game *game, int seat);
