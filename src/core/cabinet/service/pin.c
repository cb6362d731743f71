/* The PIN that guards the service menu. Each wrong try doubles the wait before the next. */
#include "service.h"

#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <string.h>

#define KEYS "123456789<0>"
#define LONGEST_STAY SECONDS(45)

enum { COLUMNS = 3, ROWS = 4, MOST_DOUBLINGS = 9 };

static struct grid keypad(const struct cabinet *cabinet)
{
    return (struct grid){
        .box = box_columns(box_rows(cabinet->layout.court, 0.24F, 0.97F), 0.16F, 0.84F),
        .columns = COLUMNS,
        .rows = ROWS};
}

static void enter(struct cabinet *cabinet)
{
    cabinet->service.typed[0] = '\0';
    cabinet->service.focus = 0;
    cabinet->service.armed = false;
    cabinet->controls.cursor = box_point(cabinet->layout.court, 0.5F, 0.22F);
}

static void advance(struct cabinet *cabinet)
{
    if (cabinet_idle_too_long(cabinet) || cabinet_screen_age(cabinet) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

/* The wait runs on outside time: the cabinet's own may stand still. */
static micros wait_left(const struct cabinet *cabinet)
{
    return cabinet->service.locked_until - cabinet->outside_time;
}

static void try_pin(struct cabinet *cabinet)
{
    struct service *service = &cabinet->service;
    if (strcmp(service->typed, cabinet->options.pin) == 0) {
        service->wrong_tries = 0;
        cabinet_go(cabinet, SCREEN_SERVICE);
        return;
    }
    service->wrong_tries = MIN(service->wrong_tries + 1, MOST_DOUBLINGS);
    service->locked_until = cabinet->outside_time + SECONDS(1 << service->wrong_tries);
    service->typed[0] = '\0';
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct service *service = &cabinet->service;
    size_t length = strlen(service->typed);
    bool pushed = grid_choose(keypad(cabinet), gesture, &service->focus);
    char key = KEYS[service->focus];
    if ((pushed && key == '<' && length == 0) ||
        (gesture.kind == GESTURE_PRESS &&
         box_contains(cabinet->layout.cells[CELL_BUTTON].box, gesture.at)))
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else if (!pushed || wait_left(cabinet) > 0)
        return;
    else if (key == '<')
        service->typed[length - 1] = '\0';
    else if (key == '>' && length > 0)
        try_pin(cabinet);
    else if (key != '>' && length < PIN_DIGITS)
        snprintf(service->typed + length, 2, "%c", key);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct service *service = &cabinet->service;
    const struct layout *layout = &cabinet->layout;
    int length = (int)strlen(service->typed);
    for (int i = 0; i < length; i++)
        scene_disc(scene,
                   box_point(layout->court, 0.5F + 0.05F * (float)(2 * i + 1 - length), 0.12F),
                   10 * layout->unit, INK);
    if (wait_left(cabinet) > 0)
        scene_text(scene, box_columns(box_rows(layout->court, 0.05F, 0.19F), 0.05F, 0.95F),
                   ALIGN_CENTRE, RED, "WRONG. WAIT %d", (int)(wait_left(cabinet) / SECONDS(1)) + 1);
    for (int key = 0; key < COLUMNS * ROWS; key++)
        draw_key(scene, grid_box(keypad(cabinet), key), KEYS[key],
                 key == service->focus && cabinet->controls.device != DEVICE_TOUCH);
    service_draw_frame(cabinet, scene, "PIN", NULL);
}

const struct screen screen_pin = {.name = "pin",
                                  .deaf_for = FLASH_GAP,
                                  .enter = enter,
                                  .advance = advance,
                                  .gesture = gesture,
                                  .draw = draw};
