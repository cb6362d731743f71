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

/* Which evdev key and button codes work each control. A list ends at its first 0. */
struct key_map {
    uint16_t codes[CONTROL_NONE][KEYS_PER_CONTROL + 1];
};

enum control_key key_map_find(const struct key_map *map, unsigned code);

/* A position is in shares of the device's own width and height, before any rotation. */
enum input_kind {
    INPUT_ARRIVED,    /* device_kind */
    INPUT_GONE,       /* lets go of whatever the device held */
    INPUT_MOTION,     /* at: unaccelerated counts */
    INPUT_CLICK,      /* a relative pointer's button went down */
    INPUT_RELEASE,    /* and came up */
    INPUT_ABSOLUTE,   /* one whole report of an absolute pointer: at, moved, down */
    INPUT_TOUCH_DOWN, /* contact, at */
    INPUT_TOUCH_MOVE, /* contact, at */
    INPUT_TOUCH_UP,   /* contact; a cancelled touch too */
    INPUT_KEY,        /* key, down, letter, name, device_kind; never a repeat */
    INPUT_STICK,      /* at: -1..1 on each axis, with the dead zone taken out */
};

struct device_event {
    enum input_kind kind;
    int device; /* any number that no other present device has */
    struct point at;
    int contact;
    bool moved, down;
    enum control_key key;
    char letter;      /* A to Z, or 0 */
    const char *name; /* evdev's, in static storage; or NULL */
    enum device_kind device_kind;
};

/* The word in the score file's input column. */
const char *device_kind_name(enum device_kind kind);
