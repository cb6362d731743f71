/* The PIN that guards the service menu. Each wrong try doubles the wait before the next. */
#include "../grid.h"
#include "service.h"

#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <string.h>

#define KEYS "123456789<0>"
#define LONGEST_STAY SECONDS(45)

enum { COLUMNS = 3, ROWS = 4, MOST_DOUBLINGS = 9 };

struct pin {
    char typed[PIN_DIGITS + 1];
    int focus; /* a key of the grid */
    int wrong_tries;
    micros locked_until;
};

static struct grid keypad(const struct view *view)
{
    return (struct grid){.box =
                             box_columns(box_rows(view->layout.court, 0.24F, 0.97F), 0.16F, 0.84F),
                         .columns = COLUMNS,
                         .rows = ROWS};
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct pin *pin = state;
    pin->typed[0] = '\0';
    pin->focus = 0;
    controls_place_cursor(cabinet_controls(cabinet),
                          box_point(cabinet_view(cabinet)->layout.court, 0.5F, 0.22F));
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_idle_too_long(view) || view_screen_age(view) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

/* The wait runs on outside time: the cabinet's own may stand still. */
static micros wait_left(const struct view *view, const struct pin *pin)
{
    return pin->locked_until - view->outside_time;
}

static void try_pin(struct cabinet *cabinet, struct pin *pin)
{
    const struct view *view = cabinet_view(cabinet);
    if (strcmp(pin->typed, view->options.pin) == 0) {
        pin->wrong_tries = 0;
        cabinet_go(cabinet, SCREEN_SERVICE);
        return;
    }
    pin->wrong_tries = MIN(pin->wrong_tries + 1, MOST_DOUBLINGS);
    pin->locked_until = view->outside_time + SECONDS(1 << pin->wrong_tries);
    pin->typed[0] = '\0';
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct pin *pin = state;
    const struct view *view = cabinet_view(cabinet);
    size_t length = strlen(pin->typed);
    bool pushed = grid_choose(keypad(view), gesture, &pin->focus);
    char key = KEYS[pin->focus];
    if ((pushed && key == '<' && length == 0) ||
        (gesture.kind == GESTURE_PRESS &&
         box_contains(view->layout.cells[CELL_BUTTON].box, gesture.at)))
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else if (!pushed || wait_left(view, pin) > 0)
        return;
    else if (key == '<')
        pin->typed[length - 1] = '\0';
    else if (key == '>' && length > 0)
        try_pin(cabinet, pin);
    else if (key != '>' && length < PIN_DIGITS)
        snprintf(pin->typed + length, 2, "%c", key);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct pin *pin = state;
    const struct layout *layout = &view->layout;
    int length = (int)strlen(pin->typed);
    for (int i = 0; i < length; i++)
        scene_disc(scene,
                   box_point(layout->court, 0.5F + 0.05F * (float)(2 * i + 1 - length), 0.12F),
                   10 * layout->unit, COURT_INK);
    if (wait_left(view, pin) > 0)
        scene_text(scene, box_columns(box_rows(layout->court, 0.05F, 0.19F), 0.05F, 0.95F),
                   ALIGN_CENTRE, COURT_HIGHLIGHT, "WRONG. WAIT %d",
                   (int)(wait_left(view, pin) / SECONDS(1)) + 1);
    for (int key = 0; key < COLUMNS * ROWS; key++)
        draw_key(scene, grid_box(keypad(view), key), KEYS[key],
                 key == pin->focus && view_device(view) != DEVICE_TOUCH);
    service_draw_frame(view, &(struct menu){.focus = NO_CHOICE}, scene, "PIN", NULL);
}

const struct screen pin_screen = {
    .name = "pin",
    .state_size = sizeof(struct pin),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
