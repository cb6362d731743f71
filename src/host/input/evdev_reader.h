/* Joysticks, gamepads, arcade encoders, mice, trackballs and pens. */
#pragma once

#include "nodes.h"

#include <catchcourt/input/devices.h>

/* Opens those that are plugged in from now on. */
bool evdev_reader_watch(struct devices *devices);

void evdev_reader_open_all(struct devices *devices);
void evdev_reader_close_all(struct devices *devices);

/* For a node that has arrived through libinput, and is read BY_BOTH. */
void evdev_reader_open_for_coins(struct devices *devices, struct node node);
void evdev_reader_close_for_coins(struct devices *devices, const struct node *node);

/* Delivers every event that is waiting. */
void evdev_reader_drain(struct devices *devices);
