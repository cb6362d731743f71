/* What a device did, in terms that libinput, libevdev, SDL and the tests can all supply. */
#pragma once

#include <catchcourt/util/box.h>

#include <stdint.h>

/* How far a mouse moves the circle, before [input] mouse_speed. */
#define UNITS_PER_COUNT 0.25F

enum device_kind { DEVICE_KEYS, DEVICE_STICK, DEVICE_MOUSE, DEVICE_TOUCH };

enum control_key {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_ACTION,
    CONTROL_START,
    CONTROL_COIN,
    CONTROL_SERVICE,
    CONTROL_ERASE,
    CONTROL_NONE,
};
enum { DIRECTION_COUNT = CONTROL_DOWN + 1, KEYS_PER_CONTROL = 16 };

/* One that is no part of playing. */
static inline bool control_is_command(enum control_key key)
{
    return key == CONTROL_START || key == CONTROL_COIN || key == CONTROL_SERVICE;
}

enum { TYPING_KEYS = 128 };

struct key_map {
    /* Which evdev key and button codes work each control. A list ends at its first 0. */
    uint16_t codes[CONTROL_NONE][KEYS_PER_CONTROL + 1];
    bool is_set[CONTROL_NONE];       /* by the operator, so the list is not the default */
    bool spare_buttons_act;          /* until the operator sets the action keys */
    int32_t characters[TYPING_KEYS]; /* by evdev code, as in struct device_event */
};

enum control_key key_map_find(const struct key_map *map, unsigned code);

/* What stays the same through a replug or a reboot. */
struct device_identity {
    uint16_t vendor, product, name; /* the last is a hash */
    uint32_t port;                  /* a hash too; it tells two of one model apart */
};

/* One thing that can be pushed: a key, a button, or an axis in one direction. */
struct source {
    struct device_identity device;
    uint16_t code; /* evdev's for a key, or an AXIS_CODE; 0 for none */
};

enum { FIRST_AXIS_CODE = 0x300 };
#define AXIS_CODE(axis, positive) (FIRST_AXIS_CODE + 2 * (axis) + (positive))

/* A position is in shares of the device's own width and height, before any rotation. */
enum input_kind {
    INPUT_ARRIVED,    /* device_kind */
    INPUT_GONE,       /* lets go of whatever the device held */
    INPUT_MOTION,     /* at: unaccelerated counts */
    INPUT_CLICK,      /* a pointer's button went down: down, name, source */
    INPUT_RELEASE,    /* and came up */
    INPUT_ABSOLUTE,   /* one whole report of an absolute pointer: at, moved, down, hovers */
    INPUT_TOUCH_DOWN, /* contact, at */
    INPUT_TOUCH_MOVE, /* contact, at */
    INPUT_TOUCH_UP,   /* contact; a cancelled touch too */
    INPUT_KEY,        /* key, down, character, name, source, device_kind; never a repeat */
    INPUT_STICK,      /* contact: which of the device's; at: -1..1, less the dead zone */
    INPUT_AXIS,       /* down, name, source: one was pushed or let go. It steers nothing */
};

/* Which player's half of a two-player panel a stick or a button is on. */
enum side { SIDE_ANY, SIDE_LEFT, SIDE_RIGHT };

struct device_event {
    enum input_kind kind;
    int device; /* any number that no other present device has */
    struct point at;
    int contact;
    bool moved, down;
    bool bounced; /* it is down again, but this is no new push */
    bool hovers;  /* for certain */
    bool spare;   /* the key may act where its own job means nothing */
    enum control_key key;
    int32_t character; /* that a keyboard types, as a capital; or 0 */
    const char *name;  /* evdev's, in static storage; or NULL */
    struct source source;
    enum device_kind device_kind;
    enum side side;
    bool side_is_assigned; /* so its stick and its buttons may be on different devices */
};

/* The word in the score file's input column. */
const char *device_kind_name(enum device_kind kind);
