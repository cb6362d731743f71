#include "intake.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/os/log.h>

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <sys/ioctl.h>

/* Whatever a player can reach, but not the machine's own power button, which logind must hear. */
static bool should_grab(int descriptor)
{
    struct libevdev *device;
    if (libevdev_new_from_fd(descriptor, &device) < 0)
        return false;
    int bus = libevdev_get_id_bustype(device);
    bool grab = bus == BUS_USB || bus == BUS_BLUETOOTH ||
                libevdev_has_event_code(device, EV_KEY, KEY_LEFTALT);
    libevdev_free(device);
    return grab;
}

int intake_open(struct devices *devices, const char *path, int flags)
{
    int descriptor = open(path, flags | O_CLOEXEC), error = errno;
    if (descriptor < 0 && (error == EACCES || error == EPERM))
        access_explain_denied(path, &devices->denied);
    if (descriptor < 0)
        return -error;
    if (devices->grab && should_grab(descriptor))
        ioctl(descriptor, EVIOCGRAB, 1);
    return descriptor;
}

void intake_announce(struct devices *devices, int number, enum device_kind kind, bool present)
{
    devices->counts[kind] += present ? 1 : -1;
    log_line(LOG_TRACE, "event%d (%s) %s", number, device_kind_name(kind),
             present ? "arrived" : "left");
    devices->deliver(devices->context,
                     (struct device_event){.kind = present ? INPUT_ARRIVED : INPUT_GONE,
                                           .device = number,
                                           .device_kind = kind});
}

/* By the key's place on a US keyboard: there is no keymap without a display server. */
static char letter_of(const char *name)
{
    bool is_letter = name && strlen(name) == 5 && name[0] == 'K' && name[4] >= 'A';
    return is_letter ? name[4] : '\0';
}

void intake_key(struct devices *devices, int number, enum device_kind kind, unsigned code,
                bool down)
{
    const char *name = libevdev_event_code_get_name(EV_KEY, code);
    enum control_key key = key_map_find(devices->keys, code);
    if (key == CONTROL_NONE && code == KEY_ESC && down)
        devices->escape(devices->context);
    devices->deliver(devices->context, (struct device_event){.kind = INPUT_KEY,
                                                             .device = number,
                                                             .down = down,
                                                             .key = key,
                                                             .letter = letter_of(name),
                                                             .name = name,
                                                             .device_kind = kind});
}
