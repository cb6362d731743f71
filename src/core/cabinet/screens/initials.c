/* Initials or a short name, from a grid that can be clicked, tapped or stepped through, or typed.
 */
#include "../cells.h"
#include "../grid.h"
#include "../screen.h"

#include <catchcourt/util/ascii.h>

#include <stdio.h>
#include <string.h>

#define KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ<>"

enum { COLUMNS = 7, ROWS = 4, ERASE_KEY = 26, DONE_KEY = 27 };

struct initials {
    char letters[LONGEST_NAME_LENGTH + 1];
    int focus; /* a key of the grid */
    bool refused;
};

static struct grid keyboard(const struct view *view)
{
    struct box court = view->layout.court;
    return (struct grid){.box = box_rows(box_inset(court, court.width * 0.025F), 0.41F, 1),
                         .columns = COLUMNS,
                         .rows = ROWS};
}

static bool contains(const char *name, const char *word, size_t length)
{
    char copy[LONGEST_NAME_LENGTH + 1];
    snprintf(copy, sizeof copy, "%.*s", (int)length, word);
    for (; strlen(name) >= length; name++) {
        if (ascii_starts_with(name, copy))
            return true;
    }
    return false;
}

/* Initials must be a blocked word. A longer name need only have one in it. */
static bool is_blocked(const struct view *view, const char *name)
{
    bool anywhere = view->options.name_length > USUAL_NAME_LENGTH;
    for (const char *entry = view->options.blocked_names; *entry;) {
        size_t length = strcspn(entry, LIST_SEPARATORS);
        if (length > 0 && (anywhere || length == strlen(name)) && contains(name, entry, length))
            return true;
        entry += length + strspn(entry + length, LIST_SEPARATORS);
    }
    return false;
}

static void refuse(struct cabinet *cabinet, struct initials *initials)
{
    *initials = (struct initials){.refused = true};
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

/* With no letters, or blocked ones, the row stays unnamed. */
static void sign(struct cabinet *cabinet, void *state)
{
    struct initials *initials = state;
    const struct view *view = cabinet_view(cabinet);
    const char *letters = initials->letters;
    if (letters[0] && !is_blocked(view, letters)) {
        struct request request = {.kind = REQUEST_NAME_ROUND};
        snprintf(request.name, NAME_BYTES, "%s", letters);
        cabinet_request(cabinet, request);
        for (enum span span = 0; span < SPAN_COUNT; span++) {
            int place = view->visit->places[span];
            if (place != NO_PLACE)
                memcpy(cabinet_visit(cabinet)->tables[span].rows[place].name, request.name,
                       NAME_BYTES);
        }
    }
    cabinet_go(cabinet, SCREEN_TABLE);
}

static void press(struct cabinet *cabinet, struct initials *initials, int key)
{
    int length = (int)strlen(initials->letters), most = cabinet_view(cabinet)->options.name_length;
    if (key == ERASE_KEY && length > 0) {
        initials->letters[--length] = '\0';
        cabinet_sound(cabinet, SOUND_STEP, 0);
    } else if (key < ERASE_KEY && length < most) {
        initials->letters[length++] = (char)('A' + key);
        initials->refused = false;
        cabinet_sound(cabinet, SOUND_CATCH, length);
    }

    if ((key == DONE_KEY || length == most) &&
        is_blocked(cabinet_view(cabinet), initials->letters)) {
        refuse(cabinet, initials);
    } else if (key == DONE_KEY) {
        cabinet_sound(cabinet, SOUND_SELECT, 0);
        sign(cabinet, initials);
    } else if (length == most) {
        initials->focus = DONE_KEY;
    }
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct initials *initials = state;
    *initials = (struct initials){0};
    controls_place_cursor(cabinet_controls(cabinet),
                          box_point(cabinet_view(cabinet)->layout.court, 0.5F, 0.395F));
}

static micros time_left(const struct view *view)
{
    return SECONDS(view->options.initials_timeout) - view_screen_age(view);
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct initials *initials = state;
    const struct view *view = cabinet_view(cabinet);
    if (time_left(view) <= 0 || view_idle_too_long(view))
        sign(cabinet, initials);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct initials *initials = state;
    const struct view *view = cabinet_view(cabinet);
    bool on_button = box_contains(view->layout.cells[CELL_BUTTON].box, gesture.at);
    if (grid_choose(keyboard(view), gesture, &initials->focus)) {
        press(cabinet, initials, initials->focus);
    } else if (gesture.kind == GESTURE_PRESS && on_button) {
        press(cabinet, initials, DONE_KEY);
    } else if (gesture.kind == GESTURE_LETTER) {
        initials->focus = DONE_KEY; /* so that Enter ends a typed name of any length */
        press(cabinet, initials, gesture.letter - 'A');
    } else if (gesture.kind == GESTURE_ERASE) {
        press(cabinet, initials, ERASE_KEY);
    } else if (gesture.kind == GESTURE_STEP) {
        cabinet_sound(cabinet, SOUND_STEP, 0);
    }
}

static void draw_slots(const struct view *view, const struct initials *initials,
                       struct scene *scene)
{
    struct box court = view->layout.court;
    int length = (int)strlen(initials->letters), count = view->options.name_length;
    enum phrase ask = count > USUAL_NAME_LENGTH ? PHRASE_YOUR_NAME : PHRASE_YOUR_INITIALS;
    enum phrase again = count > USUAL_NAME_LENGTH ? PHRASE_OTHER_NAME : PHRASE_OTHER_INITIALS;
    scene_text(scene, box_columns(box_rows(court, 0.035F, 0.125F), 0.05F, 0.95F), ALIGN_CENTRE,
               initials->refused ? COURT_HIGHLIGHT : COURT_INK, "%s",
               phrase(view, initials->refused ? again : ask));

    /* Shares of the court. */
    float pitch = fminf(0.25F, 0.95F / (float)count), width = 0.88F * pitch;
    float first = 0.5F - (pitch * (float)(count - 1) + width) / 2,
          half = fminf(0.115F, 0.8F * pitch);
    for (int i = 0; i < count; i++) {
        float left = first + pitch * (float)i;
        struct box slot = box_snap(
            box_columns(box_rows(court, 0.255F - half, 0.255F + half), left, left + width));
        scene_box(scene, slot, 0, COLOUR_BANNER);
        if (i < length)
            scene_text(scene, box_inset(slot, slot.width * 0.06F), ALIGN_CENTRE,
                       highlight_on(COLOUR_BANNER), "%c", initials->letters[i]);
        else if (i == length)
            scene_box(scene, box_snap(box_columns(box_rows(slot, 0.76F, 0.84F), 0.2F, 0.8F)), 0,
                      highlight_on(COLOUR_BANNER));
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct initials *initials = state;
    const struct layout *layout = &view->layout;
    draw_slots(view, initials, scene);
    for (int key = 0; key < COLUMNS * ROWS; key++) {
        /* A finger needs no focus, except to be shown the way out. */
        bool lit = key == initials->focus && (view_device(view) != DEVICE_TOUCH || key == DONE_KEY);
        draw_key(scene, grid_box(keyboard(view), key), KEYS[key], lit);
    }

    draw_number(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE),
                view->visit->play.game.players[0].score, PANEL_HIGHLIGHT);
    cell_place(view, scene, CELL_SECOND);
    float seconds = ceilf(micros_to_seconds(time_left(view)));
    char value[16];
    snprintf(value, sizeof value, "%d", (int)seconds);
    draw_figure(scene, layout->cells[CELL_THIRD],
                (struct figure){.caption = phrase(view, PHRASE_TIME_LEFT),
                                .value = value,
                                .colour = COLOUR_TEXT,
                                .has_bar = true,
                                .bar = seconds / (float)view->options.initials_timeout});
    struct box icon = draw_button(scene, layout->cells[CELL_BUTTON].box, phrase(view, PHRASE_DONE),
                                  COLOUR_ACCENT);
    draw_icon(scene, icon, ICON_TICK, ink_on(COLOUR_ACCENT));
    view_draw_cursor(view, scene);
}

const struct screen initials_screen = {
    .name = "initials",
    .typing = true,
    .state_size = sizeof(struct initials),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .stop = sign,
    .draw = draw,
};
