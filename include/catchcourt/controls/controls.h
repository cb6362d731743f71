/* Turns what devices did into what the player meant: gestures for menus, and a tick's input. */
#pragma once

#include <catchcourt/controls/fingers.h>
#include <catchcourt/controls/sticks.h>
#include <catchcourt/model/layout.h>
#include <catchcourt/model/options.h>

enum { ABSOLUTE_LIMIT = 8 };

enum gesture_kind {
    GESTURE_NONE,
    GESTURE_POINT,  /* the cursor moved */
    GESTURE_PRESS,  /* a click or a touch, at `at` */
    GESTURE_SELECT, /* a button */
    GESTURE_STEP,   /* `direction` */
    GESTURE_LETTER, /* `letter` */
    GESTURE_ERASE,
    GESTURE_RAW_TOUCH, /* while `raw` is set: `at` is as the panel gave it */
};

struct gesture {
    enum gesture_kind kind;
    struct point at;
    enum control_key direction;
    char letter;
};

struct absolute_pointer {
    int device;
    bool known, hovers, down, touching;
};

struct controls {
    const struct cabinet_options *options;
    const struct layout *layout;
    enum device_kind device; /* the one in use, or until then the likeliest */
    enum device_kind steered_by;
    bool used;
    micros last_activity, last_touch;
    struct point cursor;
    bool button_down; /* a pointer's, or the action key */
    bool raw;

    struct point travel; /* court units that no tick has taken yet */
    enum { GOAL_NONE, GOAL_JUMP, GOAL_FOLLOW } goal_kind;
    struct point goal;
    bool reverse;

    struct fingers fingers;
    struct sticks sticks;
    struct absolute_pointer absolutes[ABSOLUTE_LIMIT];
};

/* The options and the layout are borrowed, and may change at any time. */
void controls_init(struct controls *controls, const struct cabinet_options *options,
                   const struct layout *layout);

struct gesture controls_input(struct controls *controls, struct device_event event, micros now);

/* What the passing of time alone brings, such as a held key's repeat. */
struct gesture controls_poll(struct controls *controls, micros now);

/* A finger or a pressed pointer is in a corner, or a stick is pushed into one with its button down.
 */
bool controls_in_corner(const struct controls *controls, micros now);

/* Forgets the motion and the click that no tick has taken. */
void controls_drop_motion(struct controls *controls);

/* Also parks the fingers that are down: they were there for the menu. */
void controls_begin_round(struct controls *controls);

/* The move that the player has asked for, a share of the way through a tick. */
struct cc_vec controls_wish(const struct controls *controls, struct cc_vec player, float share,
                            micros now);

/* Takes one tick's input. */
struct game_input controls_take(struct controls *controls, struct cc_vec player, micros now);

/* For controls.c and controls_touch.c. */
void controls_note_use(struct controls *controls, enum device_kind device, micros now);
bool controls_to_picture(const struct controls *controls, struct point *at, bool touch);
struct gesture controls_touch(struct controls *controls, struct device_event event, micros now);
struct gesture controls_poll_touch(struct controls *controls, micros now);
struct gesture controls_absolute(struct controls *controls, struct device_event event, micros now);
