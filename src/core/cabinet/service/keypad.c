#include "keypad.h"

#include "../grid.h"

#include <stdio.h>
#include <string.h>

#define KEYS "123456789<0>"
#define LONGEST_STAY SECONDS(90)

enum { COLUMNS = 3, ROWS = 4 };

static struct grid grid_of(const struct view *view)
{
    struct box keys = box_fit(menu_frame_of(&view->layout).body, 1);
    return (struct grid){.box = keys, .columns = COLUMNS, .rows = ROWS};
}

void keypad_begin(struct cabinet *cabinet, struct keypad *keypad)
{
    *keypad = (struct keypad){0};
    controls_place_cursor(cabinet_controls(cabinet),
                          box_point(grid_of(cabinet_view(cabinet)).box, 0.5F, -0.02F));
}

/* Returns 0 for a gesture that presses no key. */
static char key_pressed(const struct view *view, struct keypad *keypad, struct gesture gesture)
{
    if (gesture.kind == GESTURE_LETTER && gesture.letter >= '0' && gesture.letter <= '9') {
        keypad->focus = COLUMNS * ROWS - 1; /* so that Enter ends a typed PIN */
        return (char)gesture.letter;
    }
    if (grid_choose(grid_of(view), gesture, &keypad->focus))
        return KEYS[keypad->focus];
    return gesture.kind == GESTURE_ERASE ? '<' : '\0';
}

enum keypad_outcome keypad_take(const struct view *view, struct keypad *keypad,
                                struct gesture gesture, bool locked)
{
    size_t length = strlen(keypad->typed);
    char key = key_pressed(view, keypad, gesture);
    if ((key == '<' && length == 0) ||
        (gesture.kind == GESTURE_PRESS &&
         box_contains(menu_frame_of(&view->layout).back, gesture.at)))
        return KEYPAD_LEFT;
    if (!key || locked)
        return KEYPAD_GOES_ON;
    if (key == '<')
        keypad->typed[length - 1] = '\0';
    else if (key != '>' && length < PIN_DIGITS)
        snprintf(keypad->typed + length, 2, "%c", key);
    return key == '>' && length > 0 ? KEYPAD_DONE : KEYPAD_GOES_ON;
}

void keypad_time_out(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_idle_too_long(view) || view_screen_age(view) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

void keypad_compose(const struct keypad *keypad, const char *heading, const char *words,
                    struct menu_page *page)
{
    menu_set_heading(page, heading, keypad->typed[0] ? "" : words);
    page->hides_focus = true;
}

void keypad_draw(const struct view *view, const struct keypad *keypad, struct scene *scene)
{
    struct box note = menu_frame_of(&view->layout).note;
    struct point middle = box_centre(note);
    int length = (int)strlen(keypad->typed);
    for (int i = 0; i < length; i++)
        scene_disc(
            scene,
            (struct point){middle.x + note.height / 2 * (float)(2 * i + 1 - length), middle.y},
            note.height * 0.3F, COLOUR_TEXT);
    for (int key = 0; key < COLUMNS * ROWS; key++)
        draw_key(scene, grid_box(grid_of(view), key), KEYS[key],
                 key == keypad->focus && view_device(view) != DEVICE_TOUCH);
}
