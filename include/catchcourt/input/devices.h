/* Every input device, now and to come: `role_reader` says which library reads which. */
#pragma once

#include <catchcourt/hardware/hotplug.h>
#include <catchcourt/model/assignment.h>
#include <catchcourt/os/log.h>

enum { NODE_LIMIT = 1024 }; /* the kernel's */

struct devices {
    /* The caller sets these. */
    const struct key_map *keys;
    const struct assignment *assignment;
    const char *ignore;                            /* [input] ignore */
    char game_connector[32], tables_connector[32]; /* of the monitors that are on; or empty */
    bool grab; /* keeps keys from the kernel's own shortcuts, such as Alt-SysRq-B */
    void (*deliver)(void *context, struct device_event event);
    void (*escape)(void *context);  /* the Esc key */
    void (*changed)(void *context); /* one has come or gone */
    void *context;

    /* The caller may read these. */
    int counts[DEVICE_TOUCH + 1]; /* by kind, of those that one can play with */
    int remotes;

    sd_event *loop;
    struct udev *udev;
    bool suspended;
    struct libinput *libinput;
    sd_event_source *libinput_source;
    struct hotplug news;
    struct evdev_device *evdev_devices; /* a list */
    struct intake *intakes;             /* a list */
    sd_event_source *keys_timer;
    int present_count;
    struct device_identity *present;
    bool denied[NODE_LIMIT]; /* by number */
};

/* False if there are input devices and this process may open none of them. */
bool devices_check(struct error *error);

/* Succeeds with no devices at all. Finish it either way. */
bool devices_start(struct devices *devices, sd_event *loop, struct udev *udev, struct error *error);
void devices_finish(struct devices *devices);

/* Closes them all while another console is in front, and opens them again. */
void devices_suspend(struct devices *devices);
void devices_resume(struct devices *devices);

/* For when `ignore` has changed. */
void devices_reopen(struct devices *devices);

/* Delivers now whatever is waiting. Does nothing before the start. */
void devices_read(struct devices *devices);

/* True while one may not be opened. Takes up any that has been put right. */
bool devices_are_denied(struct devices *devices, struct error *error);

int devices_total(const struct devices *devices);
