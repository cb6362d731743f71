#include "nodes.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

void nodes_each(struct udev *udev, void (*visit)(void *context, struct udev_device *device),
                void *context)
{
    struct udev_enumerate *search = must_have(udev_enumerate_new(udev));
    struct udev_list_entry *entry;
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_add_match_sysname(search, "event*");
    udev_enumerate_scan_devices(search);
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(search)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (device)
            visit(context, device);
        udev_device_unref(device);
    }
    udev_enumerate_unref(search);
}

int node_number(const char *sysname)
{
    return (int)strtol(sysname + strcspn(sysname, DIGITS), NULL, 10);
}

/* udev also calls some mice and touchscreens joysticks. */
bool node_is_joystick(struct udev_device *device)
{
    static const char *const pointers[] = {"ID_INPUT_MOUSE", "ID_INPUT_TOUCHPAD",
                                           "ID_INPUT_TOUCHSCREEN"};
    for (int i = 0; i < COUNT(pointers); i++) {
        if (udev_device_get_property_value(device, pointers[i]))
            return false;
    }
    return udev_device_get_property_value(device, "ID_INPUT_JOYSTICK");
}
