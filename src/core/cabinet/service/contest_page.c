/* Starts a contest that ends at a chosen time, or ends the one that is on. */
#include "../contest_cells.h"
#include "service.h"

#include <catchcourt/util/numbers.h>

#include <stdio.h>

enum {
    ROW_HOUR_LATER,
    ROW_HOUR_EARLIER,
    ROW_LATER,
    ROW_EARLIER,
    ROW_START,
    ROW_END,
    ROW_TICKETS,
    ROW_COUNT
};

/* In minutes. */
enum { HOUR = 60, STEP = 5, LONGEST = 7 * DAY_MINUTES };

struct contest_page {
    struct menu menu;
    int64_t ends; /* in minutes since 1970 */
};

static int minutes_left(const struct view *view, const struct contest_page *page)
{
    return (int)CLAMP(page->ends - view->wall_clock.seconds / 60, 0, LONGEST);
}

/* On the hour, at least half an hour from now. */
static void enter(struct cabinet *cabinet, void *state)
{
    struct contest_page *page = state;
    struct wall_clock clock = cabinet_view(cabinet)->wall_clock;
    int past = clock.minute % HOUR;
    service_begin_page(cabinet, &page->menu);
    page->ends = clock.seconds / 60 - past + (past < HOUR / 2 ? HOUR : 2 * HOUR);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    static const int shifts[] = {[ROW_HOUR_LATER] = HOUR,
                                 [ROW_HOUR_EARLIER] = -HOUR,
                                 [ROW_LATER] = STEP,
                                 [ROW_EARLIER] = -STEP};
    struct contest_page *page = state;
    const struct view *view = cabinet_view(cabinet);
    int choice = service_choose(view, &page->menu, gesture, ROW_COUNT, false);
    int left = minutes_left(view, page);
    if (choice == NO_CHOICE)
        return;
    if (choice == CHOICE_BACK || choice == ROW_TICKETS)
        cabinet_go(cabinet, choice == CHOICE_BACK ? SCREEN_SERVICE : SCREEN_TICKETS);
    else if (choice < ROW_START && left + shifts[choice] > 0 && left + shifts[choice] <= LONGEST)
        page->ends += shifts[choice];
    else if (choice < ROW_START || (choice == ROW_START ? left == 0 : !contest_is_on(view)))
        cabinet_sound(cabinet, SOUND_REFUSE, 0);
    else if (service_confirmed(view, &page->menu))
        service_edit(cabinet, (struct request){.kind = choice == ROW_START ? REQUEST_START_CONTEST
                                                                           : REQUEST_END_CONTEST,
                                               .ends = page->ends * 60});
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    static const char *const labels[ROW_COUNT] = {"End an hour later",   "End an hour earlier",
                                                  "End 5 minutes later", "End 5 minutes earlier",
                                                  "Start, and end then", "Stop the contest now",
                                                  "The winners' tickets"};
    const struct contest_page *page = state;
    int left = minutes_left(view, page), at = (view->wall_clock.minute + left) % DAY_MINUTES;
    char caption[48], time[16];
    snprintf(caption, sizeof caption, "ENDS IN %d H %d MIN", left / HOUR, left % HOUR);
    snprintf(time, sizeof time, "%02d:%02d", at / HOUR, at % HOUR);
    for (int row = 0; row < ROW_COUNT; row++) {
        const char *value = row == ROW_START                         ? time
                            : row == ROW_END && !contest_is_on(view) ? "none is on"
                                                                     : "";
        service_draw_line(view, scene, row, row == page->menu.focus, labels[row], value);
    }
    cell_heading(view, scene, CELL_THIRD, caption, time);
    service_draw_frame(view, &page->menu, scene, "CONTEST", NULL);
}

const struct screen contest_screen = {
    .name = "contest",
    .state_size = sizeof(struct contest_page),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
