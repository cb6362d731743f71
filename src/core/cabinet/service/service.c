#include "service.h"

#include <stdio.h>

/* Longer than a player's, since an operator may be reading a manual. */
#define OPERATOR_IDLE SECONDS(120)
#define LONGEST_STAY SECONDS(600)

void service_time_out(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_idle_time(view) > OPERATOR_IDLE || view_screen_age(view) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

void service_edit(struct cabinet *cabinet, struct request request)
{
    cabinet_request_edit(cabinet, request);
    cabinet_go(cabinet, SCREEN_OUTCOME);
}

bool service_clock_is_locked(const struct view *view)
{
    const struct standings *standings = &view->standings;
    return !view->options.pin[0] && !view_may_set_pin(view) &&
           (standings->contest.in_attract || standings->next_contest.phase == CONTEST_SOON);
}

void service_set_number(struct cabinet *cabinet, const char *section, const char *key, int value)
{
    struct setting_change change = {.section = section, .key = key};
    snprintf(change.value, sizeof change.value, "%d", value);
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SETTING, .setting = change});
}

void service_add_link(const struct view *view, struct menu_page *page, enum phrase label,
                      enum screen_name screen)
{
    menu_add(page, phrase(view, label), "", (struct menu_action){.opens = screen});
}

struct wording service_seconds(micros left)
{
    struct wording seconds;
    snprintf(seconds.text, sizeof seconds.text, "%d s", (int)((left - 1) / SECONDS(1)) + 1);
    return seconds;
}

const char *service_control_name(const struct view *view, enum control_key control)
{
    static const enum phrase names[CONTROL_NONE + 1] = {
        [CONTROL_LEFT] = MENU_LEFT,     [CONTROL_RIGHT] = MENU_RIGHT,
        [CONTROL_UP] = MENU_UP,         [CONTROL_DOWN] = MENU_DOWN,
        [CONTROL_ACTION] = MENU_ACTION, [CONTROL_START] = MENU_START,
        [CONTROL_COIN] = MENU_COIN,     [CONTROL_SERVICE] = MENU_SERVICE_KEY,
        [CONTROL_ERASE] = MENU_ERASE,   [CONTROL_NONE] = MENU_UNUSED_KEY};
    return phrase(view, names[control]);
}
