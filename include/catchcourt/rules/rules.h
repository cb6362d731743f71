/*
 * The numbers of the game, as docs/rules.md gives them. Distances are in CC_UNITs and run centre
 * to centre; times are in ticks. Saved replays depend on every one: a change needs a new
 * rules version, with the old number kept for the old replays (see mode_rules.h).
 */
#pragma once

#include <catchcourt/collision.h>

#define UNITS(count) ((count)*CC_UNIT)
#define MILLISECONDS(count) ((count) / TICK_MS)
#define UNITS_PER_SECOND(count) (UNITS(count) / TICKS_PER_SECOND)

enum {
    TICK_MS = 4,
    TICKS_PER_SECOND = 1000 / TICK_MS,
    READY_TICKS = MILLISECONDS(1200),
    NO_CATCH_TICKS = MILLISECONDS(60000),
    REVERSE_GAP_MS = 150,

    SEAT_COUNT = 2,

    COURT_SIZE = UNITS(320),
    PLAYER_RADIUS = UNITS(10),
    TARGET_SIZE = UNITS(20),
    TARGET_FROM_PLAYER = UNITS(60),

    /* Input moves the player in steps of this size: a tenth of a pixel on a 4K screen. */
    INPUT_STEP = CC_UNIT / 64,

    POINTS_MOST = 15,
    POINTS_LEAST = 5,
    POINTS_PERIOD_TICKS = MILLISECONDS(20),
    PERIODS_PER_POINT = 5,

    BALL_LIMIT = 1024,
    BALL_RADIUS = UNITS(5),
    BALL_AXIS_SPEED = UNITS_PER_SECOND(275) / 2,
    BALL_CLEARANCE = UNITS(45),
    BALL_FADE_TICKS = MILLISECONDS(400),

    NEAR_MISS_GAP = UNITS(6),
    NEAR_MISS_POINTS = 2, /* in Rails only */

    RAIL_LIMIT = 4,
    RAIL_FIRST_CATCH = 3,
    RAIL_EVERY_CATCHES = 4,
    RAIL_WARNING_TICKS = MILLISECONDS(1000),
    RAIL_RADIUS = UNITS(2), /* half its width; the ends are round */
    RAIL_SHORTEST = UNITS(50),
    RAIL_LONGEST = UNITS(90),
    /* Wide enough for a circle of radius 15 to pass, so no rail can fence anything in. */
    RAIL_FROM_RAIL = UNITS(44),
    RAIL_FROM_WALL = UNITS(40),
    RAIL_FROM_TARGET = UNITS(30),
    RAIL_FROM_PLAYER = UNITS(45),
    RAIL_BALL_LEAST_SPEED = UNITS_PER_SECOND(20) + 8, /* 8 covers the rounding of a rebound */

    RUSH_TICKS = MILLISECONDS(40000),
    HOLLOW_TICKS = MILLISECONDS(1500),
    STREAK_POINTS_LEAST = 5,
    STREAK_POINTS_MOST = 15,

    DUEL_OVERTIME_TICKS = MILLISECONDS(15000),
    DUEL_REVERSE_GAP_MS = 1000,
    DUEL_TOP_SPEED = 66 * INPUT_STEP, /* 258 units a second, which a stick just reaches */
    DUEL_START_FROM_CENTRE = UNITS(80),
};
