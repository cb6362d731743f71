/* Shows the contest that is on, and moves its end or stops it. With none on, it starts one. */
#include "../contest_cells.h"
#include "service.h"

#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdio.h>

enum {
    ROW_HOUR_LATER,
    ROW_HOUR_EARLIER,
    ROW_LATER,
    ROW_EARLIER,
    ROW_SAVE,
    ROW_STOP,
    ROW_TICKETS,
    ROW_REMEDY, /* only while something keeps the result from being right or final */
    ROW_COUNT
};

/* In minutes. */
enum { HOUR = 60, STEP = 5 };

enum { NAME_SHOWN = 16, CABINET_SHOWN = 16 }; /* letters */

struct contest_page {
    struct menu menu;
    int64_t old_end;        /* of the contest that is on, or 0 */
    struct wall_clock from; /* the end that is offered first; only its seconds and minute count */
    int shift;              /* minutes that the operator has added to that */
    uint64_t remedy;        /* a hash of the one on offer, or 0 */
};

static int64_t end_in_force(const struct view *view)
{
    return contest_is_on(view) ? view->standings.contest.ends : 0;
}

static uint64_t remedy_on_offer(const struct view *view)
{
    const struct contest_notice *contest = &view->standings.contest;
    return contest->clock_doubted       ? 1
           : contest->silent_cabinet[0] ? text_hash_any_case(contest->silent_cabinet)
                                        : 0;
}

static int row_count(const struct contest_page *page)
{
    return page->remedy ? ROW_COUNT : ROW_REMEDY;
}

static int64_t chosen_end(const struct contest_page *page)
{
    return page->from.seconds + (int64_t)page->shift * 60;
}

/* A new contest is offered an end on the hour, at least half an hour from now. */
static void offer_an_end(const struct view *view, struct contest_page *page)
{
    struct wall_clock now = view->wall_clock;
    int past = now.minute % HOUR, ahead = (past < HOUR / 2 ? HOUR : 2 * HOUR) - past;
    page->old_end = end_in_force(view);
    page->from = page->old_end
                     ? (struct wall_clock){.seconds = page->old_end,
                                           .minute = view->standings.contest.ends_at.minute}
                     : (struct wall_clock){.seconds = (now.seconds / 60 + ahead) * 60,
                                           .minute = now.minute + ahead};
    page->shift = 0;
    page->remedy = remedy_on_offer(view);
    page->menu.focus = page->menu.focus == ROW_REMEDY ? 0 : page->menu.focus;
    page->menu.armed = false;
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct contest_page *page = state;
    service_begin_page(cabinet, &page->menu);
    offer_an_end(cabinet_view(cabinet), page);
}

/* A contest may start, end or be moved while the page is open. A push must not then hit another. */
static void advance(struct cabinet *cabinet, void *state)
{
    struct contest_page *page = state;
    const struct view *view = cabinet_view(cabinet);
    if (page->old_end != end_in_force(view) || page->remedy != remedy_on_offer(view))
        offer_an_end(view, page);
    service_time_out(cabinet, state);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    static const int shifts[ROW_COUNT] = {[ROW_HOUR_LATER] = HOUR,
                                          [ROW_HOUR_EARLIER] = -HOUR,
                                          [ROW_LATER] = STEP,
                                          [ROW_EARLIER] = -STEP};
    struct contest_page *page = state;
    const struct view *view = cabinet_view(cabinet);
    int choice = service_choose(view, &page->menu, gesture, row_count(page), false);
    if (choice == NO_CHOICE)
        return;
    if (choice == CHOICE_BACK || choice == ROW_TICKETS) {
        cabinet_go(cabinet, choice == CHOICE_BACK ? SCREEN_SERVICE : SCREEN_TICKETS);
        return;
    }
    if (choice == ROW_REMEDY) {
        if (service_confirmed(view, &page->menu))
            service_edit(cabinet, (struct request){.kind = view->standings.contest.clock_doubted
                                                               ? REQUEST_TRUST_CLOCK
                                                               : REQUEST_STOP_WAITING});
        return;
    }
    int64_t ends = chosen_end(page) + (int64_t)shifts[choice] * 60;
    bool possible = choice == ROW_STOP ? page->old_end != 0
                                       : shifts[choice] > 0 || ends > view->wall_clock.seconds;
    if (!possible)
        cabinet_sound(cabinet, SOUND_REFUSE, 0);
    else if (shifts[choice])
        page->shift += shifts[choice];
    else if (service_confirmed(view, &page->menu))
        service_edit(cabinet, (struct request){.kind = choice == ROW_SAVE ? REQUEST_SET_CONTEST_END
                                                                          : REQUEST_END_CONTEST,
                                               .ends = ends});
}

/* In the last two rows: the contest that is on, or else the next. */
static void draw_contest(const struct view *view, struct scene *scene)
{
    const struct contest_notice *contest = contest_to_announce(view);
    if (!contest)
        return;
    bool on = contest->phase == CONTEST_ON;
    struct wall_clock at = on ? contest->ends_at : contest->starts_at;
    char name[PHRASE_BYTES], when[80], since[32] = "";
    text_printable(name, sizeof name, contest_name(view, contest), NAME_SHOWN);
    snprintf(when, sizeof when, "%s %04d-%02d-%02d %02d:%02d", on ? "is on until" : "starts at",
             at.year, at.month, at.day, at.minute / HOUR, at.minute % HOUR);
    struct wall_clock from = contest->starts_at;
    if (on)
        snprintf(since, sizeof since, "since %02d-%02d %02d:%02d", from.month, from.day,
                 from.minute / HOUR, from.minute % HOUR);
    service_draw_line(view, scene, TABLE_ROWS - 2, false, name, since);
    service_draw_line(view, scene, TABLE_ROWS - 1, false, when, "");
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct contest_page *page = state;
    bool doubted = view->standings.contest.clock_doubted;
    const char *labels[ROW_COUNT] = {"End an hour later",
                                     "End an hour earlier",
                                     "End 5 minutes later",
                                     "End 5 minutes earlier",
                                     page->old_end ? "Save this end" : "Start, and end then",
                                     "Stop the contest now",
                                     "The winners' tickets",
                                     doubted ? "The clock is right" : "Stop waiting for"};
    int left = (int)CLAMP(chosen_end(page) / 60 - view->wall_clock.seconds / 60, 0, INT32_MAX);
    int at = ((page->from.minute + page->shift) % DAY_MINUTES + DAY_MINUTES) % DAY_MINUTES;
    char caption[48], time[16], now[24], silent[PHRASE_BYTES];
    text_printable(silent, sizeof silent, view->standings.contest.silent_cabinet, CABINET_SHOWN);
    snprintf(now, sizeof now, "%02d:%02d", view->wall_clock.minute / HOUR,
             view->wall_clock.minute % HOUR);
    snprintf(caption, sizeof caption, "ENDS IN %d H %d MIN", left / HOUR, left % HOUR);
    snprintf(time, sizeof time, "%02d:%02d", at / HOUR, at % HOUR);
    for (int row = 0; row < row_count(page); row++) {
        const char *value = row == ROW_SAVE                     ? time
                            : row == ROW_STOP && !page->old_end ? "none is on"
                            : row == ROW_REMEDY                 ? (doubted ? now : silent)
                                                                : "";
        service_draw_line(view, scene, row, row == page->menu.focus, labels[row], value);
    }
    draw_contest(view, scene);
    if (!page->menu.armed)
        cell_heading(view, scene, CELL_SECOND, "THE TIME IS", now);
    cell_heading(view, scene, CELL_THIRD, caption, time);
    service_draw_frame(view, &page->menu, scene, "CONTEST", NULL);
}

const struct screen contest_screen = {
    .name = "contest",
    .for_operator = true,
    .state_size = sizeof(struct contest_page),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
