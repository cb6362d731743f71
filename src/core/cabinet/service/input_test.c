/* Shows what every control is doing. Since any of them may be the broken one, it ends by itself. */
#include "service.h"

#include <stdio.h>

#define STAY SECONDS(30)

static void enter(struct cabinet *cabinet)
{
    service_begin_page(cabinet);
    cabinet->service.last_push = (struct device_event){.kind = INPUT_GONE};
    cabinet->service.pushes = 0;
}

static void advance(struct cabinet *cabinet)
{
    if (cabinet_screen_age(cabinet) > STAY)
        cabinet_go(cabinet, SCREEN_SERVICE);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    if (gesture.kind == GESTURE_PRESS &&
        box_contains(cabinet->layout.cells[CELL_BUTTON].box, gesture.at))
        cabinet_go(cabinet, SCREEN_SERVICE);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    static const char *const meanings[CONTROL_NONE + 1] = {
        "left",  "right", "up",      "down",  "action",
        "start", "coin",  "service", "erase", "not in [keys]"};
    const struct layout *layout = &cabinet->layout;
    const struct controls *controls = &cabinet->controls;
    const struct device_event *push = &cabinet->service.last_push;
    struct point centre = box_point(layout->court, 0.5F, 0.65F);
    struct point lean = sticks_direction(&controls->sticks, cabinet->now);
    float reach = 60 * layout->unit;
    char count[16];
    snprintf(count, sizeof count, "%d", cabinet->service.pushes);
    service_draw_line(cabinet, scene, 0, false, "Presses", count);
    if (push->kind == INPUT_KEY)
        service_draw_line(cabinet, scene, 1, false, push->name ? push->name : "A key",
                          meanings[push->key]);
    else
        service_draw_line(cabinet, scene, 1, false, "Press, touch or move anything", "");
    scene_ring(scene, centre, reach + 20 * layout->unit, 3 * layout->unit, INK);
    scene_disc(scene, (struct point){centre.x + lean.x * reach, centre.y + lean.y * reach},
               14 * layout->unit, INK);

    draw_number(scene, layout->cells[CELL_THIRD], "BACK IN",
                (int)((STAY - cabinet_screen_age(cabinet)) / SECONDS(1)) + 1, CREAM);
    service_draw_frame(cabinet, scene, "TEST", NULL);
    for (int i = 0; i < FINGER_LIMIT; i++) {
        if (controls->fingers.all[i].down)
            scene_ring(scene, controls->fingers.all[i].at, 28 * layout->unit, 5 * layout->unit,
                       RED);
    }
}

const struct screen screen_input_test = {.name = "input test",
                                         .deaf_for = FLASH_GAP,
                                         .enter = enter,
                                         .advance = advance,
                                         .gesture = gesture,
                                         .draw = draw};
