/*
 * When to start each frame: as late before the next refresh as has proved safe, so that the
 * picture shows the newest input. Arithmetic only; the times come from the caller.
 */
#pragma once

#include <catchcourt/util/micros.h>

#include <stdbool.h>

enum { PACER_OUTLIERS = 3 }; /* a minute, that are not worth starting every frame earlier for */

struct pacer {
    micros period;
    bool
        starts_early; /* the caller's to set: a whole period is then kept, for a change of screen */
    micros start, committed, target;  /* of the frame that is planned */
    micros cost;                      /* the recent worst from planned start to commit */
    micros worst[PACER_OUTLIERS + 1]; /* costs in this minute, the highest first */
    micros last_minutes_worst;        /* less its outliers */
    int frames, frames_this_minute;
    micros guard;       /* what the driver needs on top of the cost */
    micros least_guard; /* less than this has missed, or must */

    micros last_flip;
    int steady_flips, steady_needed; /* for a driver that does not count refreshes */
};

/* A period that no real screen has is taken for 60 Hz. `blanking` is 0 if it is not known. */
void pacer_init(struct pacer *pacer, micros period, micros blanking, micros now);

/* Aims at the next refresh that can still be met, and returns when to start on it. */
micros pacer_plan(struct pacer *pacer, micros now);

/* A change of screen is `unusual`: starting every frame early enough for one would cost too much.
 */
void pacer_committed(struct pacer *pacer, micros now, bool unusual);

/*
 * `flip` is when the driver says that the frame was shown. Unless it counts refreshes, its times
 * are believed only while they keep the period. True if the frame was late.
 */
bool pacer_shown(struct pacer *pacer, micros flip, bool counts_refreshes);
