/* Lets a phone onto the hub's Wi-Fi, and into the operator's page. */
#include "service.h"

static void compose_phone(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    const struct phones *phones = &view->phones;
    menu_set_heading(page, phrase(view, MENU_PHONE),
                     phrase_with_number(view, MENU_PAIRED, phones->paired).text);
    if (view->machine.hotspot[0])
        service_add_link(view, page, MENU_WIFI, SCREEN_WIFI);
    if (phones->has_page)
        service_add_link(view, page, MENU_PAIR, SCREEN_PAIR);
    else
        menu_add_text(page, phrase(view, MENU_NO_PAGE));
    if (phones->has_page || phones->paired)
        menu_add(page, phrase(view, MENU_FORGET_PHONES), "",
                 (struct menu_action){.asks_twice = true});
}

static void forget(struct cabinet *cabinet, UNUSED void *state, UNUSED struct menu_action action)
{
    cabinet_request_edit(cabinet, (struct request){.kind = REQUEST_FORGET_PHONES});
}

const struct screen phone_screen = {
    .name = "phone",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose_phone,
    .choose = forget,
};

static void compose_wifi(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    menu_set_heading(page, phrase(view, MENU_WIFI), "");
    page->code = &view->machine.hotspot_code;
    menu_add_text(page, view->machine.hotspot);
    menu_add_text(page, phrase(view, MENU_STAY_CONNECTED));
    menu_set_next(page, phrase(view, MENU_PAIR), (struct menu_action){.opens = SCREEN_PAIR});
}

const struct screen wifi_screen = {
    .name = "wifi",
    SERVICE_PAGE(SCREEN_PHONE),
    .compose = compose_wifi,
};

static void ask_for_link(struct cabinet *cabinet, UNUSED void *state)
{
    cabinet_request_edit(cabinet, (struct request){.kind = REQUEST_PAIR});
}

static void compose_pair(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    static const enum phrase notes[] = {[OFFER_WAITING] = MENU_WAIT,
                                        [OFFER_NO_NETWORK] = MENU_NO_NETWORK,
                                        [OFFER_OPEN] = MENU_WORKS_ONCE,
                                        [OFFER_TAKEN] = MENU_IS_PAIRED};
    int offer = view->edits_pending ? OFFER_WAITING : (int)view->phones.offer;
    menu_set_heading(page, phrase(view, MENU_PAIR), phrase(view, notes[offer]));
    if (offer != OFFER_OPEN)
        return;
    page->code = &view->phones.link;
    menu_add_text(page, phrase(view, MENU_SAME_NETWORK));
    menu_add_text(page, "");
    menu_add_text(page, phrase(view, MENU_BROWSER_WARNS));
    menu_add_text(page, phrase(view, MENU_GO_ON));
}

const struct screen pair_screen = {
    .name = "pair",
    SERVICE_PAGE(SCREEN_PHONE),
    .enter = ask_for_link,
    .compose = compose_pair,
};
