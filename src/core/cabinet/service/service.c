#include "service.h"

#include <catchcourt/util/text.h>

#include <stdio.h>

/* Longer than a player's, since an operator may be reading a manual. */
#define OPERATOR_IDLE SECONDS(120)
#define LONGEST_STAY SECONDS(600)

enum { LINE_LETTERS = 38 };

static struct box choice_box(const struct view *view, int choice)
{
    const struct layout *layout = &view->layout;
    if (choice < TABLE_ROWS)
        return table_row_box(layout->court, choice);
    return layout->cells[choice == CHOICE_NEXT ? CELL_THIRD : CELL_BUTTON].box;
}

static bool is_offered(int choice, int rows, bool has_next)
{
    return choice < rows || choice == CHOICE_BACK || (choice == CHOICE_NEXT && has_next);
}

int service_choose(const struct view *view, struct menu *menu, struct gesture gesture, int rows,
                   bool has_next)
{
    int focus = menu->focus;
    bool on_target = gesture.kind == GESTURE_SELECT && is_offered(focus, rows, has_next);
    if (gesture.kind == GESTURE_STEP) {
        bool back = gesture.direction == CONTROL_UP || gesture.direction == CONTROL_LEFT;
        do
            focus = (focus + (back ? CHOICE_BACK : 1)) % (CHOICE_BACK + 1);
        while (!is_offered(focus, rows, has_next));
    } else if (gesture.kind == GESTURE_POINT || gesture.kind == GESTURE_PRESS) {
        for (int choice = 0; choice <= CHOICE_BACK; choice++) {
            if (is_offered(choice, rows, has_next) &&
                box_contains(choice_box(view, choice), gesture.at)) {
                focus = choice;
                on_target = gesture.kind == GESTURE_PRESS;
            }
        }
    }
    menu->armed &= focus == menu->focus;
    menu->focus = focus;
    return on_target ? focus : NO_CHOICE;
}

/* A bouncing switch or a double tap is not a second thought. */
bool service_confirmed(const struct view *view, struct menu *menu)
{
    if (menu->armed && view->now - menu->armed_at < FLASH_GAP)
        return false;
    menu->armed = !menu->armed;
    menu->armed_at = view->now;
    return !menu->armed;
}

void service_begin_page(struct cabinet *cabinet, void *menu)
{
    *(struct menu *)menu = (struct menu){.focus = CHOICE_BACK};
    controls_place_cursor(cabinet_controls(cabinet),
                          box_point(choice_box(cabinet_view(cabinet), CHOICE_BACK), 0.9F, 0.85F));
}

void service_time_out(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_idle_time(view) > OPERATOR_IDLE || view_screen_age(view) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

void service_edit(struct cabinet *cabinet, struct request request)
{
    cabinet_request_edit(cabinet, request);
    cabinet_go(cabinet, SCREEN_OUTCOME);
}

bool service_clock_is_locked(const struct view *view)
{
    const struct standings *standings = &view->standings;
    return !view->options.pin[0] && !view_may_set_pin(view) &&
           (standings->contest.in_attract || standings->next_contest.phase == CONTEST_SOON);
}

void service_set_number(struct cabinet *cabinet, const char *section, const char *key, int value)
{
    struct setting_change change = {.section = section, .key = key};
    snprintf(change.value, sizeof change.value, "%d", value);
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SETTING, .setting = change});
}

void service_draw_line(const struct view *view, struct scene *scene, int row, bool lit,
                       const char *label, const char *value)
{
    struct box box = choice_box(view, row), line = box_rows(box, 0.18F, 0.82F);
    tint ground = row_colour(row, lit);
    if (ground != COLOUR_COURT)
        scene_box(scene, box, 0, ground);
    scene_text(scene, box_columns(line, 0.04F, *value ? 0.62F : 0.96F), ALIGN_LEFT, ink_on(ground),
               "%s", label);
    scene_text(scene, box_columns(line, 0.64F, 0.96F), ALIGN_RIGHT, ink_on(ground), "%s", value);
}

const char *service_next_line(const char *text)
{
    return text_next_line(text, LINE_LETTERS);
}

void service_draw_text(const struct view *view, struct scene *scene, int row, bool lit,
                       const char *text)
{
    for (const char *next; row < TABLE_ROWS && *text; row++, text = next) {
        char line[4 * LINE_LETTERS + 1];
        next = service_next_line(text);
        snprintf(line, sizeof line, "%.*s", (int)(next - text) - (next[-1] == '\n'), text);
        service_draw_line(view, scene, row, lit, line, "");
    }
}

void service_draw_clock(const struct view *view, struct scene *scene, enum cell_name cell,
                        struct wall_clock clock)
{
    char date[40], time[24];
    snprintf(date, sizeof date, "%04d-%02d-%02d", clock.year, clock.month, clock.day);
    snprintf(time, sizeof time, "%02d:%02d", clock.minute / 60, clock.minute % 60);
    cell_heading(view, scene, cell, date, time);
}

static void draw_choice(const struct view *view, const struct menu *menu, struct scene *scene,
                        int choice, const char *label, enum icon icon)
{
    tint fill = menu->focus == choice ? COLOUR_ACCENT : COLOUR_RAISED;
    draw_icon(scene, draw_button(scene, choice_box(view, choice), label, fill), icon, ink_on(fill));
}

void service_draw_frame(const struct view *view, const struct menu *menu, struct scene *scene,
                        const char *heading, const char *next)
{
    if (heading)
        cell_heading(view, scene, CELL_LEAD, "SERVICE", heading);
    if (menu->armed)
        cell_heading(view, scene, CELL_SECOND, "ARE YOU SURE?", "PRESS AGAIN");
    if (next)
        draw_choice(view, menu, scene, CHOICE_NEXT, next, ICON_ONWARD);
    draw_choice(view, menu, scene, CHOICE_BACK, "BACK", ICON_ERASE);
    view_draw_cursor(view, scene);
}
