#include "libinput_reader.h"

#include "evdev_reader.h"
#include "intake.h"
#include "nodes.h"

#include <catchcourt/os/memory.h>

#include <errno.h>
#include <libinput.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* libinput gives an absolute pointer's move and its button apart; they are joined by their time. */
struct report {
    const struct node *node;
    struct device_event event;
    uint64_t time;
};

struct known_device {
    struct node node;
    bool absolute;
    struct report report;
};

static int open_device(const char *path, int flags, void *context)
{
    struct devices *devices = context;
    struct node node;
    if (!node_read(devices->udev, strrchr(path, '/') + 1, &node) || node.reader == BY_EVDEV)
        return -ENODEV; /* one owner for a node */
    return intake_open(devices, node, flags);
}

static void close_device(int descriptor, void *context)
{
    (void)context;
    close(descriptor);
}

__attribute__((format(printf, 3, 0))) static void log_libinput(struct libinput *libinput,
                                                               enum libinput_log_priority priority,
                                                               const char *format,
                                                               va_list arguments)
{
    char line[256];
    (void)libinput, (void)priority;
    vsnprintf(line, sizeof line, format, arguments);
    log_line(LOG_TRACE, "libinput: %.*s", (int)strcspn(line, "\n"), line);
}

static void add_device(struct devices *devices, struct libinput_device *device)
{
    struct known_device *known = must_have(calloc(1, sizeof *known));
    node_read(devices->udev, libinput_device_get_sysname(device), &known->node);
    known->absolute = libinput_device_config_calibration_has_matrix(device);
    known->report.node = &known->node;
    known->report.event =
        (struct device_event){.kind = INPUT_ABSOLUTE, .device = known->node.number};
    libinput_device_set_user_data(device, known);

    libinput_device_config_tap_set_enabled(device, LIBINPUT_CONFIG_TAP_ENABLED);
    libinput_device_config_dwt_set_enabled(device, LIBINPUT_CONFIG_DWT_DISABLED);
    intake_arrive(devices, &known->node);
    if (known->node.reader == BY_BOTH)
        evdev_reader_open_for_coins(devices, known->node);
}

static void close_report(struct devices *devices, struct report **current)
{
    struct report *report = *current;
    *current = NULL;
    if (!report)
        return;
    intake_place(devices, report->node, report->event);
    report->event.moved = false;
}

static void add_to_report(struct devices *devices, struct report **current, struct report *report,
                          struct libinput_event *event)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    uint64_t time = libinput_event_pointer_get_time_usec(pointer);
    if (*current != report || report->time != time)
        close_report(devices, current);
    *current = report;
    report->time = time;

    if (libinput_event_get_type(event) == LIBINPUT_EVENT_POINTER_BUTTON) {
        report->event.down = libinput_event_pointer_get_button_state(pointer);
    } else {
        report->event.moved = true;
        report->event.at =
            (struct point){libinput_event_pointer_get_absolute_x_transformed(pointer, 1),
                           libinput_event_pointer_get_absolute_y_transformed(pointer, 1)};
    }
}

static bool is_coin(const struct devices *devices, const struct known_device *known,
                    struct libinput_event *event)
{
    unsigned code = libinput_event_pointer_get_button(libinput_event_get_pointer_event(event));
    return intake_job(devices, &known->node, code) == CONTROL_COIN;
}

static void read_button(struct devices *devices, const struct known_device *known,
                        struct libinput_event *event)
{
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
    if (known->node.reader != BY_BOTH || !is_coin(devices, known, event))
        intake_key(devices, &known->node, libinput_event_pointer_get_button(pointer),
                   libinput_event_pointer_get_button_state(pointer),
                   (micros)libinput_event_pointer_get_time_usec(pointer));
}

static void read_touch(struct devices *devices, const struct known_device *known,
                       struct libinput_event *event, enum input_kind kind)
{
    struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
    /* The device's own slot is -1 on a single-touch panel. */
    struct device_event result = {.kind = kind,
                                  .device = known->node.number,
                                  .contact = libinput_event_touch_get_seat_slot(touch)};
    if (kind != INPUT_TOUCH_UP)
        result.at = (struct point){libinput_event_touch_get_x_transformed(touch, 1),
                                   libinput_event_touch_get_y_transformed(touch, 1)};
    intake_place(devices, &known->node, result);
}

static void read_event(struct devices *devices, struct known_device *known,
                       struct libinput_event *event)
{
    switch (libinput_event_get_type(event)) {
    case LIBINPUT_EVENT_DEVICE_ADDED:
        add_device(devices, libinput_event_get_device(event));
        break;
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        evdev_reader_close_for_coins(devices, &known->node);
        intake_leave(devices, &known->node);
        free(known);
        break;
    case LIBINPUT_EVENT_KEYBOARD_KEY: {
        struct libinput_event_keyboard *key = libinput_event_get_keyboard_event(event);
        intake_key(devices, &known->node, libinput_event_keyboard_get_key(key),
                   libinput_event_keyboard_get_key_state(key),
                   (micros)libinput_event_keyboard_get_time_usec(key));
        break;
    }
    case LIBINPUT_EVENT_POINTER_MOTION: {
        struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
        struct point counts = {libinput_event_pointer_get_dx_unaccelerated(pointer),
                               libinput_event_pointer_get_dy_unaccelerated(pointer)};
        known->absolute = false;
        intake_motion(devices, &known->node, counts);
        break;
    }
    case LIBINPUT_EVENT_POINTER_BUTTON:
        read_button(devices, known, event);
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
        read_touch(devices, known, event, INPUT_TOUCH_DOWN);
        break;
    case LIBINPUT_EVENT_TOUCH_MOTION:
        read_touch(devices, known, event, INPUT_TOUCH_MOVE);
        break;
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        read_touch(devices, known, event, INPUT_TOUCH_UP);
        break;
    default:
        break;
    }
}

void libinput_reader_drain(struct devices *devices)
{
    struct report *current = NULL;
    libinput_dispatch(devices->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(devices->libinput));) {
        struct known_device *known =
            libinput_device_get_user_data(libinput_event_get_device(event));
        enum libinput_event_type type = libinput_event_get_type(event);
        if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE ||
            (type == LIBINPUT_EVENT_POINTER_BUTTON && known->absolute &&
             !is_coin(devices, known, event))) {
            known->absolute = true;
            add_to_report(devices, &current, &known->report, event);
        } else {
            close_report(devices, &current);
            read_event(devices, known, event);
        }
        libinput_event_destroy(event);
    }
    close_report(devices, &current);
}

static int on_readable(sd_event_source *source, int descriptor, uint32_t events, void *context)
{
    (void)source, (void)descriptor, (void)events;
    libinput_reader_drain(context);
    return 0;
}

bool libinput_reader_start(struct devices *devices)
{
    static const struct libinput_interface interface = {.open_restricted = open_device,
                                                        .close_restricted = close_device};
    devices->libinput = libinput_udev_create_context(&interface, devices, devices->udev);
    if (!devices->libinput)
        return false;
    libinput_log_set_handler(devices->libinput, log_libinput);
    if (libinput_udev_assign_seat(devices->libinput, "seat0") != 0 ||
        sd_event_add_io(devices->loop, &devices->libinput_source,
                        libinput_get_fd(devices->libinput), EPOLLIN, on_readable, devices) < 0)
        return false;
    libinput_reader_drain(devices);
    return true;
}

void libinput_reader_finish(struct devices *devices)
{
    devices->libinput_source = sd_event_source_disable_unref(devices->libinput_source);
    if (!devices->libinput)
        return;
    libinput_suspend(devices->libinput); /* removes each device, which frees our note of it */
    libinput_reader_drain(devices);
    devices->libinput = libinput_unref(devices->libinput);
}
