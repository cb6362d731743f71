/* Takes in the time and the events, and decides which of them a screen hears. */
#include "cabinet_state.h"

#include <catchcourt/util/numbers.h>

/* A longer gap between two advances is a stall. A round then waits a moment, or counts down. */
#define STALL MS(250)
#define LONG_STALL SECONDS(1)
#define SHORT_HOLD MS(300)
#define COUNTED_HOLD MS(1800)

/* A button that is held this long, soon after the start, opens the screen that assigns them. */
#define ASSIGN_HOLD SECONDS(10)
#define ASSIGN_HOLD_OFFERED SECONDS(60)

/* Longer than the gap between the taps of someone who has not noticed that the round is over. */
#define PAUSE MS(700)

#define PRACTICE_IDLE SECONDS(60)
#define LONGEST_PRACTICE SECONDS(600)

enum { COIN_PITCH = 7 };

void cabinet_hold(struct cabinet *cabinet)
{
    cabinet->view.resume_at = cabinet->view.now + COUNTED_HOLD;
}

void cabinet_hide(struct cabinet *cabinet)
{
    cabinet->visible = false;
    cabinet_hold(cabinet);
}

static bool is_past_deaf_time(const struct cabinet *cabinet)
{
    const struct screen *screen = cabinet_screens[cabinet->screen];
    const struct view *view = &cabinet->view;
    return cabinet->visible &&
           view_screen_age(view) >=
               (screen->deaf_longer ? screen->deaf_longer(view) : screen->deaf_for);
}

bool cabinet_is_listening(const struct cabinet *cabinet)
{
    return is_past_deaf_time(cabinet) && !cabinet->view.awaits_pause;
}

static void deliver(struct cabinet *cabinet, struct gesture gesture)
{
    const struct screen *screen = cabinet_screens[cabinet->screen];
    bool heard = gesture.kind == GESTURE_POINT ? cabinet->visible
                 : gesture_is_push(gesture)    ? cabinet_is_listening(cabinet)
                                               : is_past_deaf_time(cabinet);
    if (gesture_is_push(gesture))
        cabinet->last_push = cabinet->view.now;
    /* Whoever types a name has seen the screen. */
    cabinet->view.awaits_pause &= !(heard && gesture.kind == GESTURE_LETTER);
    if (!heard || gesture.kind == GESTURE_NONE)
        return;
    if (screen->gesture)
        screen->gesture(cabinet, cabinet->states[cabinet->screen], gesture);
    else if (screen->compose)
        menu_gesture(cabinet, gesture);
}

/* Only between rounds, so that each is a practice from its start to its end, or not at all. */
static void end_forgotten_practice(struct cabinet *cabinet)
{
    const struct view *view = &cabinet->view;
    enum screen_name screen = cabinet->screen;
    bool after_round = screen == SCREEN_TABLE || screen == SCREEN_VERDICT;
    if (view->practice && (after_round || screen == SCREEN_ATTRACT || screen == SCREEN_BLANK) &&
        (view->now - controls_last_activity(view->controls) > PRACTICE_IDLE ||
         view->now - view->practice_since > LONGEST_PRACTICE)) {
        cabinet_set_practice(cabinet, false);
        if (after_round)
            cabinet_go(cabinet, SCREEN_ATTRACT);
    }
}

void cabinet_advance(struct cabinet *cabinet, micros now)
{
    struct view *view = &cabinet->view;
    micros gap = MAX(now - view->outside_time, 0);
    view->outside_time += gap;
    if (!cabinet->visible)
        return;
    if (gap > STALL) {
        micros hold = gap > LONG_STALL ? COUNTED_HOLD : SHORT_HOLD;
        view->resume_at = MAX(view->resume_at, view->now + hold);
    } else {
        view->now += gap;
    }
    if (cabinet->held.code && view->now - cabinet->held_since >= ASSIGN_HOLD) {
        cabinet->held.code = 0;
        cabinet_interrupt(cabinet, SCREEN_ASSIGN);
    }
    end_forgotten_practice(cabinet);
    if (is_past_deaf_time(cabinet) && view->now - cabinet->last_push >= PAUSE)
        view->awaits_pause = false;
    deliver(cabinet, controls_poll(cabinet->controls, view->now));
    if (cabinet_screens[cabinet->screen]->seated)
        seats_poll(cabinet->seats, view->now);
    if (cabinet_screens[cabinet->screen]->advance)
        cabinet_screens[cabinet->screen]->advance(cabinet, cabinet->states[cabinet->screen]);
}

/* A button that the operator has assigned is taken to be locked away, and needs no PIN. */
static enum screen_name screen_for_service_key(const struct cabinet *cabinet, struct source source)
{
    const struct cabinet_options *options = &cabinet->view.options;
    bool trusted = !options->pin[0] || cabinet_screens[cabinet->screen]->for_operator ||
                   assignment_find(&options->assignment, source) == CONTROL_SERVICE;
    if (cabinet->screen == SCREEN_SERVICE || (cabinet->screen == SCREEN_PIN && !trusted))
        return SCREEN_ATTRACT;
    return trusted ? SCREEN_SERVICE : SCREEN_PIN;
}

/* The coin and service keys work on every screen, and a coin counts even while there is none. */
static void take_key(struct cabinet *cabinet, enum control_key key, struct source source)
{
    if (key == CONTROL_COIN && cabinet->view.options.coins_per_play > 0) {
        cabinet_count_coins(cabinet, 1);
        cabinet_sound(cabinet, SOUND_SELECT, COIN_PITCH);
        if (cabinet->screen == SCREEN_BLANK)
            cabinet_go(cabinet, SCREEN_ATTRACT);
    } else if (key == CONTROL_SERVICE && view_screen_age(&cabinet->view) >= FLASH_GAP) {
        cabinet_interrupt(cabinet, screen_for_service_key(cabinet, source));
    }
}

static void watch_for_hold(struct cabinet *cabinet, struct device_event event)
{
    const struct view *view = &cabinet->view;
    bool offered = view->now < ASSIGN_HOLD_OFFERED && !view->options.pin[0] &&
                   assignment_is_empty(&view->options.assignment) &&
                   cabinet->screen != SCREEN_ASSIGN;
    if (event.kind == INPUT_KEY && event.down && (int)event.key >= DIRECTION_COUNT && offered) {
        cabinet->held = event.source;
        cabinet->held_since = view->now;
    } else if (event.kind == INPUT_GONE || source_same(event.source, cabinet->held)) {
        cabinet->held.code = 0;
    }
}

/* From the start of a round to the end of the visit, a touch on another monitor is a bystander's.
 */
static void watch_for_visit(struct cabinet *cabinet)
{
    const struct screen *screen = cabinet_screens[cabinet->screen];
    if (cabinet->screen == SCREEN_ROUND || screen->seated)
        controls_keep_panel(cabinet->controls, true);
    else if (cabinet->screen == SCREEN_ATTRACT || cabinet->screen == SCREEN_BLANK ||
             cabinet->screen == SCREEN_PIN || screen->for_operator || screen->raw_touch)
        controls_keep_panel(cabinet->controls, false);
}

void cabinet_input(struct cabinet *cabinet, struct device_event event, micros now)
{
    cabinet_advance(cabinet, now);
    watch_for_visit(cabinet);
    if (controls_is_other_panel(cabinet->controls, event))
        return;
    watch_for_hold(cabinet, event);
    const struct screen *screen = cabinet_screens[cabinet->screen];
    void *state = cabinet->states[cabinet->screen];
    if (screen->seated) {
        event = seats_translate(cabinet->seats, event);
        seats_input(cabinet->seats, event, cabinet->view.now);
    }
    cabinet->view.latest_event = event;
    deliver(cabinet, controls_input(cabinet->controls, event, cabinet->view.now));
    if (screen->raw_input)
        screen->raw_input(cabinet, state, event);
    if (event.kind == INPUT_KEY && event.down && !event.bounced && !screen->owns_keys)
        take_key(cabinet, event.key, event.source);
}
