/* Sets the local date and time, a step at a push. */
#include "service.h"

#include <catchcourt/util/numbers.h>

enum part { YEAR, MONTH, DAY, HOUR, MINUTE, PART_COUNT };
enum { ROW_COUNT = 2 * PART_COUNT, FIRST_YEAR = 2026, LAST_YEAR = 2099 };

struct clock_page {
    struct menu menu;
    struct wall_clock chosen;
    bool changed; /* if not, the clock runs on, and is only confirmed */
};

static int days_in_month(struct wall_clock clock)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[clock.month - 1] + (clock.month == 2 && clock.year % 4 == 0);
}

/* Each part goes round by itself, as on an alarm clock. */
static void step(struct wall_clock *clock, enum part part, int by)
{
    int hour = clock->minute / 60, minute = clock->minute % 60;
    clock->year = CLAMP(clock->year + by * (part == YEAR), FIRST_YEAR, LAST_YEAR);
    clock->month = (clock->month + 11 + by * (part == MONTH)) % 12 + 1;
    int days = days_in_month(*clock);
    clock->day = (MIN(clock->day, days) + days - 1 + by * (part == DAY)) % days + 1;
    clock->minute =
        (hour + 24 + by * (part == HOUR)) % 24 * 60 + (minute + 60 + by * (part == MINUTE)) % 60;
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct clock_page *page = state;
    service_begin_page(cabinet, &page->menu);
    page->chosen = cabinet_view(cabinet)->wall_clock;
    page->changed = cabinet_view(cabinet)->standings.clock_is_wrong;
    step(&page->chosen, YEAR, 0); /* a flat battery may leave it at 1970 */
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct clock_page *page = state;
    int choice = service_choose(cabinet_view(cabinet), &page->menu, gesture, ROW_COUNT, true);
    if (choice == CHOICE_NEXT)
        cabinet_request(cabinet, (struct request){.kind = page->changed ? REQUEST_SET_CLOCK
                                                                        : REQUEST_CONFIRM_CLOCK,
                                                  .clock = page->chosen});
    if (choice == CHOICE_NEXT || choice == CHOICE_BACK) {
        cabinet_go(cabinet, SCREEN_MACHINE);
    } else if (choice != NO_CHOICE) {
        step(&page->chosen, choice / 2, choice % 2 ? -1 : 1);
        page->changed = true;
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    static const char *const labels[ROW_COUNT] = {
        "A year later",   "A year earlier",  "A month later", "A month earlier",
        "A day later",    "A day earlier",   "An hour later", "An hour earlier",
        "A minute later", "A minute earlier"};
    const struct clock_page *page = state;
    for (int row = 0; row < ROW_COUNT; row++)
        service_draw_line(view, scene, row, row == page->menu.focus, labels[row], "");
    service_draw_clock(view, scene, CELL_SECOND, page->changed ? page->chosen : view->wall_clock);
    service_draw_frame(view, &page->menu, scene, "CLOCK", page->changed ? "SET" : "IT IS RIGHT");
}

const struct screen clock_screen = {
    .name = "clock",
    .for_operator = true,
    .state_size = sizeof(struct clock_page),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
