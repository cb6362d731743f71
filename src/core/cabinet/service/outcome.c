/* Waits for the disk to take an operator's edit, and says why if it does not. */
#include "service.h"

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view->edits_pending == 0 && !view->edit_failure[0])
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else
        service_time_out(cabinet, state);
}

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    bool waiting = view->edits_pending > 0;
    menu_set_heading(page, phrase(view, waiting ? MENU_WAIT : MENU_NOT_DONE), "");
    menu_add_text(page, waiting ? "" : view->edit_failure);
}

const struct screen outcome_screen = {
    .name = "outcome",
    .for_operator = true,
    .deaf_for = FLASH_GAP,
    .advance = advance,
    .compose = compose,
    .back = SCREEN_SERVICE,
};
