#include <catchcourt/input/devices.h>

#include <catchcourt/hardware/access.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <libinput.h>
#include <stdlib.h>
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

int devices_open(struct devices *devices, const char *path, int flags)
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

void devices_each_node(struct udev *udev, void (*visit)(void *context, struct udev_device *device),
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

int devices_number(const char *sysname)
{
    return (int)strtol(sysname + strcspn(sysname, "0123456789"), NULL, 10);
}

/* udev also calls some mice and touchscreens joysticks. */
bool devices_is_joystick(struct udev_device *device)
{
    static const char *const pointers[] = {"ID_INPUT_MOUSE", "ID_INPUT_TOUCHPAD",
                                           "ID_INPUT_TOUCHSCREEN"};
    for (int i = 0; i < COUNT(pointers); i++) {
        if (udev_device_get_property_value(device, pointers[i]))
            return false;
    }
    return udev_device_get_property_value(device, "ID_INPUT_JOYSTICK");
}

void devices_announce(struct devices *devices, int number, enum device_kind kind, bool present)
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

void devices_key(struct devices *devices, int number, enum device_kind kind, unsigned code,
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
