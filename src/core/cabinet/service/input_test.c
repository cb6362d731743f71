/* Shows what every control is doing. Since any of them may be the broken one, it ends by itself. */
#include "service.h"

#define STAY SECONDS(30)

struct input_test {
    struct device_event last_push;
    int pushes;
};

static void enter(UNUSED struct cabinet *cabinet, void *state)
{
    struct input_test *input_test = state;
    input_test->last_push = (struct device_event){.kind = INPUT_GONE};
    input_test->pushes = 0;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    if (view_screen_age(cabinet_view(cabinet)) > STAY)
        cabinet_go(cabinet, SCREEN_HARDWARE);
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture.kind == GESTURE_PRESS)
        menu_gesture(cabinet, gesture);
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

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct input_test *input_test = state;
    const struct device_event *push = &input_test->last_push;
    page->hides_focus = true;
    menu_set_heading(page, phrase(view, MENU_TEST),
                     service_seconds(STAY - view_screen_age(view)).text);
    menu_add_figure(page, phrase(view, MENU_PRESSES), decimal_whole(input_test->pushes).text,
                    false);
    if (push->kind == INPUT_KEY)
        menu_add_figure(page, push->name ? push->name : "?", service_control_name(view, push->key),
                        false);
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    const struct layout *layout = &view->layout;
    struct box dial = box_fit(box_rows(menu_frame_of(layout).body, 0.62F, 1), 1);
    struct point centre = box_centre(dial), lean = controls_lean(view->controls, view->now);
    float reach = dial.width * 0.36F;
    scene_ring(scene, centre, dial.width / 2, 3 * layout->unit, COLOUR_TEXT);
    scene_disc(scene, (struct point){centre.x + lean.x * reach, centre.y + lean.y * reach},
               dial.width * 0.1F, COLOUR_TEXT);
    struct point fingers[FINGER_LIMIT];
    int finger_count = controls_fingers(view->controls, fingers);
    for (int i = 0; i < finger_count; i++)
        scene_ring(scene, fingers[i], 28 * layout->unit, 5 * layout->unit, PANEL_HIGHLIGHT);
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
    .compose = compose,
    .back = SCREEN_HARDWARE,
};
