#include "axes.h"

#include "intake.h"

#include <catchcourt/util/numbers.h>

#include <math.h>

/* A worn gamepad seldom reaches its very end. */
#define FULL_PUSH 0.95F

/* A device that is opened reports how all its axes stand within this time, if it ever does. */
#define WAKING SECONDS(2)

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

/* From -1 to 1. Some encoders go past their own range. */
static float place_of(const struct libevdev *device, unsigned axis)
{
    if (!is_usable(device, axis))
        return 0;
    const struct input_absinfo *info = libevdev_get_abs_info(device, axis);
    double share = ((double)info->value - info->minimum) / ((double)info->maximum - info->minimum);
    return (float)CLAMP(2 * share - 1, -1, 1);
}

void axes_init(struct axes *axes, const struct libevdev *device, micros now)
{
    *axes = (struct axes){.opened = now};
    int count = 0;
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++) {
        count += axis <= ABS_RZ && is_usable(device, axis);
        axis_rest_begin(&axes->rests[axis], place_of(device, axis),
                        libevdev_get_event_value(device, EV_ABS, axis) == 0, now);
    }
    /* Beside RX and RY, the two Z axes go together. An odd one out is Z, a throttle. */
    int both_z = 1 << ABS_Z | 1 << ABS_RZ;
    bool has_rx_ry = is_usable(device, ABS_RX) && is_usable(device, ABS_RY);
    pair_up(axes, device, ABS_X, ABS_RZ, has_rx_ry ? both_z : count % 2 << ABS_Z);
    if (has_rx_ry)
        pair_up(axes, device, ABS_X, ABS_RZ, ~both_z);
    pair_up(axes, device, ABS_HAT0X, ABS_HAT3Y, 0);
    if (axes->stick_count == 0)
        pair_up(axes, device, ABS_THROTTLE, ABS_BRAKE, 0);
}

static float position(const struct axes *axes, unsigned axis)
{
    return axis < AXIS_LIMIT ? axis_rest_push(&axes->rests[axis]) : 0;
}

static float steering(const struct axes *axes, unsigned axis)
{
    return axes->rests[axis].end ? 0 : position(axes, axis);
}

/* Or stick_count. */
static int stick_of(const struct axes *axes, unsigned axis)
{
    int which = 0;
    while (which < axes->stick_count && axes->sticks[which].x != axis &&
           axes->sticks[which].y != axis)
        which++;
    return which;
}

static int64_t span_of(const struct libevdev *device, unsigned axis)
{
    return (int64_t)libevdev_get_abs_maximum(device, axis) - libevdev_get_abs_minimum(device, axis);
}

/* Of the pairs Z, RZ and RX, RY, a pad has one for its right stick and one for its triggers. */
static bool is_right_stick(const struct axes *axes, const struct libevdev *device, unsigned axis)
{
    bool is_z = axis == ABS_Z || axis == ABS_RZ;
    unsigned rival = is_z ? ABS_RX : ABS_Z, other_rival = is_z ? ABS_RY : ABS_RZ;
    if (axes->rests[axis].end || axis > ABS_RZ)
        return false;
    return !is_usable(device, rival) || !is_usable(device, other_rival) || axes->rests[rival].end ||
           axes->rests[other_rival].end ||
           (span_of(device, axis) == span_of(device, ABS_X) &&
            span_of(device, rival) != span_of(device, ABS_X));
}

static enum control_key job_of(unsigned axis, int way, const struct node *node,
                               const struct devices *devices)
{
    return assignment_find(devices->assignment,
                           (struct source){.device = intake_assigned_as(devices, node),
                                           .code = AXIS_CODE(axis, way > 0)});
}

static bool steers_both_ways(unsigned axis, const struct node *node, const struct devices *devices)
{
    return (int)job_of(axis, -1, node, devices) < DIRECTION_COUNT &&
           (int)job_of(axis, 1, node, devices) < DIRECTION_COUNT;
}

static bool is_like_stick(const struct axes *axes, const struct libevdev *device, unsigned axis,
                          const struct node *node, const struct devices *devices)
{
    enum { THREE_PLACES = 2 };
    if (span_of(device, axis) == THREE_PLACES || steers_both_ways(axis, node, devices))
        return true;
    int which = stick_of(axes, axis);
    bool is_main = which == 0 && (axis <= ABS_Y || !is_usable(device, ABS_HAT0X));
    bool is_second_players = which == 1 && node->second_half && !is_usable(device, ABS_RY);
    return which < axes->stick_count &&
           (is_main || is_second_players || is_right_stick(axes, device, axis));
}

/* A report of how all the axes stand has a stick's among them, in the middle. */
static bool is_waking(const struct axes *axes, const struct libevdev *device, uint64_t changed,
                      micros now)
{
    bool has_middle = false;
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++)
        has_middle |= changed >> axis & 1 && fabsf(place_of(device, axis)) < DEAD_ZONE;
    return !axes->has_reported && now - axes->opened < WAKING && has_middle &&
           __builtin_popcountll(changed) > 1;
}

static void follow(struct axes *axes, const struct libevdev *device, uint64_t changed, micros now,
                   const struct node *node, const struct devices *devices)
{
    bool waking = is_waking(axes, device, changed, now);
    axes->has_reported = true;
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++) {
        int which = stick_of(axes, axis);
        const struct axis_pair *pair = which < axes->stick_count ? &axes->sticks[which] : NULL;
        axis_rest_settle(&axes->rests[axis],
                         pair ? &axes->rests[pair->x == axis ? pair->y : pair->x] : NULL, now);
    }
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++) {
        if (!(changed >> axis & 1))
            continue;
        if (waking)
            axis_rest_begin(&axes->rests[axis], place_of(device, axis), false, now);
        else
            axis_rest_move(&axes->rests[axis], place_of(device, axis),
                           is_like_stick(axes, device, axis, node, devices), now);
    }
}

/*
 * The way of an axis whose job a push this way does. A job that is stored for a trigger's resting
 * end can only have meant its squeeze.
 */
static int way_assigned(const struct axes *axes, unsigned axis, int way, const struct node *node,
                        const struct devices *devices)
{
    bool at_rest =
        axes->rests[axis].end == -way && job_of(axis, -way, node, devices) != CONTROL_NONE;
    return at_rest && !steers_both_ways(axis, node, devices) ? -way : way;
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

static void report_push(const struct axes *axes, unsigned axis, bool down, micros now,
                        const struct node *node, struct devices *devices)
{
    int way = axes->pushed[axis], assigned = way_assigned(axes, axis, way, node, devices);
    struct source source = {.device = node->identity, .code = AXIS_CODE(axis, way > 0)};
    struct device_event event = {.kind = INPUT_AXIS,
                                 .device = node->number,
                                 .down = down,
                                 .bounced = intake_bounces(node, source.code, down, now),
                                 .key = job_of(axis, assigned, node, devices),
                                 .name = libevdev_event_code_get_name(EV_ABS, axis),
                                 .source = source,
                                 .device_kind = DEVICE_STICK};
    if ((int)event.key >= DIRECTION_COUNT && event.key != CONTROL_NONE)
        event.kind = INPUT_KEY;
    intake_deliver_sided(devices, node, AXIS_CODE(axis, assigned > 0), false, event);
}

static void report_pushes(struct axes *axes, micros now, const struct node *node,
                          struct devices *devices)
{
    for (unsigned axis = 0; axis < AXIS_LIMIT; axis++) {
        float at = position(axes, axis);
        int *pushed = &axes->pushed[axis];
        if (*pushed && at * (float)*pushed < LET_GO) {
            report_push(axes, axis, false, now, node, devices);
            *pushed = 0;
        }
        if (!*pushed && fabsf(at) > PUSHED) {
            *pushed = at > 0 ? 1 : -1;
            report_push(axes, axis, true, now, node, devices);
        }
    }
}

void axes_report(struct axes *axes, const struct libevdev *device, uint64_t changed, micros now,
                 const struct node *node, struct devices *devices)
{
    follow(axes, device, changed, now, node, devices);
    struct device_identity identity = intake_assigned_as(devices, node);
    uint64_t assigned = 0; /* a bit for each axis */
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float pushes[ASSIGNED_CONTROLS] = {0};
        for (int control = 0; control < ASSIGNED_CONTROLS; control++) {
            struct source source = devices->assignment->seats[seat][control];
            if (source.code < FIRST_AXIS_CODE || !device_identity_same(source.device, identity))
                continue;
            unsigned axis = (source.code - FIRST_AXIS_CODE) / 2;
            float at = position(axes, axis);
            if (at != 0 && source.code == AXIS_CODE(axis, way_assigned(axes, axis, at > 0 ? 1 : -1,
                                                                       node, devices) > 0))
                pushes[control] = fabsf(at);
            assigned |= UINT64_C(1) << axis;
        }
        report_stick(axes, FOUND_STICK_LIMIT + seat,
                     (struct point){pushes[CONTROL_RIGHT] - pushes[CONTROL_LEFT],
                                    pushes[CONTROL_DOWN] - pushes[CONTROL_UP]},
                     node, devices);
    }
    for (int i = 0; i < axes->stick_count; i++) {
        struct axis_pair pair = axes->sticks[i];
        struct point at = {steering(axes, pair.x), steering(axes, pair.y)};
        bool taken = (assigned >> pair.x | assigned >> pair.y) & 1;
        report_stick(axes, i, taken ? (struct point){0, 0} : at, node, devices);
    }
    report_pushes(axes, now, node, devices);
}
