#include <catchcourt/input/devices.h>

#include "evdev_reader.h"
#include "intake.h"
#include "libinput_reader.h"
#include "nodes.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/os/clock.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libinput.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool devices_check(struct error *error)
{
    glob_t nodes = {0};
    glob("/dev/input/event*", 0, NULL, &nodes);
    bool allowed = nodes.gl_pathc == 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        allowed |= access(nodes.gl_pathv[i], R_OK | W_OK) == 0;
    if (!allowed)
        access_explain_denied(nodes.gl_pathv[0], error);
    globfree(&nodes);
    return allowed;
}

/* What has not been read yet may show that the waiting keys are a reader's. */
static int on_keys_due(sd_event_source *source, uint64_t planned, void *context)
{
    (void)source, (void)planned;
    micros now = clock_now();
    devices_read(context);
    intake_poll(context, now);
    return 0;
}

bool devices_start(struct devices *devices, sd_event *loop, struct udev *udev, struct error *error)
{
    devices->loop = loop;
    devices->udev = udev;
    if (sd_event_add_time(loop, &devices->keys_timer, CLOCK_MONOTONIC, UINT64_MAX, MS(1),
                          on_keys_due, devices) < 0 ||
        !libinput_reader_start(devices) || !evdev_reader_watch(devices))
        return error_set(error, "cannot watch for input devices: %s; is udev running?",
                         strerror(errno));
    evdev_reader_open_all(devices);
    return true;
}

void devices_finish(struct devices *devices)
{
    evdev_reader_close_all(devices);
    hotplug_finish(&devices->news);
    libinput_reader_finish(devices);
    sd_event_source_disable_unref(devices->keys_timer);
    free(devices->present);
}

void devices_suspend(struct devices *devices)
{
    devices->suspended = true;
    libinput_suspend(devices->libinput);
    libinput_reader_drain(devices);
    evdev_reader_close_all(devices);
}

void devices_resume(struct devices *devices)
{
    devices->suspended = false;
    libinput_resume(devices->libinput);
    libinput_reader_drain(devices);
    evdev_reader_open_all(devices);
}

/* libinput has no other way to be asked to try a device again. */
void devices_reopen(struct devices *devices)
{
    if (devices->suspended)
        return;
    devices_suspend(devices);
    devices_resume(devices);
}

void devices_read(struct devices *devices)
{
    if (devices->libinput)
        libinput_reader_drain(devices);
    evdev_reader_drain(devices);
}

bool devices_are_denied(struct devices *devices, struct error *error)
{
    bool denied = false, mended = false;
    for (int number = 0; number < NODE_LIMIT; number++) {
        if (!devices->denied[number])
            continue;
        struct node_path path = node_path(number);
        int descriptor = open(path.text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
        devices->denied[number] = descriptor < 0 && (errno == EACCES || errno == EPERM);
        if (devices->denied[number] && !denied)
            access_explain_denied(path.text, error);
        denied |= devices->denied[number];
        mended |= descriptor >= 0 && close(descriptor) == 0;
    }
    if (mended)
        devices_reopen(devices);
    return denied;
}

int devices_total(const struct devices *devices)
{
    int total = 0;
    for (int i = 0; i < COUNT(devices->counts); i++)
        total += devices->counts[i];
    return total;
}
