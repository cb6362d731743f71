/*
 * When to start each frame: as late before the next refresh as has proved safe, so that the
 * picture shows the newest input. Arithmetic only; the times come from the caller.
 */
#pragma once

#include <catchcourt/util/micros.h>

#include <stdbool.h>

struct pacer {
    micros period;
    micros start, target; /* of the frame that is planned */
    micros cost;          /* the recent worst from planned start to commit */
    micros guard;         /* what the driver has been seen to need on top of that */
};

/* A period that no real screen has is taken for 60 Hz. */
void pacer_init(struct pacer *pacer, micros period, micros now);

/* Aims at the next refresh that can still be met, and returns when to start on it. */
micros pacer_plan(struct pacer *pacer, micros now);

void pacer_committed(struct pacer *pacer, micros now);

/* `vblank` is when the frame was shown, or 0 if the driver cannot tell. True if it was late. */
bool pacer_shown(struct pacer *pacer, micros vblank);
