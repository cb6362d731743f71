/* Every input device, now and to come: libinput for most, and libevdev for joysticks. */
#pragma once

#include <catchcourt/hardware/hotplug.h>
#include <catchcourt/model/device_event.h>
#include <catchcourt/os/log.h>

struct devices {
    /* The caller sets these. */
    const struct key_map *keys;
    bool grab; /* keeps keys from the kernel's own shortcuts, such as Alt-SysRq-B */
    void (*deliver)(void *context, struct device_event event);
    void (*escape)(void *context); /* the Esc key */
    void *context;

    /* The caller may read these. */
    int counts[DEVICE_TOUCH + 1]; /* by kind */
    struct problem denied;        /* about the last device that could not be opened, or empty */

    sd_event *loop;
    struct udev *udev;
    bool suspended;
    struct libinput *libinput;
    sd_event_source *libinput_source;
    struct hotplug joystick_news;
    struct joystick *joysticks; /* a list */
};

/* False if there are input devices and this process may open none of them. */
bool devices_check(struct problem *problem);

/* Succeeds with no devices at all. Finish it either way. */
bool devices_start(struct devices *devices, sd_event *loop, struct udev *udev,
                   struct problem *problem);
void devices_finish(struct devices *devices);

/* Closes them all while another console is in front, and opens them again. */
void devices_suspend(struct devices *devices);
void devices_resume(struct devices *devices);

/* Delivers now whatever libinput has waiting. Does nothing before the start. */
void devices_read_pointers(struct devices *devices);

int devices_total(const struct devices *devices);
