#include <catchcourt/controls/controls.h>

#include "controls_touch.h"

#include <catchcourt/util/box.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/rotation.h>

static struct gesture move_mouse(struct controls *controls, struct point counts, micros now)
{
    /* A mouse that shakes on its tray must not take the circle from a finger. */
    if (controls->device == DEVICE_TOUCH && now - controls->last_touch < SECONDS(1))
        return (struct gesture){0};
    const struct layout *layout = controls->layout;
    float speed = UNITS_PER_COUNT * controls->options->mouse_speed;
    struct point move = rotation_apply(controls->options->mouse_rotation,
                                       (struct point){counts.x * speed, counts.y * speed}, 0, 0);
    controls_note_use(controls, DEVICE_MOUSE, now);
    controls->steered_by = DEVICE_MOUSE;
    controls->goal_kind = GOAL_NONE;
    controls->travel = (struct point){controls->travel.x + move.x, controls->travel.y + move.y};
    controls->cursor = box_hold((struct box){0, 0, layout->width, layout->height},
                                (struct point){controls->cursor.x + move.x * layout->unit,
                                               controls->cursor.y + move.y * layout->unit});
    return (struct gesture){.kind = GESTURE_POINT, .at = controls->cursor};
}

static struct gesture step(struct controls *controls, micros now)
{
    enum control_key direction = sticks_step(&controls->sticks, now);
    return (struct gesture){.kind = direction == CONTROL_NONE ? GESTURE_NONE : GESTURE_STEP,
                            .direction = direction};
}

static void steer_by_stick(struct controls *controls, enum device_kind device, micros now)
{
    controls_note_use(controls, device, now);
    controls->steered_by = device;
    controls->goal_kind = GOAL_NONE;
}

static struct gesture press_key(struct controls *controls, struct device_event event, micros now)
{
    if (controls->typing && event.character && event.down) {
        if (event.bounced)
            return (struct gesture){0};
        controls_note_use(controls, event.device_kind, now);
        return (struct gesture){.kind = GESTURE_LETTER, .letter = event.character};
    }
    /* A pad's erase button would be its only dead one. */
    if (event.key == CONTROL_ERASE && event.device_kind == DEVICE_STICK && !controls->typing)
        event.key = event.spare ? CONTROL_ACTION : CONTROL_NONE;
    if ((int)event.key < DIRECTION_COUNT) {
        sticks_key(&controls->sticks, event.device, event.key, event.down, now);
        if (event.down)
            steer_by_stick(controls, event.device_kind, now);
        return step(controls, now);
    }
    if (event.key == CONTROL_ACTION)
        controls->button_down = event.down;
    if (!event.down || event.bounced)
        return (struct gesture){0};

    controls_note_use(controls, event.device_kind, now);
    controls->reverse |= event.key == CONTROL_ACTION;
    if (event.key == CONTROL_ACTION || event.key == CONTROL_START)
        return (struct gesture){.kind = GESTURE_SELECT};
    return (struct gesture){.kind = event.key == CONTROL_ERASE ? GESTURE_ERASE : GESTURE_NONE};
}

/* Until one is used, or once the one in use has gone, the screen speaks to the likeliest. */
static void count_device(struct controls *controls, enum device_kind kind, int change)
{
    controls->present[kind] = MAX(controls->present[kind] + change, 0);
    controls->used &= change > 0 || controls->present[controls->device] > 0;
    for (enum device_kind each = 0; each <= DEVICE_TOUCH && !controls->used; each++)
        controls->device = controls->present[each] > 0 ? each : controls->device;
}

static void forget_device(struct controls *controls, int device, micros now)
{
    controls->button_down = false;
    controls->has_panel &= controls->panel != device;
    sticks_forget(&controls->sticks, device);
    for (int i = 0; i < FINGER_LIMIT; i++) {
        struct finger *finger = &controls->fingers.all[i];
        if (finger->down && finger->device == device)
            fingers_lift(&controls->fingers, finger, now);
    }
    for (int i = 0; i < ABSOLUTE_LIMIT; i++)
        controls->absolutes[i].known &= controls->absolutes[i].device != device;
}

struct gesture controls_input(struct controls *controls, struct device_event event, micros now)
{
    switch (event.kind) {
    case INPUT_ARRIVED:
        count_device(controls, event.device_kind, 1);
        break;
    case INPUT_GONE:
        forget_device(controls, event.device, now);
        count_device(controls, event.device_kind, -1);
        break;
    case INPUT_AXIS:
        break;
    case INPUT_MOTION:
        return move_mouse(controls, event.at, now);
    case INPUT_CLICK:
        controls_note_use(controls, DEVICE_MOUSE, now);
        controls->button_down = true;
        if (event.bounced)
            break;
        controls->reverse = true;
        return (struct gesture){.kind = GESTURE_PRESS, .at = controls->cursor};
    case INPUT_RELEASE:
        controls->button_down = false;
        break;
    case INPUT_ABSOLUTE:
        return controls_absolute(controls, event, now);
    case INPUT_TOUCH_DOWN:
    case INPUT_TOUCH_MOVE:
    case INPUT_TOUCH_UP:
        return controls_touch(controls, event, now);
    case INPUT_KEY:
        return press_key(controls, event, now);
    case INPUT_STICK:
        if (sticks_move(&controls->sticks, event.device, event.contact, event.at, now))
            steer_by_stick(controls, DEVICE_STICK, now);
        return step(controls, now);
    }
    return (struct gesture){0};
}

struct gesture controls_poll(struct controls *controls, micros now)
{
    struct gesture gesture = controls_poll_touch(controls, now);
    return gesture.kind != GESTURE_NONE ? gesture : step(controls, now);
}

static bool is_corner(const struct layout *layout, struct point at)
{
    float reach = 0.12F * fminf(layout->width, layout->height);
    return fminf(at.x, (float)layout->width - at.x) < reach &&
           fminf(at.y, (float)layout->height - at.y) < reach;
}

bool controls_in_corner(const struct controls *controls, micros now)
{
    for (const struct finger *finger = controls->fingers.all;
         finger < controls->fingers.all + FINGER_LIMIT; finger++) {
        if (finger->down && now - finger->landed < STUCK_AFTER &&
            is_corner(controls->layout, finger->at))
            return true;
    }
    struct point push = sticks_direction(&controls->sticks, now);
    return controls->button_down &&
           (controls->device == DEVICE_MOUSE ? is_corner(controls->layout, controls->cursor)
                                             : fminf(fabsf(push.x), fabsf(push.y)) > 0.5F);
}

void controls_drop_motion(struct controls *controls)
{
    controls->travel = (struct point){0, 0};
    controls->reverse = false;
    if (controls->goal_kind == GOAL_FOLLOW && !controls->fingers.steering)
        controls->goal_kind = GOAL_NONE;
}

void controls_begin_round(struct controls *controls)
{
    fingers_park_all(&controls->fingers);
    controls_drop_motion(controls);
    controls->second_button = (struct box){0};
    controls->landings = 0;
    controls->slid = 0;
    controls->steered_by = controls->device;
    if (controls->device != DEVICE_MOUSE)
        controls->goal_kind = GOAL_NONE;
}

void controls_pretend_device(struct controls *controls, enum device_kind device)
{
    controls->device = device;
}
