#include "nodes.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/hash.h>

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "event"

static const char *attribute(struct udev_device *device, const char *name)
{
    const char *value = udev_device_get_sysattr_value(device, name);
    return value ? value : "";
}

static int hex_attribute(struct udev_device *device, const char *name)
{
    return (int)strtol(attribute(device, name), NULL, 16);
}

/* sysfs gives a bitmap as words in hex, the highest first. EV_MAX stands for the properties. */
static void enable_bits(struct libevdev *device, unsigned type, const char *words)
{
    unsigned base = 0;
    for (const char *at = words; (at = strchr(at, ' ')); at++)
        base += LONG_BIT;
    for (char *end; *words; words = end, base -= LONG_BIT) {
        unsigned long bits = strtoul(words, &end, 16);
        if (end == words)
            break;
        for (; bits; bits &= bits - 1) {
            unsigned code = base + __builtin_ctzl(bits);
            if (type == EV_MAX)
                libevdev_enable_property(device, code);
            else
                libevdev_enable_event_code(device, type, code,
                                           type == EV_ABS ? &(struct input_absinfo){0} : NULL);
        }
    }
}

static uint64_t short_hash(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

static void describe(struct udev_device *event, struct udev_device *input, struct node *node)
{
    struct libevdev *abilities = must_have(libevdev_new());
    int bus = hex_attribute(input, "id/bustype");
    libevdev_set_id_bustype(abilities, bus);
    enable_bits(abilities, EV_KEY, attribute(input, "capabilities/key"));
    enable_bits(abilities, EV_REL, attribute(input, "capabilities/rel"));
    enable_bits(abilities, EV_ABS, attribute(input, "capabilities/abs"));
    enable_bits(abilities, EV_MAX, attribute(input, "properties"));
    node->role = role_of(abilities);
    node->reader = role_reader(abilities);
    node->grab = role_needs_grab(abilities);
    node->second_half = role_second_half(abilities);
    libevdev_free(abilities);

    /* libinput then leaves it alone, which is what the rule was written for. */
    const char *unwanted = udev_device_get_property_value(event, "LIBINPUT_IGNORE_DEVICE");
    if (unwanted && strcmp(unwanted, "0") != 0 && node->role != ROLE_STICK &&
        node->role != ROLE_PEN)
        node->reader = BY_LIBINPUT;

    struct udev_device *usb =
        udev_device_get_parent_with_subsystem_devtype(input, "usb", "usb_device");
    node->built_in = usb ? strcmp(attribute(usb, "removable"), "fixed") == 0
                         : bus == BUS_I2C || bus == BUS_SPI || bus == BUS_HOST || bus == BUS_PCI;
    /* Over Bluetooth all have one path, and each has its own address. */
    const char *port = bus == BUS_BLUETOOTH ? attribute(input, "uniq")
                                            : udev_device_get_property_value(event, "ID_PATH");
    const char *connector = udev_device_get_property_value(event, "WL_OUTPUT");
    snprintf(node->connector, sizeof node->connector, "%s", connector ? connector : "");
    snprintf(node->name, sizeof node->name, "%s", attribute(input, "name"));
    node->identity =
        (struct device_identity){.vendor = hex_attribute(input, "id/vendor"),
                                 .product = hex_attribute(input, "id/product"),
                                 .name = short_hash(node->name),
                                 .port = short_hash(port ? port : attribute(input, "phys"))};
}

bool node_read(struct udev *udev, const char *sysname, struct node *node)
{
    if (strncmp(sysname, PREFIX, strlen(PREFIX)) != 0)
        return false;
    struct udev_device *event = udev_device_new_from_subsystem_sysname(udev, "input", sysname);
    struct udev_device *input =
        event && udev_device_get_is_initialized(event) ? udev_device_get_parent(event) : NULL;
    *node = (struct node){.number = (int)strtol(sysname + strlen(PREFIX), NULL, 10)};
    if (input)
        describe(event, input, node);
    udev_device_unref(event);
    return input;
}

void nodes_each(struct udev *udev, void (*visit)(void *context, struct node node), void *context)
{
    struct dirent **entries = NULL;
    int count = scandir("/sys/class/input", &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        struct node node;
        if (node_read(udev, entries[i]->d_name, &node))
            visit(context, node);
        free(entries[i]);
    }
    free(entries);
}

struct node_path node_path(int number)
{
    struct node_path path;
    snprintf(path.text, sizeof path.text, "/dev/input/" PREFIX "%d", number);
    return path;
}
