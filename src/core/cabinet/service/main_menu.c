/* The service menu's first page. */
#include "../warnings.h"
#include "service.h"

#include <stdio.h>

enum item_name {
    ITEM_INPUT_TEST,
    ITEM_CALIBRATE,
    ITEM_ROTATION,
    ITEM_VOLUME,
    ITEM_COUNTS,
    ITEM_REMOVE,
    ITEM_TABLE_RESET,
    ITEM_FORGET,
    ITEM_LEAVE,
    ITEM_CONTEST,
    ITEM_COUNT,
};

_Static_assert((int)ITEM_COUNT <= TABLE_ROWS,
               "the menu is full; put the item on a page of its own");

static const char *const labels[ITEM_COUNT] = {
    "Test the controls",
    "Calibrate touch",
    "Rotation",
    "Volume",
    "Counts and timing",
    "Remove a score",
    "Empty the current table",
    "Undo settings made here",
    "Leave to a login prompt",
    "Contest and tickets",
};

/* With no PIN anyone can open the menu, so it must not decide who wins or show how to claim. */
static bool is_locked(const struct view *view, int item)
{
    return !view->options.pin[0] &&
           (item == ITEM_REMOVE || item == ITEM_TABLE_RESET || item == ITEM_CONTEST);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct menu *menu = state;
    const struct view *view = cabinet_view(cabinet);
    static const enum screen_name pages[] = {
        [ITEM_INPUT_TEST] = SCREEN_INPUT_TEST, [ITEM_CALIBRATE] = SCREEN_CALIBRATE,
        [ITEM_COUNTS] = SCREEN_COUNTS,         [ITEM_REMOVE] = SCREEN_REMOVE,
        [ITEM_CONTEST] = SCREEN_CONTEST,       [CHOICE_NEXT] = SCREEN_HARDWARE,
        [CHOICE_BACK] = SCREEN_ATTRACT,
    };
    int choice = service_choose(view, menu, gesture, ITEM_COUNT, true);
    int volume = view->options.volume;
    if (is_locked(view, choice)) {
        cabinet_go(cabinet, SCREEN_NEW_PIN);
    } else if (choice == ITEM_ROTATION) {
        service_set_number(cabinet, "display", "rotation", (view->layout.rotation + 90) % 360);
    } else if (choice == ITEM_VOLUME) {
        service_set_number(cabinet, "sound", "volume", volume == 100 ? 0 : volume / 10 * 10 + 10);
        cabinet_sound(cabinet, SOUND_SELECT, 0);
    } else if (choice == ITEM_TABLE_RESET) {
        if (service_confirmed(view, menu))
            service_edit(cabinet, (struct request){.kind = REQUEST_TABLE_RESET});
    } else if (choice == ITEM_LEAVE && view->machine.has_helper) {
        cabinet_go(cabinet, SCREEN_MACHINE);
    } else if (choice == ITEM_FORGET || choice == ITEM_LEAVE) {
        if (service_confirmed(view, menu)) {
            cabinet_request(cabinet, (struct request){.kind = choice == ITEM_LEAVE
                                                                  ? REQUEST_LEAVE
                                                                  : REQUEST_FORGET_SETTINGS});
            cabinet_go(cabinet, SCREEN_ATTRACT);
        }
    } else if (choice != NO_CHOICE) {
        cabinet_go(cabinet, pages[choice]);
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct menu *menu = state;
    for (int item = 0; item < ITEM_COUNT; item++) {
        char value[16] = "";
        if (item == ITEM_ROTATION)
            snprintf(value, sizeof value, "%d°", view->layout.rotation);
        if (item == ITEM_VOLUME)
            snprintf(value, sizeof value, "%d%%", view->options.volume);
        if (is_locked(view, item))
            snprintf(value, sizeof value, NEEDS_PIN);
        bool has_no_login = item == ITEM_LEAVE && view->machine.has_helper;
        service_draw_line(view, scene, item, item == menu->focus,
                          has_no_login ? "Clock, address, shut down" : labels[item], value);
    }
    if (view_has_warning(view) && !menu->armed)
        cell_warning(view, scene, CELL_SECOND);
    service_draw_frame(view, menu, scene, "MENU", "SET UP");
}

const struct screen service_screen = {
    .name = "service",
    .for_operator = true,
    .state_size = sizeof(struct menu),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
