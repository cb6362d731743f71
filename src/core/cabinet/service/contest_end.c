/* Moves the end of the contest that is on. With none on, it starts one. */
#include "../contest_cells.h"
#include "service.h"

#include <stdio.h>

/* In minutes. A dial's id is its step. */
enum { HOUR = 60, STEP = 5 };

struct contest_end {
    int64_t in_force; /* or 0 */
    struct wall_clock chosen;
};

static int64_t end_in_force(const struct view *view)
{
    return contest_is_on(view) ? view->standings.contest.ends : 0;
}

/* A new contest is offered an end on the hour, at least half an hour from now. */
static void enter(struct cabinet *cabinet, void *state)
{
    struct contest_end *end = state;
    const struct view *view = cabinet_view(cabinet);
    int past = view->wall_clock.minute % HOUR;
    end->in_force = end_in_force(view);
    end->chosen = wall_clock_add(view->wall_clock, (past < HOUR / 2 ? HOUR : 2 * HOUR) - past);
    end->chosen.seconds -= end->chosen.seconds % 60;
    if (end->in_force) {
        end->chosen = view->standings.contest.ends_at;
        end->chosen.seconds = end->in_force;
    }
}

/* A contest may start, end or be moved while the page is open. A push must not then hit another. */
static void advance(struct cabinet *cabinet, void *state)
{
    if (((struct contest_end *)state)->in_force != end_in_force(cabinet_view(cabinet)))
        cabinet_go(cabinet, SCREEN_CONTEST);
    else
        service_time_out(cabinet, state);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct contest_end *end = state;
    struct wall_clock at = end->chosen;
    char value[PHRASE_BYTES];
    menu_set_heading(page, phrase(view, MENU_ENDS),
                     phrase_with(view, MENU_NOW, wall_clock_format(view->wall_clock).text).text);
    snprintf(value, sizeof value, "%02d-%02d", at.month, at.day);
    menu_add_dial(page, weekday_phrase(view, at).text, value, DAY_MINUTES);
    snprintf(value, sizeof value, "%02d", at.minute / HOUR);
    menu_add_dial(page, phrase(view, MENU_HOUR), value, HOUR);
    snprintf(value, sizeof value, "%02d", at.minute % HOUR);
    menu_add_dial(page, phrase(view, MENU_MINUTE), value, STEP);
    menu_set_next(page, phrase(view, end->in_force ? MENU_SAVE : MENU_START_NOW),
                  (struct menu_action){.subject = at.seconds, .asks_twice = true});
}

static void choose(struct cabinet *cabinet, void *state, struct menu_action action)
{
    struct contest_end *end = state;
    int minutes = action.id * action.turn;
    struct wall_clock moved = wall_clock_add(end->chosen, minutes);
    if (minutes <= 0 && moved.seconds <= cabinet_view(cabinet)->wall_clock.seconds)
        cabinet_sound(cabinet, SOUND_REFUSE, 0);
    else if (minutes)
        end->chosen = moved;
    else
        service_edit(cabinet, (struct request){.kind = REQUEST_SET_CONTEST_END, .clock = moved});
}

const struct screen contest_end_screen = {
    .name = "contest end",
    .for_operator = true,
    .state_size = sizeof(struct contest_end),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .compose = compose,
    .choose = choose,
    .back = SCREEN_CONTEST,
};
