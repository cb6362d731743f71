#include "controls_state.h"

#include <catchcourt/util/rotation.h>

#include <stdlib.h>

#define OFF_PANEL_SLACK 0.05F

struct controls *controls_create(const struct cabinet_options *options, const struct layout *layout)
{
    struct controls *controls = malloc(sizeof *controls);
    if (controls) {
        *controls = (struct controls){.options = options, .layout = layout};
        controls_reset(controls, CELL_BUTTON);
    }
    return controls;
}

void controls_reset(struct controls *controls, enum cell_name button)
{
    *controls = (struct controls){
        .options = controls->options, .layout = controls->layout, .button = button};
    sticks_init(&controls->sticks);
}

void controls_destroy(struct controls *controls)
{
    free(controls);
}

void controls_note_use(struct controls *controls, enum device_kind device, micros now)
{
    controls->device = device;
    controls->used = true;
    controls->last_activity = now;
    if (device == DEVICE_TOUCH)
        controls->last_touch = now;
}

bool controls_to_picture(const struct controls *controls, struct point *at, bool touch)
{
    const struct layout *layout = controls->layout;
    struct box panel = {0, 0, 1, 1};
    if (touch && controls->options->calibration.set)
        *at = calibration_apply(&controls->options->calibration, *at);
    else if (touch && controls->options->touch_rotation != ROTATION_AUTO)
        *at = rotation_apply(controls->options->touch_rotation, *at, 1, 1);
    if (!box_contains(box_inset(panel, -OFF_PANEL_SLACK), *at))
        return false;
    *at = rotation_apply(rotation_undone(layout->rotation), box_hold(panel, *at), 1, 1);
    *at = (struct point){at->x * (float)layout->width, at->y * (float)layout->height};
    return true;
}

enum device_kind controls_device(const struct controls *controls)
{
    return controls->device;
}

enum device_kind controls_steered_by(const struct controls *controls)
{
    return controls->steered_by;
}

micros controls_last_activity(const struct controls *controls)
{
    return controls->last_activity;
}

struct point controls_cursor(const struct controls *controls)
{
    return controls->cursor;
}

void controls_place_cursor(struct controls *controls, struct point at)
{
    controls->cursor = at;
}

void controls_set_raw(struct controls *controls, bool raw)
{
    controls->raw = raw;
}

void controls_set_typing(struct controls *controls, bool typing)
{
    controls->typing = typing;
}

struct point controls_lean(const struct controls *controls, micros now)
{
    return sticks_direction(&controls->sticks, now);
}

int controls_fingers(const struct controls *controls, struct point places[FINGER_LIMIT])
{
    int count = 0;
    for (int i = 0; i < FINGER_LIMIT; i++) {
        if (controls->fingers.all[i].down)
            places[count++] = controls->fingers.all[i].at;
    }
    return count;
}
