/* udev's news of one subsystem, on the event loop. */
#pragma once

#include <libudev.h>
#include <stdbool.h>
#include <systemd/sd-event.h>

struct hotplug {
    struct udev_monitor *monitor;
    sd_event_source *source;
    void (*changed)(void *context, struct udev_device *device);
    void *context;
};

/* Set `changed` and `context` first. */
bool hotplug_start(struct hotplug *hotplug, sd_event *loop, struct udev *udev,
                   const char *subsystem);
void hotplug_finish(struct hotplug *hotplug);
