#include "evdev_reader.h"

#include "axes.h"
#include "intake.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/memory.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct evdev_device {
    struct evdev_device *next;
    struct devices *devices;
    struct node node;
    struct libevdev *evdev;
    sd_event_source *source;
    struct axes axes;
    bool touching; /* a pen */

    /* Of the report so far. */
    uint64_t changed; /* a bit for each axis */
    struct point counts;
};

static float share_of(const struct libevdev *evdev, unsigned axis)
{
    const struct input_absinfo *info = libevdev_get_abs_info(evdev, axis);
    if (!info || info->maximum <= info->minimum)
        return -1; /* off the panel */
    return (float)(((double)info->value - info->minimum) / ((double)info->maximum - info->minimum));
}

/* A pen is a finger: it counts only while it is on the glass. */
static void report_pen(struct evdev_device *pen)
{
    bool was_touching = pen->touching;
    pen->touching = libevdev_get_event_value(pen->evdev, EV_KEY, BTN_TOUCH);
    enum input_kind kind = !pen->touching ? INPUT_TOUCH_UP
                           : was_touching ? INPUT_TOUCH_MOVE
                                          : INPUT_TOUCH_DOWN;
    if (pen->touching || was_touching)
        intake_place(pen->devices, &pen->node,
                     (struct device_event){
                         .kind = kind,
                         .device = pen->node.number,
                         .at = {share_of(pen->evdev, ABS_X), share_of(pen->evdev, ABS_Y)}});
}

static void report_motion(struct evdev_device *device)
{
    if (device->counts.x != 0 || device->counts.y != 0)
        intake_motion(device->devices, &device->node, device->counts);
    device->counts = (struct point){0, 0};
}

static void end_report(struct evdev_device *device, micros now)
{
    report_motion(device);
    if (device->changed)
        axes_report(&device->axes, device->evdev, device->changed, now, &device->node,
                    device->devices);
    device->changed = 0;
}

static void take_event(struct evdev_device *device, struct input_event event)
{
    const struct node *node = &device->node;
    micros now = SECONDS(event.input_event_sec) + event.input_event_usec;
    bool is_key = event.type == EV_KEY && event.value != 2;
    if (event.type == EV_SYN && event.code == SYN_DROPPED) {
        log_line(LOG_TRACE, "event%d dropped events", node->number);
    } else if (node->role == ROLE_PEN) {
        if (event.type == EV_SYN)
            report_pen(device);
    } else if (node->reader == BY_BOTH) {
        if (is_key && intake_job(device->devices, node, event.code) == CONTROL_COIN)
            intake_key(device->devices, node, event.code, event.value, now);
    } else if (event.type == EV_SYN) {
        end_report(device, now);
    } else if (event.type == EV_ABS && event.code < AXIS_LIMIT) {
        device->changed |= UINT64_C(1) << event.code;
    } else if (event.type == EV_REL && (event.code == REL_X || event.code == REL_Y)) {
        *(event.code == REL_X ? &device->counts.x : &device->counts.y) += (float)event.value;
    } else if (is_key) {
        report_motion(device);
        intake_key(device->devices, node, event.code, event.value, now);
    }
}

static void close_device(struct evdev_device *device)
{
    struct evdev_device **link = &device->devices->evdev_devices;
    while (*link != device)
        link = &(*link)->next;
    *link = device->next;

    if (device->node.reader == BY_EVDEV)
        intake_leave(device->devices, &device->node);
    sd_event_source_disable_unref(device->source);
    close(libevdev_get_fd(device->evdev));
    libevdev_free(device->evdev);
    free(device);
}

static void read_device(struct evdev_device *device)
{
    for (unsigned flags = LIBEVDEV_READ_FLAG_NORMAL;;) {
        struct input_event event;
        int status = libevdev_next_event(device->evdev, flags, &event);
        if (status < 0 && (status != -EAGAIN || flags == LIBEVDEV_READ_FLAG_NORMAL)) {
            if (status != -EAGAIN)
                close_device(device);
            return;
        }
        /* After SYN_DROPPED, libevdev makes up the events that bring our view up to date. */
        flags = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                    : LIBEVDEV_READ_FLAG_NORMAL;
        if (status >= 0)
            take_event(device, event);
    }
}

static int on_readable(sd_event_source *source, int descriptor, uint32_t events, void *context)
{
    (void)source, (void)descriptor, (void)events;
    read_device(context);
    return 0;
}

static bool is_open(const struct devices *devices, int number)
{
    const struct evdev_device *device = devices->evdev_devices;
    while (device && device->node.number != number)
        device = device->next;
    return device;
}

static void open_device(struct devices *devices, struct node node)
{
    /* For a device that has just gone this fails, and one that goes later fails to read. */
    int descriptor = intake_open(devices, node, O_RDONLY | O_NONBLOCK);
    struct libevdev *evdev;
    if (descriptor < 0)
        return;
    if (libevdev_new_from_fd(descriptor, &evdev) < 0) {
        close(descriptor);
        return;
    }

    struct evdev_device *device = must_have(malloc(sizeof *device));
    *device = (struct evdev_device){
        .next = devices->evdev_devices, .devices = devices, .node = node, .evdev = evdev};
    devices->evdev_devices = device;
    libevdev_set_clock_id(evdev, CLOCK_MONOTONIC);
    axes_init(&device->axes, evdev, clock_now());
    if (node.reader == BY_EVDEV)
        intake_arrive(devices, &device->node);
    if (sd_event_add_io(devices->loop, &device->source, descriptor, EPOLLIN, on_readable, device) <
        0)
        close_device(device);
}

static void consider(void *context, struct node node)
{
    struct devices *devices = context;
    if (!devices->suspended && node.reader == BY_EVDEV && !is_open(devices, node.number))
        open_device(devices, node);
}

void evdev_reader_open_for_coins(struct devices *devices, struct node node)
{
    open_device(devices, node);
}

void evdev_reader_close_for_coins(struct devices *devices, const struct node *node)
{
    struct evdev_device *device = devices->evdev_devices;
    while (device && device->node.intake != node->intake)
        device = device->next;
    if (device)
        close_device(device);
}

static void on_hotplug(void *context, struct udev_device *changed)
{
    struct devices *devices = context;
    struct node node;
    evdev_reader_drain(devices); /* the last device of this number may have gone unnoticed */
    if (node_read(devices->udev, udev_device_get_sysname(changed), &node))
        consider(devices, node);
}

bool evdev_reader_watch(struct devices *devices)
{
    devices->news = (struct hotplug){.changed = on_hotplug, .context = devices};
    return hotplug_start(&devices->news, devices->loop, devices->udev, "input");
}

void evdev_reader_open_all(struct devices *devices)
{
    nodes_each(devices->udev, consider, devices);
}

static void for_each_device(struct devices *devices, void (*act)(struct evdev_device *device))
{
    for (struct evdev_device *device = devices->evdev_devices, *next; device; device = next) {
        next = device->next;
        act(device);
    }
}

void evdev_reader_close_all(struct devices *devices)
{
    for_each_device(devices, close_device);
}

void evdev_reader_drain(struct devices *devices)
{
    for_each_device(devices, read_device);
}
