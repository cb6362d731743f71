/* The sticks, hats and triggers of one device: found among its axes, or as they were assigned. */
#pragma once

#include "axis_rest.h"
#include "nodes.h"

#include <catchcourt/input/devices.h>

enum { AXIS_LIMIT = ABS_MT_SLOT, FOUND_STICK_LIMIT = 10 };

struct axes {
    int stick_count;
    struct axis_pair {
        unsigned x, y;
    } sticks[FOUND_STICK_LIMIT];
    struct point reported[FOUND_STICK_LIMIT + SEAT_COUNT];
    struct axis_rest rests[AXIS_LIMIT];
    int pushed[AXIS_LIMIT]; /* -1, 0 or 1 */
    micros opened;
    bool has_reported;
};

void axes_init(struct axes *axes, const struct libevdev *device, micros now);

/* Call it at the end of a report. `changed` has a bit for each axis in that report. */
void axes_report(struct axes *axes, const struct libevdev *device, uint64_t changed, micros now,
                 const struct node *node, struct devices *devices);
