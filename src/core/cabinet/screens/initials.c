/* Three initials, from a grid that can be clicked, tapped or stepped through, or typed. */
#include "../screen.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ<>"

enum { COLUMNS = 7, ROWS = 4, ERASE_KEY = 26, DONE_KEY = 27 };

static struct grid keyboard(const struct cabinet *cabinet)
{
    struct box court = cabinet->layout.court;
    return (struct grid){.box = box_rows(box_inset(court, court.width * 0.025F), 0.41F, 1),
                         .columns = COLUMNS,
                         .rows = ROWS};
}

static bool is_blocked(const struct cabinet *cabinet, const char *name)
{
    for (const char *entry = cabinet->options.blocked_names; *entry;) {
        size_t length = strcspn(entry, ", ");
        if (length > 0 && length == strlen(name) && strncasecmp(entry, name, length) == 0)
            return true;
        entry += length + strspn(entry + length, ", ");
    }
    return false;
}

static void refuse(struct cabinet *cabinet)
{
    cabinet->initials = (struct initials){.refused = true};
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

/* With no letters, or blocked ones, the row stays unnamed. */
static void sign(struct cabinet *cabinet)
{
    const char *letters = cabinet->initials.letters;
    if (letters[0] && !is_blocked(cabinet, letters)) {
        struct request request = {.kind = REQUEST_NAME_ROUND};
        snprintf(request.name, NAME_BYTES, "%s", letters);
        cabinet_request(cabinet, request);
        for (enum span span = 0; span < SPAN_COUNT; span++) {
            int place = cabinet->visit.places[span];
            if (place != NO_PLACE)
                memcpy(cabinet->visit.tables[span].rows[place].name, request.name, NAME_BYTES);
        }
    }
    cabinet_go(cabinet, SCREEN_TABLE);
}

static void press(struct cabinet *cabinet, int key)
{
    struct initials *initials = &cabinet->initials;
    int length = (int)strlen(initials->letters);
    if (key == ERASE_KEY && length > 0) {
        initials->letters[--length] = '\0';
        cabinet_sound(cabinet, SOUND_STEP, 0);
    } else if (key < ERASE_KEY && length < INITIALS) {
        initials->letters[length++] = (char)('A' + key);
        initials->refused = false;
        cabinet_sound(cabinet, SOUND_CATCH, length);
    }

    if ((key == DONE_KEY || length == INITIALS) && is_blocked(cabinet, initials->letters)) {
        refuse(cabinet);
    } else if (key == DONE_KEY) {
        cabinet_sound(cabinet, SOUND_SELECT, 0);
        sign(cabinet);
    } else if (length == INITIALS) {
        initials->focus = DONE_KEY;
    }
}

static void enter(struct cabinet *cabinet)
{
    cabinet->initials = (struct initials){0};
    cabinet->controls.cursor = box_point(cabinet->layout.court, 0.5F, 0.395F);
}

static micros time_left(const struct cabinet *cabinet)
{
    return SECONDS(cabinet->options.initials_timeout) - cabinet_screen_age(cabinet);
}

static void advance(struct cabinet *cabinet)
{
    if (time_left(cabinet) <= 0 || cabinet_idle_too_long(cabinet))
        sign(cabinet);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct initials *initials = &cabinet->initials;
    bool on_button = box_contains(cabinet->layout.cells[CELL_BUTTON].box, gesture.at);
    if (grid_choose(keyboard(cabinet), gesture, &initials->focus)) {
        press(cabinet, initials->focus);
    } else if (gesture.kind == GESTURE_PRESS && on_button) {
        press(cabinet, DONE_KEY);
    } else if (gesture.kind == GESTURE_LETTER) {
        initials->focus = DONE_KEY; /* so that Enter ends a typed name of any length */
        press(cabinet, gesture.letter - 'A');
    } else if (gesture.kind == GESTURE_ERASE) {
        press(cabinet, ERASE_KEY);
    } else if (gesture.kind == GESTURE_STEP) {
        cabinet_sound(cabinet, SOUND_STEP, 0);
    }
}

static void draw_slots(const struct cabinet *cabinet, struct scene *scene)
{
    const struct initials *initials = &cabinet->initials;
    struct box court = cabinet->layout.court;
    scene_text(scene, box_columns(box_rows(court, 0.035F, 0.125F), 0.05F, 0.95F), ALIGN_CENTRE,
               initials->refused ? RED : INK, "%s",
               phrase(cabinet, initials->refused ? PHRASE_OTHER_INITIALS : PHRASE_YOUR_INITIALS));
    int length = (int)strlen(initials->letters);
    for (int i = 0; i < INITIALS; i++) {
        float left = 0.14F + 0.25F * (float)i;
        struct box slot = box_snap(box_columns(box_rows(court, 0.14F, 0.37F), left, left + 0.22F));
        scene_box(scene, slot, 0, INK);
        if (i < length)
            scene_text(scene, box_inset(slot, slot.width * 0.06F), ALIGN_CENTRE, YELLOW, "%c",
                       initials->letters[i]);
        else if (i == length)
            scene_box(scene, box_snap(box_columns(box_rows(slot, 0.76F, 0.84F), 0.2F, 0.8F)), 0,
                      YELLOW);
    }
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct layout *layout = &cabinet->layout;
    draw_slots(cabinet, scene);
    for (int key = 0; key < COLUMNS * ROWS; key++) {
        /* A finger needs no focus, except to be shown the way out. */
        bool lit = key == cabinet->initials.focus &&
                   (cabinet->controls.device != DEVICE_TOUCH || key == DONE_KEY);
        draw_key(scene, grid_box(keyboard(cabinet), key), KEYS[key], lit);
    }

    draw_number(scene, layout->cells[CELL_LEAD], phrase(cabinet, PHRASE_SCORE), cabinet->game.score,
                YELLOW);
    cell_place(cabinet, scene, CELL_SECOND);
    float seconds = ceilf(micros_to_seconds(time_left(cabinet)));
    char value[16];
    snprintf(value, sizeof value, "%d", (int)seconds);
    draw_figure(scene, layout->cells[CELL_THIRD],
                (struct figure){.caption = phrase(cabinet, PHRASE_TIME_LEFT),
                                .value = value,
                                .colour = CREAM,
                                .has_bar = true,
                                .bar = seconds / (float)cabinet->options.initials_timeout});
    struct box icon = draw_button(scene, layout->cells[CELL_BUTTON].box,
                                  phrase(cabinet, PHRASE_DONE), RED, CREAM);
    draw_icon(scene, icon, ICON_TICK, CREAM);
    if (cabinet->controls.device == DEVICE_MOUSE)
        draw_cursor(scene, layout, cabinet->controls.cursor);
}

const struct screen screen_initials = {.name = "initials",
                                       .deaf_for = FLASH_GAP,
                                       .enter = enter,
                                       .advance = advance,
                                       .gesture = gesture,
                                       .stop = sign,
                                       .draw = draw};
