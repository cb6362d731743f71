/* What udev knows of /dev/input/event*. */
#pragma once

#include <libudev.h>
#include <stdbool.h>

void nodes_each(struct udev *udev, void (*visit)(void *context, struct udev_device *device),
                void *context);

/* 7 for "event7". */
int node_number(const char *sysname);
bool node_is_joystick(struct udev_device *device);
