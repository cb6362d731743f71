/* Fits the game to the cabinet's screen and controls. */
#include "service.h"

#include <stdio.h>

enum { ROTATION, MARGIN, SECOND_MONITOR };
enum { WIDEST_MARGIN = 10 };

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    char value[16];
    menu_set_heading(page, phrase(view, MENU_HARDWARE), "");
    snprintf(value, sizeof value, "%d°", view->layout.rotation);
    menu_add(page, phrase(view, MENU_ROTATION), value, (struct menu_action){.id = ROTATION});
    snprintf(value, sizeof value, "%d%%", view->options.margin);
    menu_add(page, phrase(view, MENU_MARGIN), value, (struct menu_action){.id = MARGIN});
    menu_add(page, phrase(view, MENU_SECOND_MONITOR),
             phrase(view, cabinet_wants_board_monitor(&view->options) ? MENU_ON : MENU_OFF),
             (struct menu_action){.id = SECOND_MONITOR});
    service_add_link(view, page, MENU_TEST, SCREEN_INPUT_TEST);
    service_add_link(view, page, MENU_CALIBRATE, SCREEN_CALIBRATE);
    service_add_link(view, page, MENU_ASSIGN, SCREEN_ASSIGN);
}

static void choose(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    const struct view *view = cabinet_view(cabinet);
    int margin = view->options.margin;
    if (action.id == ROTATION)
        service_set_number(cabinet, "display", "rotation", (view->layout.rotation + 90) % 360);
    else if (action.id == MARGIN)
        service_set_number(cabinet, "display", "margin", margin >= WIDEST_MARGIN ? 0 : margin + 1);
    else
        service_set_number(cabinet, "display", "board",
                           !cabinet_wants_board_monitor(&view->options));
}

const struct screen hardware_screen = {
    .name = "set up",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose,
    .choose = choose,
};
