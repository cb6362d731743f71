#include "axes.h"

#include "intake.h"

#include <catchcourt/util/numbers.h>

#include <math.h>

/* A worn gamepad rests up to a fifth of the way out, and seldom reaches its very end. */
#define DEAD_ZONE 0.24F
#define FULL_PUSH 0.95F

/* For an axis that serves as a button. */
#define PUSHED 0.6F
#define LET_GO 0.3F

static bool is_usable(const struct libevdev *device, unsigned axis)
{
    return libevdev_get_abs_maximum(device, axis) > libevdev_get_abs_minimum(device, axis);
}

static void pair_up(struct axes *axes, const struct libevdev *device, unsigned first, unsigned last,
                    uint32_t left_out)
{
    bool has_x = false;
    for (unsigned axis = first; axis <= last; axis++) {
        if (!is_usable(device, axis) || left_out >> axis & 1)
            continue;
        if (has_x)
            axes->sticks[axes->stick_count++].y = axis;
        else
            axes->sticks[axes->stick_count].x = axis;
        has_x = !has_x;
    }
}

void axes_init(struct axes *axes, const struct libevdev *device)
{
    int count = 0;
    for (unsigned axis = ABS_X; axis <= ABS_RZ; axis++)
        count += is_usable(device, axis);
    /* Beside a right stick, the two Z axes are triggers. An odd one out is Z, a throttle. */
    bool has_triggers = is_usable(device, ABS_RX) && is_usable(device, ABS_RY);
    *axes = (struct axes){0};
    pair_up(axes, device, ABS_X, ABS_RZ,
            has_triggers ? 1 << ABS_Z | 1 << ABS_RZ : count % 2 << ABS_Z);
    pair_up(axes, device, ABS_HAT0X, ABS_HAT3Y, 0);
    if (axes->stick_count == 0)
        pair_up(axes, device, ABS_THROTTLE, ABS_BRAKE, 0);
}

/* From -1 to 1. Some encoders go past their own range. */
static float position(const struct axes *axes, const struct libevdev *device, unsigned axis)
{
    if (axis >= AXIS_LIMIT || !axes->moved[axis] || !is_usable(device, axis))
        return 0;
    const struct input_absinfo *info = libevdev_get_abs_info(device, axis);
    double share = ((double)info->value - info->minimum) / ((double)info->maximum - info->minimum);
    return (float)CLAMP(2 * share - 1, -1, 1);
}

static void report_stick(struct axes *axes, int which, struct point at, const struct node *node,
                         struct devices *devices)
{
    float length = hypotf(at.x, at.y);
    float push = fminf((length - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE), 1);
    at = push > 0 ? (struct point){at.x * push / length, at.y * push / length}
                  : (struct point){0, 0};
    struct device_event event = {.kind = INPUT_STICK,
                                 .device = node->number,
                                 .contact = which,
                                 .at = at,
                                 .device_kind = DEVICE_STICK};
    if (which >= FOUND_STICK_LIMIT)
        event.side = which == FOUND_STICK_LIMIT ? SIDE_LEFT : SIDE_RIGHT;
    if (at.x != axes->reported[which].x || at.y != axes->reported[which].y)
        intake_deliver_sided(devices, node, 0, which % 2, event);
    axes->reported[which] = at;
}

static void report_push(unsigned axis, int way, bool down, const struct node *node,
                        struct devices *devices)
{
    struct source source = {.device = node->identity, .code = AXIS_CODE(axis, way > 0)};
    struct source assigned = {.device = intake_assigned_as(devices, node), .code = source.code};
    struct device_event event = {.kind = INPUT_AXIS,
                                 .device = node->number,
                                 .down = down,
                                 .key = assignment_find(devices->assignment, assigned),
                                 .name = libevdev_event_code_get_name(EV_ABS, axis),
                                 .source = source,
                                 .device_kind = DEVICE_STICK};
    if ((int)event.key >= DIRECTION_COUNT && event.key != CONTROL_NONE)
        event.kind = INPUT_KEY;
    intake_deliver_sided(devices, node, source.code, false, event);
}

static void report_pushes(struct axes *axes, const struct libevdev *device, const struct node *node,
                          struct devices *devices)
{
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++) {
        float at = position(axes, device, axis);
        int *pushed = &axes->pushed[axis];
        if (*pushed && at * (float)*pushed < LET_GO) {
            report_push(axis, *pushed, false, node, devices);
            *pushed = 0;
        }
        if (!*pushed && fabsf(at) > PUSHED) {
            *pushed = at > 0 ? 1 : -1;
            report_push(axis, *pushed, true, node, devices);
        }
    }
}

void axes_report(struct axes *axes, const struct libevdev *device, const struct node *node,
                 struct devices *devices)
{
    struct device_identity identity = intake_assigned_as(devices, node);
    uint64_t assigned = 0; /* a bit for each axis */
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float pushes[ASSIGNED_CONTROLS] = {0};
        for (int control = 0; control < ASSIGNED_CONTROLS; control++) {
            struct source source = devices->assignment->seats[seat][control];
            if (source.code < FIRST_AXIS_CODE || !device_identity_same(source.device, identity))
                continue;
            unsigned axis = (source.code - FIRST_AXIS_CODE) / 2;
            pushes[control] =
                fmaxf(position(axes, device, axis) * (source.code % 2 ? 1.0F : -1.0F), 0);
            assigned |= UINT64_C(1) << axis;
        }
        report_stick(axes, FOUND_STICK_LIMIT + seat,
                     (struct point){pushes[CONTROL_RIGHT] - pushes[CONTROL_LEFT],
                                    pushes[CONTROL_DOWN] - pushes[CONTROL_UP]},
                     node, devices);
    }
    for (int i = 0; i < axes->stick_count; i++) {
        struct axis_pair pair = axes->sticks[i];
        struct point at = {position(axes, device, pair.x), position(axes, device, pair.y)};
        bool taken = (assigned >> pair.x | assigned >> pair.y) & 1;
        report_stick(axes, i, taken ? (struct point){0, 0} : at, node, devices);
    }
    report_pushes(axes, device, node, devices);
}
