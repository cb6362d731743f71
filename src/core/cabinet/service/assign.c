/*
 * Asks for each control of each seat, and takes whatever is pushed. Since no control can be trusted
 * yet, waiting skips a question, and nothing changes unless one of the new controls confirms it.
 */
#include "service.h"

#include <stdio.h>

#define FIRST_QUESTION SECONDS(20)
#define EACH_QUESTION SECONDS(10)
#define SPRING_BACK MS(150) /* a stick that is let go may overshoot */

enum { LEFT_BUTTON = 0x110 }; /* evdev's code */
enum { CONFIRMING = SEAT_COUNT * ASSIGNED_CONTROLS };

static const enum control_key questions[ASSIGNED_CONTROLS] = {
    CONTROL_UP,     CONTROL_DOWN,  CONTROL_LEFT, CONTROL_RIGHT,
    CONTROL_ACTION, CONTROL_START, CONTROL_COIN, CONTROL_SERVICE};

struct assigning {
    struct assignment answers;
    char names[CONFIRMING][32]; /* by step */
    int step;
    micros asked, released;
    struct source last, held; /* the last answer; and the same, until it is let go */
};

static struct source *answer_to(struct assigning *assigning, int step)
{
    return &assigning->answers.seats[step / ASSIGNED_CONTROLS][questions[step % ASSIGNED_CONTROLS]];
}

/* The first seat's action; or failing that, the first answer. */
static int confirming_step(const struct assigning *assigning)
{
    int first = 0;
    while (first < CONFIRMING && !assigning->names[first][0])
        first++;
    return assigning->names[CONTROL_ACTION][0] ? CONTROL_ACTION : first;
}

static micros time_left(const struct view *view, const struct assigning *assigning)
{
    return assigning->asked + (assigning->step == 0 ? FIRST_QUESTION : EACH_QUESTION) - view->now;
}

static void enter(struct cabinet *cabinet, void *state)
{
    micros now = cabinet_view(cabinet)->now;
    *(struct assigning *)state = (struct assigning){.asked = now, .released = now};
}

/* To attract, not the menu: there are ways here that pass no PIN. */
static void skip(struct cabinet *cabinet, struct assigning *assigning)
{
    if (assigning->step == 0 || assigning->step == CONFIRMING)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else
        assigning->step += assigning->step == ASSIGNED_CONTROLS ? ASSIGNED_CONTROLS : 1;
    assigning->asked = cabinet_view(cabinet)->now;
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct assigning *assigning = state;
    if (time_left(cabinet_view(cabinet), assigning) <= 0) {
        assigning->held.code = 0; /* it may be stuck */
        skip(cabinet, assigning);
    }
}

static void take_answer(struct cabinet *cabinet, struct assigning *assigning,
                        struct device_event event)
{
    bool is_axis = event.kind == INPUT_AXIS;
    snprintf(assigning->names[assigning->step], sizeof *assigning->names, "%s%s",
             event.name ? event.name : "unnamed",
             !is_axis                ? ""
             : event.source.code % 2 ? " +"
                                     : " -");
    *answer_to(assigning, assigning->step) = event.source;
    cabinet_sound(cabinet, SOUND_CATCH, assigning->step++);
    assigning->asked = cabinet_view(cabinet)->now;
}

static void take_input(struct cabinet *cabinet, void *state, struct device_event event)
{
    struct assigning *assigning = state;
    micros now = cabinet_view(cabinet)->now;
    if (!event.down && source_same(event.source, assigning->last)) {
        assigning->held.code = 0;
        assigning->released = now;
    }
    /* One coin may be several pulses, which are one answer. */
    bool springs = event.kind == INPUT_AXIS || source_same(event.source, assigning->last);
    if (!event.down || event.bounced || !event.source.code || assigning->held.code ||
        (springs && now - assigning->released < SPRING_BACK) || !cabinet_is_listening(cabinet))
        return;
    /* Stray clicks must not turn a mouse's own button into a direction. */
    if (event.source.code == LEFT_BUTTON && assigning->step < DIRECTION_COUNT)
        return;
    assigning->held = assigning->last = event.source;
    if (assigning->step < CONFIRMING) {
        if (assignment_find(&assigning->answers, event.source) == CONTROL_NONE)
            take_answer(cabinet, assigning, event);
        else
            skip(cabinet, assigning);
    } else if (source_same(event.source, *answer_to(assigning, confirming_step(assigning)))) {
        cabinet_request(
            cabinet, (struct request){.kind = REQUEST_ASSIGN, .assignment = &assigning->answers});
        cabinet_sound(cabinet, SOUND_SELECT, 0);
        cabinet_go(cabinet, SCREEN_ATTRACT);
    }
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture.kind == GESTURE_PRESS)
        menu_gesture(cabinet, gesture);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct assigning *assigning = state;
    bool confirming = assigning->step == CONFIRMING;
    int step = confirming ? confirming_step(assigning) : assigning->step;
    int seat = step / ASSIGNED_CONTROLS, asked = step % ASSIGNED_CONTROLS;
    const char *control = service_control_name(view, questions[asked]);
    struct wording note,
        heading = confirming
                      ? phrase_with(view, MENU_KEEP, control)
                      : phrase_with_two(view, MENU_PUSH, decimal_whole(seat + 1).text, control);
    snprintf(note.text, sizeof note.text, "%.8s   %s",
             service_seconds(time_left(view, assigning)).text,
             step == 0 || confirming
                 ? ""
                 : phrase(view, step == ASSIGNED_CONTROLS ? MENU_NO_SECOND : MENU_SKIP));
    menu_set_heading(page, heading.text, note.text);
    page->hides_focus = true;
    for (int row = 0; row < ASSIGNED_CONTROLS; row++) {
        int each = seat * ASSIGNED_CONTROLS + row;
        menu_add_figure(page, service_control_name(view, questions[row]),
                        assigning->names[each][0] || each >= assigning->step
                            ? assigning->names[each]
                            : phrase(view, MENU_NONE),
                        row == asked);
    }
}

const struct screen assign_screen = {
    .name = "assign",
    .state_size = sizeof(struct assigning),
    .deaf_for = FLASH_GAP,
    .owns_keys = true,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .raw_input = take_input,
    .compose = compose,
};
