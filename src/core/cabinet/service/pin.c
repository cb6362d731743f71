/* The PIN that guards the service menu. Each wrong try doubles the wait before the next. */
#include "keypad.h"

#include <catchcourt/util/numbers.h>

#include <string.h>

enum { MOST_DOUBLINGS = 9 };

struct pin {
    struct keypad keypad;
    int wrong_tries;
    micros locked_until;
};

static void enter(struct cabinet *cabinet, void *state)
{
    keypad_begin(cabinet, &((struct pin *)state)->keypad);
}

/* The wait runs on outside time: the cabinet's own may stand still. */
static micros wait_left(const struct view *view, const struct pin *pin)
{
    return pin->locked_until - view->outside_time;
}

static void try_pin(struct cabinet *cabinet, struct pin *pin)
{
    const struct view *view = cabinet_view(cabinet);
    if (strcmp(pin->keypad.typed, view->options.pin) == 0) {
        pin->wrong_tries = 0;
        cabinet_go(cabinet, view->after_pin);
        return;
    }
    pin->wrong_tries = MIN(pin->wrong_tries + 1, MOST_DOUBLINGS);
    pin->locked_until = view->outside_time + SECONDS(1 << pin->wrong_tries);
    pin->keypad.typed[0] = '\0';
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct pin *pin = state;
    const struct view *view = cabinet_view(cabinet);
    enum keypad_outcome outcome =
        keypad_take(view, &pin->keypad, gesture, wait_left(view, pin) > 0);
    if (outcome == KEYPAD_LEFT)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else if (outcome == KEYPAD_DONE)
        try_pin(cabinet, pin);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct pin *pin = state;
    micros wait = wait_left(view, pin);
    keypad_compose(
        &pin->keypad, phrase(view, MENU_PIN),
        wait > 0 ? phrase_with(view, MENU_WRONG_PIN, service_seconds(wait).text).text : "", page);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    keypad_draw(view, &((const struct pin *)state)->keypad, scene);
}

const struct screen pin_screen = {
    .name = "pin",
    .state_size = sizeof(struct pin),
    .deaf_for = FLASH_GAP,
    .typing = true,
    .enter = enter,
    .advance = keypad_time_out,
    .gesture = gesture,
    .draw = draw,
    .compose = compose,
};
