/* Joysticks, gamepads, arcade encoders and pens. */
#pragma once

#include <catchcourt/input/devices.h>

/* Opens those that are plugged in from now on. */
bool evdev_reader_watch(struct devices *devices);

void evdev_reader_open_all(struct devices *devices);
void evdev_reader_close_all(struct devices *devices);

/* Delivers every event that is waiting. */
void evdev_reader_drain(struct devices *devices);
