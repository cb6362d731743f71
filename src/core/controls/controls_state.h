/* What this layer remembers, and what every kind of device does to it. */
#pragma once

#include "fingers.h"
#include "sticks.h"

#include <catchcourt/controls/controls.h>

enum { ABSOLUTE_LIMIT = 8 };

struct absolute_pointer {
    int device;
    bool known, hovers, down, touching;
    micros released, last_moved, moving_since; /* the last two with no press */
};

struct controls {
    const struct cabinet_options *options;
    const struct layout *layout;
    enum cell_name button; /* that reverses */
    enum device_kind device;
    enum device_kind steered_by;
    bool used;
    micros last_activity, last_touch;
    struct point cursor;
    bool button_down; /* a pointer's, or the action key */
    bool raw, typing;
    int present[DEVICE_TOUCH + 1]; /* by kind */

    struct point travel; /* court units that no tick has taken yet */
    enum { GOAL_NONE, GOAL_JUMP, GOAL_FOLLOW } goal_kind;
    struct point goal;
    bool reverse;
    struct box second_button;
    int landings; /* in this round, of a finger that steers */
    float slid;   /* court units, by such a finger */

    int panel; /* the device that was last touched */
    bool has_panel, keeps_panel;

    struct fingers fingers;
    struct sticks sticks;
    struct absolute_pointer absolutes[ABSOLUTE_LIMIT];
};

void controls_note_use(struct controls *controls, enum device_kind device, micros now);

/* The one transform from any panel or tablet to pixels. False for a point that is off the panel. */
bool controls_to_picture(const struct controls *controls, struct point *at, bool touch);

/* As when it was created. */
void controls_reset(struct controls *controls, enum cell_name button);
