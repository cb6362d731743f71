#include <catchcourt/input/devices.h>

#include "joysticks.h"
#include "libinput_reader.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <glob.h>
#include <libinput.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool devices_check(struct problem *problem)
{
    glob_t nodes = {0};
    glob("/dev/input/event*", 0, NULL, &nodes);
    bool allowed = nodes.gl_pathc == 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        allowed |= access(nodes.gl_pathv[i], R_OK | W_OK) == 0;
    if (!allowed)
        access_explain_denied(nodes.gl_pathv[0], problem);
    globfree(&nodes);
    return allowed;
}

bool devices_start(struct devices *devices, sd_event *loop, struct udev *udev,
                   struct problem *problem)
{
    devices->loop = loop;
    devices->udev = udev;
    if (!libinput_reader_start(devices) || !joysticks_watch(devices))
        return problem_set(problem, "cannot watch for input devices: %s; is udev running?",
                           strerror(errno));
    joysticks_open_all(devices);
    return true;
}

void devices_finish(struct devices *devices)
{
    joysticks_close_all(devices);
    hotplug_finish(&devices->joystick_news);
    libinput_reader_finish(devices);
}

void devices_suspend(struct devices *devices)
{
    devices->suspended = true;
    libinput_suspend(devices->libinput);
    libinput_reader_drain(devices);
    joysticks_close_all(devices);
}

void devices_resume(struct devices *devices)
{
    devices->suspended = false;
    libinput_resume(devices->libinput);
    libinput_reader_drain(devices);
    joysticks_open_all(devices);
}

void devices_read_pointers(struct devices *devices)
{
    if (devices->libinput)
        libinput_reader_drain(devices);
}

int devices_total(const struct devices *devices)
{
    int total = 0;
    for (int i = 0; i < COUNT(devices->counts); i++)
        total += devices->counts[i];
    return total;
}
