/* Turns what devices did into what the player meant: gestures for menus, and a tick's input. */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/model/layout.h>
#include <catchcourt/model/options.h>
#include <catchcourt/util/micros.h>

enum { FINGER_LIMIT = 16 };

enum gesture_kind {
    GESTURE_NONE,
    GESTURE_POINT,  /* the cursor moved */
    GESTURE_PRESS,  /* a click or a touch, at `at` */
    GESTURE_SELECT, /* a button */
    GESTURE_STEP,   /* `direction` */
    GESTURE_LETTER, /* `letter` */
    GESTURE_ERASE,
    GESTURE_RAW_TOUCH, /* after controls_set_raw: `at` is as the panel gave it */
};

struct gesture {
    enum gesture_kind kind;
    struct point at;
    enum control_key direction;
    int32_t letter;
};

struct controls;

/* The options and the layout are borrowed, and may change at any time. NULL if out of memory. */
struct controls *controls_create(const struct cabinet_options *options,
                                 const struct layout *layout);
void controls_destroy(struct controls *controls);

/* A click, a touch or a button. */
static inline bool gesture_is_push(struct gesture gesture)
{
    return gesture.kind == GESTURE_PRESS || gesture.kind == GESTURE_SELECT;
}

struct gesture controls_input(struct controls *controls, struct device_event event, micros now);

/* What the passing of time alone brings, such as a held key's repeat. */
struct gesture controls_poll(struct controls *controls, micros now);

/* A finger or a pressed pointer is in a corner, or a stick is in one with its button down. */
bool controls_in_corner(const struct controls *controls, micros now);

/*
 * While a panel is kept, no other is the player's. It is the one whose touch came just before, or
 * else the first to be touched. The caller drops the others' events.
 */
void controls_keep_panel(struct controls *controls, bool keep);
bool controls_is_other_panel(const struct controls *controls, struct device_event event);

/* Forgets the motion and the click that no tick has taken. */
void controls_drop_motion(struct controls *controls);

/* Also parks the fingers that are down: they were there for the menu. */
void controls_begin_round(struct controls *controls);

/* A touch here reverses and does not steer, as one on the Reverse button. It may be empty. */
void controls_set_second_button(struct controls *controls, struct box button);

/* In this round, a finger has slid more than it has tapped. */
bool controls_has_slid(const struct controls *controls);

/* Where that seat's circle is on its way to, a share of the way through a tick. */
struct cc_vec controls_foresee(const struct controls *controls, const struct game *game, int seat,
                               float share, micros now);

/* Takes one tick's input. */
struct seat_input controls_take(struct controls *controls, const struct game *game, int seat,
                                micros now);

/* The one in use, or until one is used, the likeliest. */
enum device_kind controls_device(const struct controls *controls);

/* The one that last moved the circle. */
enum device_kind controls_steered_by(const struct controls *controls);

micros controls_last_activity(const struct controls *controls);

struct point controls_cursor(const struct controls *controls);
void controls_place_cursor(struct controls *controls, struct point at);

/* For calibration: a touch is then only a GESTURE_RAW_TOUCH. */
void controls_set_raw(struct controls *controls, bool raw);

/* While a name is typed, a key that has a character gives that, whatever its other job. */
void controls_set_typing(struct controls *controls, bool typing);

/* For the input test: the way that the sticks and keys push, and where fingers are down. */
struct point controls_lean(const struct controls *controls, micros now);
int controls_fingers(const struct controls *controls, struct point places[FINGER_LIMIT]);

/* For a preview: as if that kind had just been used. */
void controls_pretend_device(struct controls *controls, enum device_kind device);
