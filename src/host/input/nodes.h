/* What udev knows of /dev/input/event*. It takes no permission, and disturbs nobody. */
#pragma once

#include "role.h"

#include <libudev.h>

struct node {
    int number; /* 7 for event7 */
    char name[128];
    enum role role;
    enum reader reader;
    unsigned second_half; /* of a two-player encoder, the first of its buttons; or 0 */
    bool grab;
    bool built_in; /* part of the machine, and not plugged into it */
    struct device_identity identity;
    char connector[32];    /* of its monitor, if udev's WL_OUTPUT says */
    struct intake *intake; /* from its arrival */
};

/* In the order of their numbers. */
void nodes_each(struct udev *udev, void (*visit)(void *context, struct node node), void *context);

/* For a name such as "event7". False if there is none, or udev has yet to announce it. */
bool node_read(struct udev *udev, const char *sysname, struct node *node);

struct node_path {
    char text[32];
};

struct node_path node_path(int number);
