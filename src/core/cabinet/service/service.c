#include "service.h"

#include <stdarg.h>
#include <stdio.h>

/* Longer than a player's, since an operator may be reading a manual. */
#define OPERATOR_IDLE SECONDS(120)
#define LONGEST_STAY SECONDS(600)

static struct box choice_box(const struct cabinet *cabinet, int choice)
{
    const struct layout *layout = &cabinet->layout;
    if (choice < TABLE_ROWS)
        return table_row_box(layout->court, choice);
    return layout->cells[choice == CHOICE_NEXT ? CELL_THIRD : CELL_BUTTON].box;
}

static bool is_offered(int choice, int rows, bool has_next)
{
    return choice < rows || choice == CHOICE_BACK || (choice == CHOICE_NEXT && has_next);
}

int service_choose(struct cabinet *cabinet, struct gesture gesture, int rows, bool has_next)
{
    struct service *service = &cabinet->service;
    int focus = service->focus;
    bool on_target = gesture.kind == GESTURE_SELECT && is_offered(focus, rows, has_next);
    if (gesture.kind == GESTURE_STEP) {
        bool back = gesture.direction == CONTROL_UP || gesture.direction == CONTROL_LEFT;
        do
            focus = (focus + (back ? CHOICE_BACK : 1)) % (CHOICE_BACK + 1);
        while (!is_offered(focus, rows, has_next));
    } else if (gesture.kind == GESTURE_POINT || gesture.kind == GESTURE_PRESS) {
        for (int choice = 0; choice <= CHOICE_BACK; choice++) {
            if (is_offered(choice, rows, has_next) &&
                box_contains(choice_box(cabinet, choice), gesture.at)) {
                focus = choice;
                on_target = gesture.kind == GESTURE_PRESS;
            }
        }
    }
    service->armed &= focus == service->focus;
    service->focus = focus;
    return on_target ? focus : NO_CHOICE;
}

/* A bouncing switch or a double tap is not a second thought. */
bool service_confirmed(struct cabinet *cabinet)
{
    struct service *service = &cabinet->service;
    if (service->armed && cabinet->now - service->armed_at < FLASH_GAP)
        return false;
    service->armed = !service->armed;
    service->armed_at = cabinet->now;
    return !service->armed;
}

void service_begin_page(struct cabinet *cabinet)
{
    cabinet->service.focus = CHOICE_BACK;
    cabinet->service.armed = false;
    cabinet->controls.cursor = box_point(choice_box(cabinet, CHOICE_BACK), 0.9F, 0.85F);
}

void service_time_out(struct cabinet *cabinet)
{
    if (cabinet_idle_time(cabinet) > OPERATOR_IDLE || cabinet_screen_age(cabinet) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

void service_set(struct cabinet *cabinet, const char *section, const char *key, const char *format,
                 ...)
{
    struct request request = {.kind = REQUEST_SETTING, .section = section, .key = key};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request.value, sizeof request.value, format, arguments);
    va_end(arguments);
    cabinet_request(cabinet, request);
}

void service_draw_line(const struct cabinet *cabinet, struct scene *scene, int row, bool lit,
                       const char *label, const char *value)
{
    struct box box = choice_box(cabinet, row), line = box_rows(box, 0.18F, 0.82F);
    if (lit || row % 2 == 1)
        scene_box(scene, box, 0, lit ? RED : GOLD);
    scene_text(scene, box_columns(line, 0.04F, *value ? 0.62F : 0.96F), ALIGN_LEFT,
               lit ? CREAM : INK, "%s", label);
    scene_text(scene, box_columns(line, 0.64F, 0.96F), ALIGN_RIGHT, lit ? CREAM : INK, "%s", value);
}

static void draw_choice(const struct cabinet *cabinet, struct scene *scene, int choice,
                        const char *label, enum icon icon)
{
    argb fill = cabinet->service.focus == choice ? RED : GREY;
    draw_icon(scene, draw_button(scene, choice_box(cabinet, choice), label, fill, CREAM), icon,
              CREAM);
}

void service_draw_frame(const struct cabinet *cabinet, struct scene *scene, const char *heading,
                        const char *next)
{
    cell_heading(cabinet, scene, CELL_LEAD, "SERVICE", heading);
    if (cabinet->service.armed)
        cell_heading(cabinet, scene, CELL_SECOND, "ARE YOU SURE?", "PRESS AGAIN");
    if (next)
        draw_choice(cabinet, scene, CHOICE_NEXT, next, ICON_ONWARD);
    draw_choice(cabinet, scene, CHOICE_BACK, "BACK", ICON_ERASE);
    if (cabinet->controls.device == DEVICE_MOUSE)
        draw_cursor(scene, &cabinet->layout, cabinet->controls.cursor);
}
