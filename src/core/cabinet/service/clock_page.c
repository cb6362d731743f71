/* Sets the local date and time, on five dials. */
#include "service.h"

#include <catchcourt/util/numbers.h>

#include <stdio.h>

enum part { YEAR, MONTH, DAY, HOUR, MINUTE, PART_COUNT };
enum { FIRST_YEAR = 2026, LAST_YEAR = 2099 };

struct clock_page {
    struct wall_clock chosen;
    bool changed; /* if not, the clock runs on, and is only confirmed */
};

/* Each part goes round by itself, as on an alarm clock. */
static void step(struct wall_clock *clock, enum part part, int by)
{
    int hour = clock->minute / 60, minute = clock->minute % 60;
    clock->year = CLAMP(clock->year + by * (part == YEAR), FIRST_YEAR, LAST_YEAR);
    clock->month = (clock->month + 11 + by * (part == MONTH)) % 12 + 1;
    int days = wall_clock_days_in_month(*clock);
    clock->day = (MIN(clock->day, days) + days - 1 + by * (part == DAY)) % days + 1;
    clock->minute =
        (hour + 24 + by * (part == HOUR)) % 24 * 60 + (minute + 60 + by * (part == MINUTE)) % 60;
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct clock_page *page = state;
    page->chosen = cabinet_view(cabinet)->wall_clock;
    page->changed = cabinet_view(cabinet)->standings.clock_is_wrong;
    step(&page->chosen, YEAR, 0); /* a flat battery may leave it at 1970 */
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    static const enum phrase labels[] = {MENU_YEAR, MENU_MONTH, MENU_DAY, MENU_HOUR, MENU_MINUTE};
    const struct clock_page *clock = state;
    struct wall_clock at = clock->changed ? clock->chosen : view->wall_clock;
    const int values[] = {at.year, at.month, at.day, at.minute / 60, at.minute % 60};
    menu_set_heading(page, phrase(view, MENU_SET_CLOCK), weekday_phrase(view, at).text);
    for (enum part part = 0; part < PART_COUNT; part++) {
        char value[16];
        snprintf(value, sizeof value, "%02d", values[part]);
        menu_add_dial(page, phrase(view, labels[part]), value, (int)part);
    }
    menu_set_next(page, phrase(view, clock->changed ? MENU_SAVE : MENU_CLOCK_IS_RIGHT),
                  (struct menu_action){.id = PART_COUNT});
}

static void choose(struct cabinet *cabinet, void *state, struct menu_action action)
{
    struct clock_page *page = state;
    if (action.id < PART_COUNT) {
        if (!page->changed)
            page->chosen = cabinet_view(cabinet)->wall_clock;
        step(&page->chosen, action.id, action.turn);
        page->changed = true;
        return;
    }
    cabinet_request(
        cabinet, (struct request){.kind = page->changed ? REQUEST_SET_CLOCK : REQUEST_CONFIRM_CLOCK,
                                  .clock = page->chosen});
    cabinet_go(cabinet, SCREEN_MACHINE);
}

const struct screen clock_screen = {
    .name = "clock",
    SERVICE_PAGE(SCREEN_MACHINE),
    .state_size = sizeof(struct clock_page),
    .enter = enter,
    .compose = compose,
    .choose = choose,
};
