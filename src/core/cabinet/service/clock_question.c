/* At the start, when nothing vouches for the time. A player need not answer it to play. */
#include "../screens/mode_choice.h"
#include "service.h"

#define STAY SECONDS(20)
#define LONGEST_STAY SECONDS(45)

enum { ROW_SET, ROW_RIGHT, ROW_REASON = 3 };

/* A time that is known to be wrong cannot be confirmed. */
static int row_count(const struct view *view)
{
    return view->standings.clock_is_wrong ? 1 : 2;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (!view->machine.warnings[WARNING_CLOCK][0] || view_idle_time(view) >= STAY ||
        view_screen_age(view) >= LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    const struct view *view = cabinet_view(cabinet);
    /* A player who leans on the stick must not answer by chance. */
    if (gesture.kind == GESTURE_STEP &&
        (gesture.direction == CONTROL_LEFT || gesture.direction == CONTROL_RIGHT))
        return;
    int choice = service_choose(view, state, gesture, row_count(view), false);
    if (choice != ROW_SET && choice != ROW_RIGHT) {
        if (gesture_is_push(gesture)) {
            cabinet_go(cabinet, SCREEN_ATTRACT);
            choose_mode_and_play(cabinet);
        }
    } else if (view->options.pin[0]) {
        cabinet_ask_for_pin(cabinet, SCREEN_CLOCK);
    } else if (service_clock_is_locked(view)) {
        cabinet_go(cabinet, SCREEN_NEW_PIN);
    } else if (choice == ROW_SET) {
        cabinet_go(cabinet, SCREEN_CLOCK);
    } else {
        cabinet_request(cabinet, (struct request){.kind = REQUEST_CONFIRM_CLOCK});
        cabinet_go(cabinet, SCREEN_ATTRACT);
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct menu *menu = state;
    bool wrong = view->standings.clock_is_wrong;
    service_draw_line(view, scene, ROW_SET, menu->focus == ROW_SET,
                      wrong ? "Set the clock" : "No, set the clock", "");
    if (!wrong)
        service_draw_line(view, scene, ROW_RIGHT, menu->focus == ROW_RIGHT, "Yes, it is right", "");
    service_draw_text(view, scene, ROW_REASON, false, view->machine.warnings[WARNING_CLOCK]);
    cell_heading(view, scene, CELL_LEAD, "FOR THE OPERATOR",
                 wrong ? "THE CLOCK IS WRONG" : "IS THIS THE TIME?");
    service_draw_clock(view, scene, CELL_SECOND, view->wall_clock);
    draw_invitation(view, scene, view->layout.cells[CELL_BUTTON].box, phrase(view, PHRASE_PLAY),
                    menu->focus == CHOICE_BACK ? COLOUR_ACCENT : COLOUR_RAISED);
    view_draw_cursor(view, scene);
}

const struct screen clock_question_screen = {
    .name = "clock question",
    .state_size = sizeof(struct menu),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
