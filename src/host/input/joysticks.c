#include "joysticks.h"

#include "intake.h"
#include "nodes.h"

#include <catchcourt/os/memory.h>

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A worn gamepad rests up to a fifth of the way out, and seldom reaches its very end. */
#define DEAD_ZONE 0.24F
#define FULL_PUSH 0.95F

struct joystick {
    struct joystick *next;
    struct devices *devices;
    int number;
    struct libevdev *evdev;
    sd_event_source *source;
    struct point reported;
};

static float axis(const struct joystick *joystick, unsigned code)
{
    const struct input_absinfo *info = libevdev_get_abs_info(joystick->evdev, code);
    if (!info || info->maximum <= info->minimum)
        return 0;
    float low = (float)info->minimum, high = (float)info->maximum;
    return 2 * ((float)info->value - low) / (high - low) - 1;
}

/* The hat, while it is pressed, and otherwise the first stick. */
static void report_position(struct joystick *joystick)
{
    struct point at = {axis(joystick, ABS_HAT0X), axis(joystick, ABS_HAT0Y)};
    if (hypotf(at.x, at.y) <= DEAD_ZONE)
        at = (struct point){axis(joystick, ABS_X), axis(joystick, ABS_Y)};
    float length = hypotf(at.x, at.y);
    float push = fminf((length - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE), 1);
    at = push > 0 ? (struct point){at.x * push / length, at.y * push / length}
                  : (struct point){0, 0};

    if (at.x != joystick->reported.x || at.y != joystick->reported.y)
        joystick->devices->deliver(
            joystick->devices->context,
            (struct device_event){.kind = INPUT_STICK, .device = joystick->number, .at = at});
    joystick->reported = at;
}

static void close_joystick(struct joystick *joystick)
{
    struct devices *devices = joystick->devices;
    struct joystick **link = &devices->joysticks;
    while (*link != joystick)
        link = &(*link)->next;
    *link = joystick->next;

    intake_announce(devices, joystick->number, DEVICE_STICK, false);
    sd_event_source_disable_unref(joystick->source);
    close(libevdev_get_fd(joystick->evdev));
    libevdev_free(joystick->evdev);
    free(joystick);
}

static int on_readable(sd_event_source *source, int descriptor, uint32_t events, void *context)
{
    struct joystick *joystick = context;
    unsigned flags = LIBEVDEV_READ_FLAG_NORMAL;
    (void)source, (void)descriptor, (void)events;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(joystick->evdev, flags, &event);
        if (status < 0 && (status != -EAGAIN || flags == LIBEVDEV_READ_FLAG_NORMAL)) {
            if (status != -EAGAIN)
                close_joystick(joystick);
            return 0;
        }
        /* After SYN_DROPPED, libevdev makes up the events that bring our view up to date. */
        flags = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                    : LIBEVDEV_READ_FLAG_NORMAL;
        if (status < 0)
            continue;
        if (event.type == EV_SYN && event.code == SYN_DROPPED)
            log_line(LOG_TRACE, "event%d dropped events", joystick->number);
        else if (event.type == EV_SYN)
            report_position(joystick);
        else if (event.type == EV_KEY && event.value != 2)
            intake_key(joystick->devices, joystick->number, DEVICE_STICK, event.code, event.value);
    }
}

static bool is_open(const struct devices *devices, int number)
{
    const struct joystick *joystick = devices->joysticks;
    while (joystick && joystick->number != number)
        joystick = joystick->next;
    return joystick;
}

static void consider(void *context, struct udev_device *device)
{
    struct devices *devices = context;
    const char *name = udev_device_get_sysname(device), *path = udev_device_get_devnode(device);
    if (devices->suspended || !path || strncmp(name, "event", 5) != 0 ||
        !node_is_joystick(device) || is_open(devices, node_number(name)))
        return;
    /* For a device that has just gone this fails, and one that goes later fails to read. */
    int descriptor = intake_open(devices, path, O_RDONLY | O_NONBLOCK);
    struct libevdev *evdev;
    if (descriptor < 0)
        return;
    if (libevdev_new_from_fd(descriptor, &evdev) < 0) {
        close(descriptor);
        return;
    }

    struct joystick *joystick = must_have(malloc(sizeof *joystick));
    *joystick = (struct joystick){.next = devices->joysticks,
                                  .devices = devices,
                                  .number = node_number(name),
                                  .evdev = evdev};
    devices->joysticks = joystick;
    intake_announce(devices, joystick->number, DEVICE_STICK, true);
    if (sd_event_add_io(devices->loop, &joystick->source, descriptor, EPOLLIN, on_readable,
                        joystick) < 0)
        close_joystick(joystick);
}

bool joysticks_watch(struct devices *devices)
{
    devices->joystick_news = (struct hotplug){.changed = consider, .context = devices};
    return hotplug_start(&devices->joystick_news, devices->loop, devices->udev, "input");
}

void joysticks_open_all(struct devices *devices)
{
    nodes_each(devices->udev, consider, devices);
}

void joysticks_close_all(struct devices *devices)
{
    for (struct joystick *joystick = devices->joysticks, *next; joystick; joystick = next) {
        next = joystick->next;
        close_joystick(joystick);
    }
}
