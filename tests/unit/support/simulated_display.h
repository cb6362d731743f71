/* The real pacer on a made-up 60 Hz display, where every wake-up comes 0.5 to 1.5 ms late. */
#pragma once

#include <catchcourt/util/micros.h>

#include <stdbool.h>

#define SIMULATED_PERIOD ((micros)16667)

struct simulation {
    int frames;
    micros cost;     /* of most frames; one in fifty costs five times as much */
    micros latch;    /* a commit must come this long before the vblank */
    micros blanking; /* what the mode says of that; or 0 */
    bool uncounted;  /* the driver gives true times, but numbers every flip 0 */
    bool after_flip; /* no pacer: draw as soon as the last frame is shown */
};

struct latency {
    double mean_frames;  /* from an input at a random moment to the vblank that shows it */
    double missed_share; /* of refreshes that had no new frame */
    int missed;
};

struct latency simulate_display(struct simulation simulation);
