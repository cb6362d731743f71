/* At the start, when nothing vouches for the time. A player need not answer it to play. */
#include "../screens/mode_choice.h"
#include "service.h"

#define STAY SECONDS(20)
#define LONGEST_STAY SECONDS(45)

enum { SET = 1, RIGHT, PLAY };

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (!view->machine.warnings[WARNING_CLOCK][0] || view_idle_time(view) >= STAY ||
        view_screen_age(view) >= LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    bool wrong = view->standings.clock_is_wrong;
    menu_set_heading(page, wall_clock_format(view->wall_clock).text,
                     phrase(view, wrong ? PHRASE_WRONG_CLOCK : MENU_IS_THIS_THE_TIME));
    menu_add(page, phrase(view, MENU_SET_CLOCK), "", (struct menu_action){.id = SET});
    /* A time that is known to be wrong cannot be confirmed. */
    if (!wrong)
        menu_add(page, phrase(view, MENU_CLOCK_IS_RIGHT), "", (struct menu_action){.id = RIGHT});
    menu_add_text(page, view->machine.warnings[WARNING_CLOCK]);
    page->entries[ENTRY_BACK] = (struct menu_entry){.kind = ENTRY_BUTTON, .action.id = PLAY};
}

static void choose(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    const struct view *view = cabinet_view(cabinet);
    if (action.id == PLAY) {
        cabinet_go(cabinet, SCREEN_ATTRACT);
        choose_mode_and_play(cabinet);
    } else if (view->options.pin[0]) {
        cabinet_ask_for_pin(cabinet, SCREEN_CLOCK);
    } else if (service_clock_is_locked(view)) {
        cabinet_go(cabinet, SCREEN_NEW_PIN);
    } else if (action.id == SET) {
        cabinet_go(cabinet, SCREEN_CLOCK);
    } else {
        cabinet_request(cabinet, (struct request){.kind = REQUEST_CONFIRM_CLOCK});
        cabinet_go(cabinet, SCREEN_ATTRACT);
    }
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    /* A player who leans on the stick must not answer by chance. */
    if (gesture.kind == GESTURE_STEP &&
        (gesture.direction == CONTROL_LEFT || gesture.direction == CONTROL_RIGHT))
        return;
    if (!menu_gesture(cabinet, gesture) && gesture_is_push(gesture))
        choose(cabinet, state, (struct menu_action){.id = PLAY});
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    draw_invitation(view, scene, menu_frame_of(&view->layout).back, phrase(view, PHRASE_PLAY),
                    view->menu.focus == ENTRY_BACK ? COLOUR_ACCENT : COLOUR_RAISED);
}

const struct screen clock_question_screen = {
    .name = "clock question",
    .deaf_for = FLASH_GAP,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
    .compose = compose,
    .choose = choose,
};
