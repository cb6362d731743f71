/*
 * Usage: virtual-device MODEL|EVEMU-FILE [PORT]. Makes a uinput device, and plays the words on
 * stdin into it, a line at a time: "CODE VALUE" is an event, "pause MS" waits, and "repeat N" at
 * the start of a line plays the line N times. An empty line is answered when all before it have
 * been played, with how many milliseconds the last line's worst pause overran.
 */
#include "../support/evemu_file.h"

#include <catchcourt/util/numbers.h>

#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/uinput.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>

static const struct model {
    const char *name;
    bool direct;
    int low, high; /* of the axes */
    const char *codes[12];
} models[] = {
    {.name = "touchscreen",
     .direct = true,
     .low = 0,
     .high = 4095,
     .codes = {"BTN_TOUCH", "ABS_X", "ABS_Y", "ABS_MT_SLOT", "ABS_MT_TRACKING_ID",
               "ABS_MT_POSITION_X", "ABS_MT_POSITION_Y"}},
    {.name = "single-touch",
     .direct = true,
     .low = 0,
     .high = 4095,
     .codes = {"BTN_TOUCH", "ABS_X", "ABS_Y"}},
    {.name = "resistive",
     .direct = false,
     .low = 0,
     .high = 4095,
     .codes = {"BTN_LEFT", "ABS_X", "ABS_Y"}},
    {.name = "mouse",
     .direct = false,
     .low = 0,
     .high = 0,
     .codes = {"BTN_LEFT", "BTN_RIGHT", "REL_X", "REL_Y"}},
    {.name = "gamepad",
     .direct = false,
     .low = -32768,
     .high = 32767,
     .codes = {"BTN_SOUTH", "BTN_EAST", "BTN_SELECT", "BTN_START", "ABS_X", "ABS_Y", "ABS_HAT0X",
               "ABS_HAT0Y"}},
    {.name = "two-button-panel",
     .high = 4095,
     .codes = {"BTN_LEFT", "BTN_RIGHT", "ABS_X", "ABS_Y"}},
    {.name = "no-buttons", .high = 255, .codes = {"ABS_X", "ABS_Y"}},
    {.name = "widest-stick",
     .low = -INT32_MAX,
     .high = INT32_MAX,
     .codes = {"BTN_SOUTH", "ABS_X", "ABS_Y"}},
    {.name = "flat-stick", .codes = {"BTN_SOUTH", "ABS_X", "ABS_Y"}},
    {.name = "flat-panel", .direct = true, .codes = {"BTN_TOUCH", "ABS_X", "ABS_Y"}},
    {.name = "encoder",
     .direct = false,
     .low = 0,
     .high = 255,
     .codes = {"BTN_TRIGGER", "BTN_THUMB", "BTN_BASE", "ABS_X", "ABS_Y"}},
};

static struct input_absinfo range_of(const struct model *model, int code)
{
    if (code == ABS_MT_SLOT || code == ABS_MT_TRACKING_ID)
        return (struct input_absinfo){.maximum = code == ABS_MT_SLOT ? 9 : 65535};
    if (code == ABS_HAT0X || code == ABS_HAT0Y)
        return (struct input_absinfo){.minimum = -1, .maximum = 1};
    return (struct input_absinfo){
        .value = (model->low + model->high) / 2, .minimum = model->low, .maximum = model->high};
}

static struct libevdev *describe(const struct model *model)
{
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, model->name);
    libevdev_set_id_bustype(device, BUS_USB);
    if (model->direct)
        libevdev_enable_property(device, INPUT_PROP_DIRECT);
    for (const char *const *name = model->codes; *name; name++) {
        int type = libevdev_event_type_from_code_name(*name);
        int code = libevdev_event_code_from_code_name(*name);
        struct input_absinfo range = range_of(model, code);
        libevdev_enable_event_code(device, type, code, type == EV_ABS ? &range : NULL);
    }
    return device;
}

static struct libevdev_uinput *create(const char *name, const char *port)
{
    struct libevdev *device = evemu_file_read(name);
    struct libevdev_uinput *made = NULL;
    for (int i = 0; i < COUNT(models) && !device; i++)
        device = strcmp(name, models[i].name) == 0 ? describe(&models[i]) : NULL;
    int uinput = open("/dev/uinput", O_RDWR | O_CLOEXEC);
    if (device && ioctl(uinput, UI_SET_PHYS, port) == 0)
        libevdev_uinput_create_from_device(device, uinput, &made);
    libevdev_free(device);
    return made;
}

static double milliseconds_of(struct timespec time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/*
 * Pauses count from the line's start, so a repeated line keeps its rate. But one of several
 * milliseconds is never cut short, which could make a pulse look like a bounce. Returns how late
 * it is.
 */
static double pause_until(struct timespec *moment, double milliseconds)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double due = milliseconds_of(*moment) + milliseconds;
    if (milliseconds > 1)
        *moment = now;
    long nanoseconds = moment->tv_nsec + (long)(milliseconds * 1e6);
    *moment =
        (struct timespec){moment->tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, moment, NULL);
    clock_gettime(CLOCK_MONOTONIC, &now);
    return milliseconds_of(now) - due;
}

/* Returns the worst lateness. */
static double play(struct libevdev_uinput *device, char *line)
{
    struct step {
        int type, code;
        double value;
    } steps[256];
    int count = 0;
    long times = 1;
    for (const char *word, *value; count < COUNT(steps) && (word = strtok_r(line, " \n", &line)) &&
                                   (value = strtok_r(line, " \n", &line));) {
        if (strcmp(word, "repeat") == 0)
            times = strtol(value, NULL, 10);
        else
            steps[count++] = (struct step){.type = libevdev_event_type_from_code_name(word),
                                           .code = libevdev_event_code_from_code_name(word),
                                           .value = strtod(value, NULL)};
    }

    struct timespec moment;
    double worst = 0;
    clock_gettime(CLOCK_MONOTONIC, &moment);
    while (times-- > 0) {
        for (const struct step *step = steps; step < steps + count; step++) {
            double late = step->type < 0 ? pause_until(&moment, step->value) : 0;
            worst = MAX(worst, late);
            if (step->type >= 0)
                libevdev_uinput_write_event(device, step->type, step->code, (int)step->value);
        }
    }
    return worst;
}

int main(int argc, char **argv)
{
    struct libevdev_uinput *device = argc > 1 ? create(argv[1], argc > 2 ? argv[2] : "") : NULL;
    if (!device) {
        fputs("virtual-device: no such model, or no /dev/uinput\n", stderr);
        return 1;
    }
    double late = 0;
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        if (line[0] == '\n') {
            printf("%.0f\n", late);
            fflush(stdout);
        }
        late = play(device, line);
    }
    libevdev_uinput_destroy(device);
    return 0;
}
