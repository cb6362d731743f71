#include <catchcourt/hardware/graphics_cards.h>

#include <catchcourt/os/files.h>

#include <fcntl.h>
#include <glob.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>

enum kms_outputs graphics_kms_outputs(void)
{
    glob_t paths = {0};
    glob("/sys/class/drm/card*-*/status", GLOB_NOSORT, NULL, &paths);
    enum kms_outputs best = paths.gl_pathc ? OUTPUTS_UNPLUGGED : OUTPUTS_NONE;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        struct contents status;
        if (file_read(AT_FDCWD, paths.gl_pathv[i], 1 << 16, &status) == 0 &&
            strcmp(status.bytes, "connected\n") == 0)
            best = OUTPUTS_PLUGGED;
        free(status.bytes);
    }
    globfree(&paths);
    return best;
}

static const char *property(struct udev_device *device, const char *key, const char *otherwise)
{
    const char *value = udev_device_get_property_value(device, key);
    return value ? value : otherwise;
}

bool graphics_find_driverless(struct error *name)
{
    struct udev *udev = udev_new();
    struct udev_enumerate *cards = udev_enumerate_new(udev);
    bool found = false;
    udev_enumerate_add_match_subsystem(cards, "pci");
    udev_enumerate_add_match_sysattr(cards, "class", "0x03*");
    udev_enumerate_scan_devices(cards);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(cards); entry && !found;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *card =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        found = card && !udev_device_get_driver(card);
        if (found)
            error_set(name, "%s, %s %s [%s]", udev_device_get_sysname(card),
                      property(card, "ID_VENDOR_FROM_DATABASE", "PCI"),
                      property(card, "ID_MODEL_FROM_DATABASE", "device"),
                      property(card, "PCI_ID", "?"));
        udev_device_unref(card);
    }
    udev_enumerate_unref(cards);
    udev_unref(udev);
    return found;
}

bool graphics_driver_may_come(void)
{
    struct error name;
    struct udev_queue *queue = udev_queue_new(NULL);
    bool busy = !udev_queue_get_queue_is_empty(queue);
    udev_queue_unref(queue);
    return busy && graphics_find_driverless(&name);
}
