/* Three initials, from a grid that can be clicked, tapped or stepped through, or typed. */
#include <catchcourt/cabinet/screen.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { COLUMNS = 7, ROWS = 4, ERASE_KEY = 26, DONE_KEY = 27, KEY_COUNT = 28, NO_KEY = -1 };

static struct box key_box(const struct cabinet *cabinet, int key)
{
    struct box court = cabinet->layout.court;
    struct box grid = box_rows(box_inset(court, court.width * 0.025F), 0.41F, 1);
    int column = key % COLUMNS, row = key / COLUMNS;
    return box_columns(box_rows(grid, (float)row / ROWS, (float)(row + 1) / ROWS),
                       (float)column / COLUMNS, (float)(column + 1) / COLUMNS);
}

static int key_at(const struct cabinet *cabinet, struct point at)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        if (box_contains(key_box(cabinet, key), at))
            return key;
    }
    return box_contains(cabinet->layout.cells[CELL_BUTTON].box, at) ? DONE_KEY : NO_KEY;
}

/* The grid wraps, so no key is more than five steps from any other. */
static int key_beside(int key, enum control_key direction)
{
    int column = key % COLUMNS + (direction == CONTROL_RIGHT) - (direction == CONTROL_LEFT);
    int row = key / COLUMNS + (direction == CONTROL_DOWN) - (direction == CONTROL_UP);
    return (row + ROWS) % ROWS * COLUMNS + (column + COLUMNS) % COLUMNS;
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
        struct request request = {REQUEST_NAME_ROUND};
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
    int pointed = key_at(cabinet, gesture.at);
    switch (gesture.kind) {
    case GESTURE_POINT:
    case GESTURE_PRESS:
        if (pointed == NO_KEY)
            break;
        initials->focus = pointed;
        if (gesture.kind == GESTURE_PRESS)
            press(cabinet, pointed);
        break;
    case GESTURE_STEP:
        initials->focus = key_beside(initials->focus, gesture.direction);
        cabinet_sound(cabinet, SOUND_STEP, 0);
        break;
    case GESTURE_SELECT:
        press(cabinet, initials->focus);
        break;
    case GESTURE_LETTER:
        initials->focus = DONE_KEY; /* so that Enter ends a typed name of any length */
        press(cabinet, gesture.letter - 'A');
        break;
    case GESTURE_ERASE:
        press(cabinet, ERASE_KEY);
        break;
    case GESTURE_NONE:
        break;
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

static void draw_key(const struct cabinet *cabinet, struct scene *scene, int key)
{
    struct box box = box_snap(box_inset(key_box(cabinet, key), cabinet->layout.unit * 1.5F));
    /* A finger needs no focus, except to be shown the way out. */
    bool lit = key == cabinet->initials.focus &&
               (cabinet->controls.device != DEVICE_TOUCH || key == DONE_KEY);
    argb ink = lit ? CREAM : INK;
    scene_box(scene, box, 0, lit ? RED : GOLD);
    if (key < ERASE_KEY)
        scene_text(scene, box_inset(box, box.width * 0.1F), ALIGN_CENTRE, ink, "%c", 'A' + key);
    else
        draw_icon(scene, box_inset(box, box.width * 0.18F),
                  key == DONE_KEY ? ICON_TICK : ICON_ERASE, ink);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct layout *layout = &cabinet->layout;
    draw_slots(cabinet, scene);
    for (int key = 0; key < KEY_COUNT; key++)
        draw_key(cabinet, scene, key);

    draw_number(scene, layout->cells[CELL_LEAD], phrase(cabinet, PHRASE_SCORE), cabinet->game.score,
                YELLOW);
    cell_place(cabinet, scene, CELL_SECOND);
    float seconds = ceilf(micros_to_seconds(time_left(cabinet)));
    char value[16];
    snprintf(value, sizeof value, "%d", (int)seconds);
    draw_figure(scene, layout->cells[CELL_THIRD],
                (struct figure){phrase(cabinet, PHRASE_TIME_LEFT), value, .colour = CREAM,
                                .has_bar = true,
                                .bar = seconds / (float)cabinet->options.initials_timeout});
    struct box icon = draw_button(scene, layout->cells[CELL_BUTTON].box,
                                  phrase(cabinet, PHRASE_DONE), RED, CREAM);
    draw_icon(scene, icon, ICON_TICK, CREAM);
    if (cabinet->controls.device == DEVICE_MOUSE)
        draw_cursor(scene, layout, cabinet->controls.cursor);
}

const struct screen screen_initials = {"initials", FLASH_GAP, enter, advance, gesture, sign, draw};
