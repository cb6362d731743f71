/* The computer itself. The stick has no login prompt, so there it also has the address. */
#include "service.h"

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    bool is_stick = view->machine.is_stick;
    menu_set_heading(page, phrase(view, MENU_MACHINE), wall_clock_format(view->wall_clock).text);
    if (view->machine.can_set_clock)
        menu_add(
            page, phrase(view, MENU_SET_CLOCK), "",
            (struct menu_action){.opens = SCREEN_CLOCK, .locked = service_clock_is_locked(view)});
    if (is_stick)
        service_add_link(view, page, MENU_NETWORK, SCREEN_NETWORK);
    service_add_link(view, page, MENU_TIMING, SCREEN_TIMING);
    menu_add(page, phrase(view, MENU_FORGET), "",
             (struct menu_action){.id = REQUEST_FORGET_SETTINGS, .asks_twice = true});
    menu_add(page, phrase(view, is_stick ? MENU_SHUT_DOWN : MENU_LEAVE), "",
             (struct menu_action){.id = is_stick ? REQUEST_SHUT_DOWN : REQUEST_LEAVE,
                                  .asks_twice = true});
}

static void choose(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    cabinet_request(cabinet, (struct request){.kind = action.id});
    cabinet_go(cabinet, action.id == REQUEST_SHUT_DOWN ? SCREEN_BLANK : SCREEN_ATTRACT);
}

const struct screen machine_screen = {
    .name = "machine",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose,
    .choose = choose,
};

static void compose_network(const struct view *view, UNUSED const void *state,
                            struct menu_page *page)
{
    menu_set_heading(page, phrase(view, MENU_NETWORK), "");
    menu_add_text(page, view->machine.status);
}

const struct screen network_screen = {
    .name = "network",
    SERVICE_PAGE(SCREEN_MACHINE),
    .compose = compose_network,
};
