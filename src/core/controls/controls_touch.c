#include "controls_touch.h"

#include <stddef.h>

/* In court units. */
#define JITTER 4.0F
#define COURT_EDGE_SLACK 8.0F
#define SHORTEST_SLIDE 40.0F

/* libinput may hold a press back for 50 ms, so a panel too can move before it is pressed. */
#define HOVER_AFTER MS(100)
#define MOVEMENT_ENDS_AFTER MS(500)

static void update_steering(struct controls *controls, micros now)
{
    const struct layout *layout = controls->layout;
    bool follow = controls->options->touch == TOUCH_FOLLOW;
    struct box zone = follow ? layout->court : (struct box){0, 0, layout->width, layout->height};
    fingers_choose_steering(&controls->fingers, box_inset(zone, -COURT_EDGE_SLACK * layout->unit),
                            now);
    /* A finger that lies still leaves the steering to any other device that takes it. */
    const struct finger *finger = controls->fingers.steering;
    if (finger && follow && controls->device == DEVICE_TOUCH) {
        controls->steered_by = DEVICE_TOUCH;
        controls->goal_kind = GOAL_FOLLOW;
        controls->goal = finger->at;
    }
}

static struct gesture land(struct controls *controls, struct finger *finger, micros now)
{
    controls_note_use(controls, DEVICE_TOUCH, now);
    controls->panel = finger->device;
    controls->has_panel = true;
    finger->on_button = box_contains(controls->layout->cells[controls->button].box, finger->at) ||
                        box_contains(controls->second_button, finger->at);
    controls->reverse |= finger->on_button || controls->fingers.steering;
    update_steering(controls, now);
    controls->landings += finger == controls->fingers.steering;
    return (struct gesture){.kind = GESTURE_PRESS, .at = finger->at};
}

static void slide(struct controls *controls, struct finger *finger, struct point to, micros now)
{
    float unit = controls->layout->unit;
    struct point from = finger->at;
    if (finger_move(finger, to, JITTER * unit, now) && finger->believed)
        controls_note_use(controls, DEVICE_TOUCH, now);
    update_steering(controls, now);
    if (finger == controls->fingers.steering)
        controls->slid += hypotf(to.x - from.x, to.y - from.y) / unit;
    if (controls->options->touch == TOUCH_DRAG && finger == controls->fingers.steering) {
        controls->steered_by = DEVICE_TOUCH;
        controls->goal_kind = GOAL_NONE;
        controls->travel.x += (to.x - from.x) / unit;
        controls->travel.y += (to.y - from.y) / unit;
    }
}

struct gesture controls_touch(struct controls *controls, struct device_event event, micros now)
{
    struct fingers *fingers = &controls->fingers;
    struct finger *finger = fingers_find(fingers, event.device, event.contact);
    if (event.kind == INPUT_TOUCH_UP) {
        if (finger)
            fingers_lift(fingers, finger, now);
    } else if (controls->raw && event.kind == INPUT_TOUCH_DOWN) {
        controls_note_use(controls, DEVICE_TOUCH, now);
        return (struct gesture){.kind = GESTURE_RAW_TOUCH, .at = event.at};
    } else if (controls_to_picture(controls, &event.at, true)) {
        if (event.kind == INPUT_TOUCH_DOWN) {
            finger = fingers_land(fingers, event.device, event.contact, event.at, now);
            if (finger->believed)
                return land(controls, finger, now);
        } else if (finger) {
            slide(controls, finger, event.at, now);
        }
    }
    return (struct gesture){0};
}

struct gesture controls_poll_touch(struct controls *controls, micros now)
{
    struct finger *finger = fingers_believe(&controls->fingers, now);
    if (finger)
        return land(controls, finger, now);
    update_steering(controls, now);
    return (struct gesture){0};
}

void controls_set_second_button(struct controls *controls, struct box button)
{
    controls->second_button = button;
}

bool controls_has_slid(const struct controls *controls)
{
    return controls->slid >= SHORTEST_SLIDE * fmaxf((float)controls->landings, 1);
}

void controls_keep_panel(struct controls *controls, bool keep)
{
    if (keep && !controls->keeps_panel)
        controls->has_panel &= controls->device == DEVICE_TOUCH;
    controls->keeps_panel = keep;
}

static bool hovers(const struct controls *controls, const struct absolute_pointer *pointer)
{
    enum absolute_style style = controls->options->absolute_pointer;
    return style == ABSOLUTE_AUTO ? pointer->hovers : style == ABSOLUTE_HOVER;
}

bool controls_is_other_panel(const struct controls *controls, struct device_event event)
{
    if (!controls->keeps_panel || !controls->has_panel || controls->panel == event.device)
        return false;
    if (event.kind != INPUT_ABSOLUTE)
        return event.kind == INPUT_TOUCH_DOWN || event.kind == INPUT_TOUCH_MOVE;

    /* With no button down, it is still watched to see if it is a mouse. */
    struct absolute_pointer pointer = {0};
    for (int i = 0; i < ABSOLUTE_LIMIT; i++) {
        if (controls->absolutes[i].known && controls->absolutes[i].device == event.device)
            pointer = controls->absolutes[i];
    }
    pointer.hovers |= event.hovers;
    return event.down && !hovers(controls, &pointer);
}

static struct absolute_pointer *find_absolute(struct controls *controls, int device)
{
    struct absolute_pointer *spare = controls->absolutes;
    for (struct absolute_pointer *each = spare; each < controls->absolutes + ABSOLUTE_LIMIT;
         each++) {
        if (each->known && each->device == device)
            return each;
        if (!each->known)
            spare = each;
    }
    *spare = (struct absolute_pointer){
        .device = device, .known = true, .released = -SECONDS(1), .last_moved = -SECONDS(1)};
    return spare;
}

static struct gesture hover(struct controls *controls, struct device_event event, bool pressed,
                            micros now)
{
    if (!controls_to_picture(controls, &event.at, false))
        return (struct gesture){0};
    controls_note_use(controls, DEVICE_MOUSE, now);
    controls->steered_by = DEVICE_MOUSE;
    controls->goal_kind = GOAL_JUMP;
    controls->goal = controls->cursor = event.at;
    controls->reverse |= pressed;
    controls->button_down = event.down;
    return (struct gesture){.kind = pressed ? GESTURE_PRESS : GESTURE_POINT, .at = event.at};
}

static void watch_for_hovering(struct absolute_pointer *pointer, struct device_event event,
                               micros now)
{
    pointer->hovers |= event.hovers;
    if (pointer->down) {
        pointer->released = now;
        pointer->last_moved = now - MOVEMENT_ENDS_AFTER;
    } else if (event.moved && !event.down) {
        /* A finger that lifts may trail a few positions, which begin nothing. */
        bool began_as_it_lifted = pointer->moving_since - pointer->released <= HOVER_AFTER;
        if (began_as_it_lifted || now - pointer->last_moved >= MOVEMENT_ENDS_AFTER)
            pointer->moving_since = now;
        pointer->last_moved = now;
        pointer->hovers |= now - pointer->moving_since > HOVER_AFTER;
    }
}

struct gesture controls_absolute(struct controls *controls, struct device_event event, micros now)
{
    struct absolute_pointer *pointer = find_absolute(controls, event.device);
    bool was_down = pointer->down;
    watch_for_hovering(pointer, event, now);
    pointer->down = event.down;
    if (hovers(controls, pointer))
        return hover(controls, event, event.down && !was_down, now);

    /* The button may come before the position, so a finger lands only when its place is sure. */
    struct gesture gesture = {0};
    if (pointer->touching) {
        event.kind = INPUT_TOUCH_MOVE;
        controls_touch(controls, event, now);
    } else if (event.down ? event.moved || now - pointer->last_moved <= HOVER_AFTER : was_down) {
        event.kind = INPUT_TOUCH_DOWN;
        gesture = controls_touch(controls, event, now);
        pointer->touching = true;
    }
    if (!event.down) {
        event.kind = INPUT_TOUCH_UP;
        controls_touch(controls, event, now);
        pointer->touching = false;
    }
    return gesture;
}
