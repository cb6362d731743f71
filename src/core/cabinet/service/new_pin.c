/* Sets the first PIN, which is typed twice. When it is too late for that, it says what to do. */
#include "keypad.h"

#include <stdio.h>
#include <string.h>

struct new_pin {
    bool in_time;
    struct keypad keypad;
    char first[PIN_DIGITS + 1]; /* empty until it has been typed once */
    enum phrase words;
};

static void enter(struct cabinet *cabinet, void *state)
{
    struct new_pin *page = state;
    *page = (struct new_pin){.in_time = view_may_set_pin(cabinet_view(cabinet)),
                             .words = MENU_CHOOSE_PIN};
    if (page->in_time)
        keypad_begin(cabinet, &page->keypad);
}

static void take_pin(struct cabinet *cabinet, struct new_pin *page)
{
    const char *typed = page->keypad.typed;
    if (strcmp(typed, page->first) == 0) {
        struct setting_change change = {.section = "operator", .key = "pin"};
        snprintf(change.value, sizeof change.value, "%s", typed);
        cabinet_request(cabinet, (struct request){.kind = REQUEST_SETTING, .setting = change});
        cabinet_go(cabinet, SCREEN_SERVICE);
        return;
    }
    bool good = !page->first[0] && strlen(typed) >= FEWEST_PIN_DIGITS;
    page->words = good ? MENU_ONCE_MORE : page->first[0] ? MENU_PINS_DIFFER : MENU_PIN_TOO_SHORT;
    snprintf(page->first, sizeof page->first, "%s", good ? typed : "");
    page->keypad = (struct keypad){0};
    cabinet_sound(cabinet, good ? SOUND_SELECT : SOUND_REFUSE, 0);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct new_pin *page = state;
    const struct view *view = cabinet_view(cabinet);
    enum keypad_outcome outcome = KEYPAD_GOES_ON;
    if (page->in_time)
        outcome = keypad_take(view, &page->keypad, gesture, false);
    else
        menu_gesture(cabinet, gesture);

    /* Not to the menu, since a touch in a corner leads here too. */
    if (outcome == KEYPAD_LEFT)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else if (outcome == KEYPAD_DONE)
        take_pin(cabinet, page);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct new_pin *pin = state;
    if (pin->in_time) {
        keypad_compose(&pin->keypad, phrase(view, MENU_SET_PIN), phrase(view, pin->words), page);
        return;
    }
    menu_set_heading(page, phrase(view, MENU_SET_PIN), "");
    menu_add_text(page, phrase(view, MENU_SWITCH_OFF));
    menu_add_text(page, phrase(view, MENU_HOLD_A_CORNER));
    menu_add_text(page, "");
    menu_add_text(page, phrase(view, MENU_PIN_IN_FILE));
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct new_pin *pin = state;
    if (pin->in_time)
        keypad_draw(view, &pin->keypad, scene);
}

const struct screen new_pin_screen = {
    .name = "new pin",
    .state_size = sizeof(struct new_pin),
    .deaf_for = FLASH_GAP,
    .typing = true,
    .enter = enter,
    .advance = keypad_time_out,
    .gesture = gesture,
    .draw = draw,
    .compose = compose,
};
