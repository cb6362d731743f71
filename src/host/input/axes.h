/* The sticks and hats of one device: found among its axes, or as they were assigned. */
#pragma once

#include "nodes.h"

#include <catchcourt/input/devices.h>

enum { AXIS_LIMIT = ABS_MT_SLOT, FOUND_STICK_LIMIT = 10 };

struct axes {
    int stick_count;
    struct axis_pair {
        unsigned x, y;
    } sticks[FOUND_STICK_LIMIT];
    struct point reported[FOUND_STICK_LIMIT + SEAT_COUNT];
    bool moved[AXIS_LIMIT]; /* until then its value means nothing: many start at one end */
    int pushed[AXIS_LIMIT]; /* -1, 0 or 1 */
};

void axes_init(struct axes *axes, const struct libevdev *device);

/* Call it at the end of each of the device's reports, with `moved` brought up to date. */
void axes_report(struct axes *axes, const struct libevdev *device, const struct node *node,
                 struct devices *devices);
