#include "plug.h"

#include "../../support/evemu_file.h"
#include "test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

struct libevdev *device;
struct devices devices;
struct key_map keys;
struct assignment assignment;
struct node node;
micros now;
struct delivered delivered;

static struct axes axes;
static uint64_t changed;

static void note(void *context, struct device_event event)
{
    (void)context;
    bool is_push = event.down && !event.bounced;
    if (event.kind == INPUT_STICK) {
        delivered.sticks[event.contact] = event.at;
        delivered.last_stick = event;
        delivered.steered = true;
    } else if (event.kind == INPUT_KEY || event.kind == INPUT_CLICK) {
        delivered.last_key = event.down ? event : delivered.last_key;
        delivered.pushes[event.key] += is_push;
    } else if (event.kind == INPUT_AXIS) {
        delivered.axis_pushes[event.source.code % 2] += is_push;
    }
    delivered.touches += event.kind == INPUT_TOUCH_DOWN;
}

static void do_nothing(void *context)
{
    (void)context;
}

static struct libevdev *describe(const char *description)
{
    char text[512], *rest = text;
    snprintf(text, sizeof text, TESTS_DIRECTORY "/devices/%s.evemu", description);
    struct libevdev *made = evemu_file_read(text);
    if (made)
        return made;
    snprintf(text, sizeof text, "%s", description);
    made = libevdev_new();
    for (char *word; (word = strtok_r(rest, " ", &rest));) {
        char *first = strsep(&word, ".");
        int code = libevdev_event_code_from_code_name(first);
        int last = word ? libevdev_event_code_from_code_name(word + 1) : code;
        for (int type = libevdev_event_type_from_code_name(first); code >= 0 && code <= last;
             code++)
            libevdev_enable_event_code(
                made, type, code, type == EV_ABS ? &(struct input_absinfo){.maximum = 255} : NULL);
        if (last < 0)
            assert_int_equal(libevdev_enable_property(made, libevdev_property_from_name(first)), 0);
    }
    return made;
}

void plug(const char *description)
{
    if (device)
        intake_leave(&devices, &node);
    libevdev_free(device);
    device = describe(description);
    keys = (struct key_map){.codes = {[CONTROL_LEFT] = {KEY_LEFT},
                                      [CONTROL_ACTION] = {KEY_ENTER, KEY_SPACE, BTN_TRIGGER},
                                      [CONTROL_START] = {KEY_1},
                                      [CONTROL_COIN] = {KEY_5, BTN_BASE6},
                                      [CONTROL_SERVICE] = {KEY_F2}},
                            .spare_buttons_act = true,
                            .characters[KEY_Z] = 'Z'};
    assignment = (struct assignment){0};
    devices.keys = &keys;
    devices.assignment = &assignment;
    devices.deliver = note;
    devices.changed = devices.escape = do_nothing;
    node = (struct node){
        .role = role_of(device), .second_half = role_second_half(device), .identity.vendor = 1};
    intake_arrive(&devices, &node);
    delivered = (struct delivered){0};
    now = SECONDS(100);
    axes_init(&axes, device, now);
}

void found_at(unsigned axis, int value)
{
    libevdev_set_event_value(device, EV_ABS, axis, value);
    axes_init(&axes, device, now);
}

void assign(enum control_key job, unsigned code)
{
    assignment.seats[0][job] = (struct source){.device = node.identity, .code = code};
}

void pass_time(micros span)
{
    now += span;
    typing_poll(&node.intake->typing, now);
}

void set_axis(unsigned axis, int value)
{
    libevdev_set_event_value(device, EV_ABS, axis, value);
    changed |= UINT64_C(1) << axis;
}

const char *move(unsigned axis, int value)
{
    struct point sum = {0};
    set_axis(axis, value);
    axes_report(&axes, device, changed, now, &node, &devices);
    changed = 0;
    pass_time(MS(8));
    for (int i = 0; i < COUNT(delivered.sticks); i++)
        sum = (struct point){sum.x + delivered.sticks[i].x, sum.y + delivered.sticks[i].y};
    /* No value from 0 to 255 is the very middle. */
    sum = (struct point){truncf(sum.x * 20), truncf(sum.y * 20)};
    if (sum.x != 0 && sum.y != 0)
        return "aslant";
    return sum.x < 0   ? "left"
           : sum.x > 0 ? "right"
           : sum.y < 0 ? "up"
           : sum.y > 0 ? "down"
                       : "nowhere";
}

void stroke(unsigned code, micros down, micros up)
{
    intake_key(&devices, &node, code, true, now);
    pass_time(down);
    intake_key(&devices, &node, code, false, now);
    pass_time(up);
}
