/* The one place that decides what an input device is, from what it can do. */
#pragma once

#include <catchcourt/model/device_event.h>

#include <libevdev/libevdev.h>

enum role {
    ROLE_NONE,    /* a power button, a lid switch, an accelerometer */
    ROLE_REMOTE,  /* or a keyboard's media keys: it works, but may be in nobody's hand */
    ROLE_BUTTONS, /* a control panel that sends a few keys */
    ROLE_KEYBOARD,
    ROLE_STICK,
    ROLE_MOUSE,
    ROLE_TOUCH,
    ROLE_PEN,
};

enum role role_of(const struct libevdev *device);

static inline bool role_is_playable(enum role role)
{
    return role > ROLE_REMOTE;
}

enum device_kind role_kind(enum role role);

/*
 * libinput ignores sticks and odd trackballs, and takes a pen for an artist's. It also takes a coin
 * acceptor's pulses on a mouse button for bounces. So evdev reads the coins of a pointer that needs
 * libinput for its position.
 */
enum reader { BY_LIBINPUT, BY_EVDEV, BY_BOTH };
enum reader role_reader(const struct libevdev *device);

/* True for whatever a player could stop the machine with; false for the cabinet's power button. */
bool role_needs_grab(const struct libevdev *device);

/* The code of the second player's first button, if it has two players' controls; or 0. */
unsigned role_second_half(const struct libevdev *device);
