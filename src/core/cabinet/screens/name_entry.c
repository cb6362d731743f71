#include "name_entry.h"

#include "../cells.h"
#include "../grid.h"

#include <catchcourt/util/text.h>

/* As draw_key has them. The two come last, and any keys between them and the letters are blank. */
enum { BLANK_KEY = 0, ERASE_KEY = '<', DONE_KEY = '>' };

/* The fewest rows that leave the keys about square. */
static struct grid keyboard(const struct view *view, const struct name_entry *entry)
{
    struct box court = view->layout.court;
    int keys = entry->alphabet.count + 2, rows = keys <= 32 ? 4 : keys <= 45 ? 5 : 6;
    return (struct grid){.box = box_rows(box_inset(court, court.width * 0.025F), 0.41F, 1),
                         .columns = MAX((keys + rows - 1) / rows, 2),
                         .rows = rows};
}

static int last_place(struct grid grid)
{
    return grid.columns * grid.rows - 1;
}

static int32_t key_at(const struct name_entry *entry, struct grid grid, int place)
{
    return place < entry->alphabet.count   ? entry->alphabet.letters[place]
           : place == last_place(grid)     ? DONE_KEY
           : place == last_place(grid) - 1 ? ERASE_KEY
                                           : BLANK_KEY;
}

static void refuse(struct cabinet *cabinet, struct name_entry *entry)
{
    *entry = (struct name_entry){.alphabet = entry->alphabet, .refused = true};
    cabinet_sound(cabinet, SOUND_REFUSE, 0);
}

static bool press(struct cabinet *cabinet, struct name_entry *entry, int32_t key)
{
    const struct view *view = cabinet_view(cabinet);
    struct name *name = &entry->name;
    int most = view->options.name_length;
    if (entry->offered && key != DONE_KEY)
        name->length = 0;
    entry->offered = false;
    if (key == ERASE_KEY && name->length > 0) {
        name->length--;
        cabinet_sound(cabinet, SOUND_STEP, 0);
    } else if (alphabet_has(&entry->alphabet, key) && name->length < most) {
        name->letters[name->length++] = key;
        entry->refused = false;
        cabinet_sound(cabinet, SOUND_CATCH, name->length);
    }

    if ((key == DONE_KEY || name->length == most) && name_is_blocked(name, view)) {
        refuse(cabinet, entry);
    } else if (key == DONE_KEY) {
        cabinet_sound(cabinet, SOUND_SELECT, 0);
        return true;
    } else if (name->length == most) {
        entry->focus = last_place(keyboard(view, entry));
    }
    return false;
}

void name_entry_begin(struct cabinet *cabinet, struct name_entry *entry, const char *offered)
{
    const struct view *view = cabinet_view(cabinet);
    *entry = (struct name_entry){.alphabet = alphabet_of(&view->options)};
    entry->name.length = text_to_capitals(entry->name.letters, view->options.name_length, offered);
    entry->offered = entry->name.length > 0;
    entry->focus = entry->offered ? last_place(keyboard(view, entry)) : 0;
    controls_place_cursor(cabinet_controls(cabinet), box_point(view->layout.court, 0.5F, 0.395F));
}

bool name_entry_take(struct cabinet *cabinet, struct name_entry *entry, struct gesture gesture)
{
    const struct view *view = cabinet_view(cabinet);
    /* The cursor begins just under the name, so one click takes a name that is offered. */
    bool on_button =
        box_contains(view->layout.cells[CELL_BUTTON].box, gesture.at) ||
        (entry->offered && box_contains(box_rows(view->layout.court, 0, 0.41F), gesture.at));
    struct grid grid = keyboard(view, entry);
    int focus = entry->focus;
    bool pushed = grid_choose(grid, gesture, &focus);
    while (gesture.kind == GESTURE_STEP && key_at(entry, grid, focus) == BLANK_KEY)
        grid_choose(grid, gesture, &focus);
    if (key_at(entry, grid, focus) == BLANK_KEY)
        return false;
    entry->focus = focus;
    if (pushed)
        return press(cabinet, entry, key_at(entry, grid, focus));
    if (gesture.kind == GESTURE_PRESS && on_button)
        return press(cabinet, entry, DONE_KEY);
    if (gesture.kind == GESTURE_LETTER && alphabet_has(&entry->alphabet, gesture.letter)) {
        entry->focus = last_place(grid); /* so that Enter ends a typed name of any length */
        press(cabinet, entry, gesture.letter);
    } else if (gesture.kind == GESTURE_ERASE) {
        press(cabinet, entry, ERASE_KEY);
    } else if (gesture.kind == GESTURE_STEP) {
        cabinet_sound(cabinet, SOUND_STEP, 0);
    }
    return false;
}

static void draw_slots(const struct view *view, const struct name_entry *entry,
                       const char *question, struct scene *scene)
{
    struct box court = view->layout.court;
    int length = entry->name.length, count = view->options.name_length;
    enum phrase again = count > USUAL_NAME_LENGTH ? PHRASE_OTHER_NAME : PHRASE_OTHER_INITIALS;
    scene_text(scene, box_columns(box_rows(court, 0.035F, 0.125F), 0.05F, 0.95F), ALIGN_CENTRE,
               entry->refused ? COURT_HIGHLIGHT : COURT_INK, "%s",
               entry->refused ? phrase(view, again) : question);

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
                       highlight_on(COLOUR_BANNER), "%s", text_spell(entry->name.letters[i]).text);
        else if (i == length && !entry->offered)
            scene_box(scene, box_snap(box_columns(box_rows(slot, 0.76F, 0.84F), 0.2F, 0.8F)), 0,
                      highlight_on(COLOUR_BANNER));
    }
}

void name_entry_draw(const struct view *view, const struct name_entry *entry, const char *question,
                     struct scene *scene)
{
    const struct layout *layout = &view->layout;
    draw_slots(view, entry, question, scene);
    struct grid grid = keyboard(view, entry);
    for (int place = 0; place <= last_place(grid); place++) {
        int32_t key = key_at(entry, grid, place);
        /* A finger needs no focus, except to be shown the way out. */
        bool lit = place == entry->focus && (view_device(view) != DEVICE_TOUCH || key == DONE_KEY);
        if (key != BLANK_KEY)
            draw_key(scene, grid_box(grid, place), key, lit);
    }

    struct box icon = draw_button(scene, layout->cells[CELL_BUTTON].box, phrase(view, PHRASE_DONE),
                                  COLOUR_ACCENT);
    draw_icon(scene, icon, ICON_TICK, ink_on(COLOUR_ACCENT));
    view_draw_cursor(view, scene);
}
