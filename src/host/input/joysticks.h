/* Joysticks, gamepads and arcade encoders, which libinput ignores. */
#pragma once

#include <catchcourt/input/devices.h>

/* Opens those that are plugged in from now on. */
bool joysticks_watch(struct devices *devices);

void joysticks_open_all(struct devices *devices);
void joysticks_close_all(struct devices *devices);
