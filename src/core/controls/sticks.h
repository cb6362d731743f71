/*
 * Arrow keys, hats and analogue sticks, merged into one direction. A key or a stick that has not
 * changed for STUCK_AFTER is broken or leant on, and is ignored until it changes.
 */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/util/micros.h>

#define STUCK_AFTER SECONDS(5)

enum { STICK_LIMIT = 8 };

struct sticks {
    struct held_key {
        bool down;
        int device;
        micros since;
    } keys[DIRECTION_COUNT];
    struct stick {
        int device, which;
        struct point value, anchor;
        micros since; /* it last really moved */
    } analogue[STICK_LIMIT];
    enum control_key stepping;
    micros next_step;
};

void sticks_init(struct sticks *sticks);
void sticks_key(struct sticks *sticks, int device, enum control_key key, bool down, micros now);

/* True if it really moved, rather than drifted. */
bool sticks_move(struct sticks *sticks, int device, int which, struct point value, micros now);
void sticks_forget(struct sticks *sticks, int device);

/* At most 1 long. */
struct point sticks_direction(const struct sticks *sticks, micros now);

/* For menus: a direction when it is first pushed and as it repeats, else CONTROL_NONE. */
enum control_key sticks_step(struct sticks *sticks, micros now);
