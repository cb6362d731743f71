#include "rig.h"

#include <catchcourt/util/rotation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct item *rig_find_text(struct rig *rig, const char *words)
{
    const struct scene *scene = rig_draw(rig);
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        if (item->kind != ITEM_TEXT)
            continue;
        char both[512];
        snprintf(both, sizeof both, "%s %s", scene->text + item->text, scene->text + item->partner);
        if (strcmp(scene->text + item->text, words) == 0 ||
            (item->partner > item->text && strcmp(both, words) == 0))
            return item;
    }
    return NULL;
}

struct point rig_place_of(struct rig *rig, const char *words)
{
    const struct item *item = rig_find_text(rig, words);
    if (!item) {
        fprintf(stderr, "\"%s\" is not on the %s screen\n", words,
                screen_name_text(cabinet_screen(rig->cabinet)));
        abort();
    }
    return box_centre(item->box);
}

bool rig_comes_to_show(struct rig *rig, const char *words, micros limit)
{
    for (micros end = rig->now + limit; !rig_find_text(rig, words) && rig->now < end;)
        rig_wait(rig, MS(250));
    return rig_find_text(rig, words);
}

void rig_open_menu(struct rig *rig)
{
    strcpy(rig->view->options.pin, "2468");
    rig_press(rig, CONTROL_SERVICE);
    rig_wait(rig, MS(400));
    rig_type(rig, "2468");
    rig_press(rig, CONTROL_ACTION);
}

void rig_touch(struct rig *rig, enum input_kind kind, int contact, struct point at)
{
    const struct layout *layout = &rig->view->layout;
    struct point share = {at.x / (float)layout->width, at.y / (float)layout->height};
    rig_send(rig, (struct device_event){.kind = kind,
                                        .device = RIG_PANEL,
                                        .at = rotation_apply(layout->rotation, share, 1, 1),
                                        .contact = contact});
}

void rig_tap(struct rig *rig, struct point at)
{
    rig_touch(rig, INPUT_TOUCH_DOWN, 9, at);
    rig_wait(rig, MS(80));
    rig_touch(rig, INPUT_TOUCH_UP, 9, at);
}

struct point rig_court(const struct rig *rig, float x_units, float y_units)
{
    return box_point(rig->view->layout.court, x_units / 320, y_units / 320);
}

void rig_turn_dial(struct rig *rig, const char *label, bool up)
{
    rig_wait(rig, MS(400));
    struct point at = rig_place_of(rig, label);
    at.y += rig_find_text(rig, label)->box.height * (up ? -1.5F : 4);
    rig_tap(rig, at);
}
