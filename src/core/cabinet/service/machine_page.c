/* On the image, in place of a login prompt: the clock, the address, and shutting down. */
#include "service.h"

enum { ROW_CLOCK, ROW_SHUT_DOWN, ROW_COUNT };

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    const struct view *view = cabinet_view(cabinet);
    int choice = service_choose(view, state, gesture, ROW_COUNT, false);
    if (choice == ROW_CLOCK && service_clock_is_locked(view)) {
        cabinet_go(cabinet, SCREEN_NEW_PIN);
    } else if (choice == ROW_CLOCK || choice == CHOICE_BACK) {
        cabinet_go(cabinet, choice == ROW_CLOCK ? SCREEN_CLOCK : SCREEN_SERVICE);
    } else if (choice == ROW_SHUT_DOWN && service_confirmed(view, state)) {
        cabinet_request(cabinet, (struct request){.kind = REQUEST_SHUT_DOWN});
        cabinet_go(cabinet, SCREEN_BLANK);
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct menu *menu = state;
    service_draw_line(view, scene, ROW_CLOCK, menu->focus == ROW_CLOCK, "Set the clock",
                      service_clock_is_locked(view) ? NEEDS_PIN : "");
    service_draw_line(view, scene, ROW_SHUT_DOWN, menu->focus == ROW_SHUT_DOWN, "Shut down", "");
    service_draw_text(view, scene, ROW_COUNT + 1, false, view->machine.status);
    service_draw_clock(view, scene, CELL_THIRD, view->wall_clock);
    service_draw_frame(view, menu, scene, "MACHINE", NULL);
}

const struct screen machine_screen = {
    .name = "machine",
    .for_operator = true,
    .state_size = sizeof(struct menu),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
