/*
 * Where an axis rests: in the middle, as a stick does, or at one end, as a trigger or a pedal does.
 * No device says which, and until an axis first moves its value may be made up. So this begins with
 * a guess, and corrects it by where the axis lies still. Places are from -1 to 1.
 */
#pragma once

#include <catchcourt/util/micros.h>

#include <stdbool.h>

/* A worn gamepad rests up to a fifth of the way out. */
#define DEAD_ZONE 0.24F

struct axis_rest {
    int end; /* -1 or 1; 0 for the middle */
    float at;
    bool moved;     /* until then `at` means nothing: many start at one end */
    bool is_guess;  /* it is at an end only because its value began as 0 */
    bool has_left;  /* the middle, while it was thought to rest there */
    float anchor;   /* where it lies still, */
    micros since;   /* and since when */
    micros longest; /* that it has lain at rest */
};

/* Forgets all else, and takes this for the place where nobody is touching it. */
void axis_rest_begin(struct axis_rest *rest, float at, bool is_guess, micros now);

/*
 * Learns from how long it has lain still. Call it before each move. `partner` is the axis that
 * would make a stick with it, or NULL.
 */
void axis_rest_settle(struct axis_rest *rest, const struct axis_rest *partner, micros now);

/* `like_stick` says that the device's layout puts a stick there. */
void axis_rest_move(struct axis_rest *rest, float to, bool like_stick, micros now);

/* How far it is pushed. The resting half of a trigger counts as 0. */
float axis_rest_push(const struct axis_rest *rest);
