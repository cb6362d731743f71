/* One made-up input device, taken in as the readers would, on a made-up clock. */
#pragma once

#include "host/input/axes.h"
#include "host/input/intake.h"

extern struct libevdev *device;
extern struct devices devices;
extern struct key_map keys;
extern struct assignment assignment;
extern struct node node;
extern micros now;

/* What has been delivered since it was plugged in. */
extern struct delivered {
    struct point sticks[FOUND_STICK_LIMIT + SEAT_COUNT];
    bool steered;
    struct device_event last_key, last_stick; /* a click counts as a key */
    int pushes[CONTROL_NONE + 1];             /* by job, less bounces */
    int axis_pushes[2];                       /* with no job, towards the low end and the high */
    int touches;
} delivered;

/* A file in tests/devices; or evdev's names, with "A..B" for a run. Axes go from 0 to 255. */
void plug(const char *description);

/* As if the axis had had this value when the device was opened. */
void found_at(unsigned axis, int value);

void assign(enum control_key job, unsigned code);
void pass_time(micros span);

/* Part of the next report. */
void set_axis(unsigned axis, int value);

/* Ends a report, and lets 8 ms pass. Returns which way all its sticks push, such as "left". */
const char *move(unsigned axis, int value);

/* Holds the key for one span, and lets the other pass. */
void stroke(unsigned code, micros down, micros up);
