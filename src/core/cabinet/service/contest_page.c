/* The contest that is on, or else the next, and what can be done about it. */
#include "../contest_cells.h"
#include "service.h"

#include <catchcourt/util/text.h>

enum { NAME_SHOWN = 20 }; /* letters */

static struct wording in_brief(const struct view *view)
{
    const struct contest_notice *contest = contest_to_announce(view);
    char name[PHRASE_BYTES];
    if (!contest)
        return (struct wording){""};
    bool on = contest->phase == CONTEST_ON;
    text_printable(name, sizeof name, contest_name(view, contest), NAME_SHOWN);
    return phrase_with_two(view, on ? MENU_UNTIL : MENU_FROM, name,
                           wall_clock_format(on ? contest->ends_at : contest->starts_at).text);
}

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    const struct contest_notice *contest = &view->standings.contest;
    bool on = contest_is_on(view);
    menu_set_heading(page, phrase(view, MENU_CONTEST), in_brief(view).text);
    service_add_link(view, page, MENU_TICKETS, SCREEN_TICKETS);
    service_add_link(view, page, on ? MENU_MOVE_END : MENU_START_CONTEST, SCREEN_CONTEST_END);
    if (on)
        menu_add(page, phrase(view, MENU_STOP_CONTEST), "",
                 (struct menu_action){
                     .id = REQUEST_END_CONTEST, .subject = contest->starts, .asks_twice = true});
    /* Either keeps the result from being right or final. */
    if (contest->clock_doubted)
        menu_add(page, phrase(view, MENU_CLOCK_IS_RIGHT), wall_clock_format(view->wall_clock).text,
                 (struct menu_action){.id = REQUEST_TRUST_CLOCK, .asks_twice = true});
    else if (contest->silent_cabinet[0])
        menu_add(page, phrase(view, MENU_STOP_WAITING), contest->silent_cabinet,
                 (struct menu_action){.id = REQUEST_STOP_WAITING, .asks_twice = true});
}

static void choose(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    service_edit(cabinet, (struct request){.kind = action.id});
}

const struct screen contest_screen = {
    .name = "contest",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose,
    .choose = choose,
};
