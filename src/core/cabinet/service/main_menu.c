/* The service menu's first page. */
#include "../warnings.h"
#include "service.h"

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    /* With no PIN anyone can open the menu, so it must not decide who wins or show how to claim. */
    bool locked = !view->options.pin[0];
    menu_set_heading(page, phrase(view, MENU_SERVICE), warning_in_brief(view));
    menu_add(page, phrase(view, MENU_SCORES), "",
             (struct menu_action){.opens = SCREEN_SCORES, .locked = locked});
    menu_add(page, phrase(view, MENU_CONTEST), "",
             (struct menu_action){.opens = SCREEN_CONTEST, .locked = locked});
    menu_add(page, phrase(view, MENU_PHONE), "",
             (struct menu_action){.opens = SCREEN_PHONE, .locked = locked});
    menu_add(page, phrase(view, MENU_PRACTICE), phrase(view, view->practice ? MENU_ON : MENU_OFF),
             (struct menu_action){.locked = locked});
    service_add_link(view, page, MENU_LOOK, SCREEN_LOOK);
    service_add_link(view, page, MENU_HARDWARE, SCREEN_HARDWARE);
    service_add_link(view, page, MENU_COUNTS, SCREEN_COUNTS);
    service_add_link(view, page, MENU_MACHINE, SCREEN_MACHINE);
}

static void switch_practice(struct cabinet *cabinet, UNUSED void *state,
                            UNUSED struct menu_action action)
{
    bool on = !cabinet_view(cabinet)->practice;
    cabinet_set_practice(cabinet, on);
    if (on)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

const struct screen service_screen = {
    .name = "service",
    SERVICE_PAGE(SCREEN_ATTRACT),
    .compose = compose,
    .choose = switch_practice,
};
