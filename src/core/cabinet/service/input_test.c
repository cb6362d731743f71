/* Shows what every control is doing. Since any of them may be the broken one, it ends by itself. */
#include "service.h"

#include <stdio.h>

#define STAY SECONDS(30)

struct input_test {
    struct menu menu;
    struct device_event last_push;
    int pushes;
};

static void enter(struct cabinet *cabinet, void *state)
{
    struct input_test *input_test = state;
    service_begin_page(cabinet, &input_test->menu);
    input_test->last_push = (struct device_event){.kind = INPUT_GONE};
    input_test->pushes = 0;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    if (view_screen_age(cabinet_view(cabinet)) > STAY)
        cabinet_go(cabinet, SCREEN_SERVICE);
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture.kind == GESTURE_PRESS &&
        box_contains(cabinet_view(cabinet)->layout.cells[CELL_BUTTON].box, gesture.at))
        cabinet_go(cabinet, SCREEN_SERVICE);
}

static void note_push(UNUSED struct cabinet *cabinet, void *state, struct device_event event)
{
    struct input_test *input_test = state;
    if (event.bounced || (event.kind != INPUT_CLICK && event.kind != INPUT_TOUCH_DOWN &&
                          !(event.kind == INPUT_KEY && event.down)))
        return;
    input_test->last_push = event;
    input_test->pushes++;
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct input_test *input_test = state;
    static const char *const meanings[CONTROL_NONE + 1] = {
        "left",  "right", "up",      "down",  "action",
        "start", "coin",  "service", "erase", "not in [keys]"};
    const struct layout *layout = &view->layout;
    const struct device_event *push = &input_test->last_push;
    struct point centre = box_point(layout->court, 0.5F, 0.65F);
    struct point lean = controls_lean(view->controls, view->now);
    float reach = 60 * layout->unit;
    char count[16];
    snprintf(count, sizeof count, "%d", input_test->pushes);
    service_draw_line(view, scene, 0, false, "Presses", count);
    if (push->kind == INPUT_KEY)
        service_draw_line(view, scene, 1, false, push->name ? push->name : "A key",
                          meanings[push->key]);
    else
        service_draw_line(view, scene, 1, false, "Press, touch or move anything", "");
    scene_ring(scene, centre, reach + 20 * layout->unit, 3 * layout->unit, COURT_INK);
    scene_disc(scene, (struct point){centre.x + lean.x * reach, centre.y + lean.y * reach},
               14 * layout->unit, COURT_INK);

    draw_number(scene, layout->cells[CELL_THIRD], "BACK IN",
                (int)((STAY - view_screen_age(view)) / SECONDS(1)) + 1, COLOUR_TEXT);
    service_draw_frame(view, &input_test->menu, scene, "TEST", NULL);
    struct point fingers[FINGER_LIMIT];
    int finger_count = controls_fingers(view->controls, fingers);
    for (int i = 0; i < finger_count; i++)
        scene_ring(scene, fingers[i], 28 * layout->unit, 5 * layout->unit, COURT_HIGHLIGHT);
}

const struct screen input_test_screen = {
    .name = "input test",
    .for_operator = true,
    .state_size = sizeof(struct input_test),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .raw_input = note_push,
    .draw = draw,
};
