#include "cells.h"
#include "menu.h"

#include <catchcourt/util/text.h>

/* Of a line of text: its width over its height. */
#define LINE_SHAPE 13.0F

static void draw_entry(struct scene *scene, const struct menu_entry *entry, const char *value,
                       tint fill)
{
    struct box box = box_columns(entry->box, 0.035F, 0.965F);
    tint ink = ink_on(fill), second = fill == COLOUR_RAISED ? highlight_on(fill) : ink;
    scene_box(scene, entry->box, 0, fill);
    /* A value goes under its label if it would take too much of the line. */
    float share = 0.3F * (float)text_count_letters(value) * box.height / box.width;
    if (!*value) {
        scene_text(scene, box_rows(box, 0.24F, 0.76F), ALIGN_LEFT, ink, "%s", entry->label);
    } else if (entry->kind == ENTRY_FIGURE || share <= 0.45F) {
        box = box_rows(box, 0.24F, 0.76F);
        float split = 0.96F - fminf(1.1F * share, 0.45F);
        scene_text(scene, box_columns(box, 0, split), ALIGN_LEFT, ink, "%s", entry->label);
        scene_text(scene, box_columns(box, split + 0.02F, 1), ALIGN_RIGHT, second, "%s", value);
    } else {
        scene_text(scene, box_rows(box, 0.07F, 0.57F), ALIGN_LEFT, ink, "%s", entry->label);
        scene_text(scene, box_rows(box, 0.58F, 0.94F), ALIGN_LEFT, second, "%s", value);
    }
}

static void draw_dial(struct scene *scene, const struct menu_entry *dial, tint fill)
{
    for (int lower = 0; lower < 2; lower++) {
        struct box key = box_snap(box_rows(dial->box, lower ? 0.73F : 0, lower ? 1 : 0.27F));
        scene_box(scene, key, 0, fill);
        draw_icon(scene, box_inset(key, key.height * 0.15F), lower ? ICON_DOWN : ICON_UP,
                  ink_on(fill));
    }
    scene_text(scene, box_rows(dial->box, 0.29F, 0.41F), ALIGN_CENTRE, COLOUR_CAPTION, "%s",
               dial->label);
    scene_text(scene, box_rows(dial->box, 0.42F, 0.7F), ALIGN_CENTRE, COLOUR_TEXT, "%s",
               dial->value);
}

static void draw_text(struct scene *scene, struct box box, const char *text, float tallest)
{
    int lines = 0;
    for (const char *rest = text; *rest && lines < MENU_TEXT_LINES; rest = menu_next_line(rest))
        lines++;
    box.height = fminf(fminf(box.height / (float)MAX(lines, 1), box.width / LINE_SHAPE), tallest);
    for (const char *next; lines-- > 0; text = next) {
        next = menu_next_line(text);
        scene_text(scene, box_rows(box, 0.12F, 0.88F), ALIGN_LEFT, COLOUR_TEXT, "%.*s",
                   (int)(next - text) - (next[-1] == '\n'), text);
        box.y += box.height;
    }
}

static void draw_foot_button(struct scene *scene, const struct menu_entry *entry, enum icon icon,
                             tint fill)
{
    if (entry->label[0])
        draw_icon(scene, draw_button(scene, entry->box, entry->label, fill), icon, ink_on(fill));
}

void menu_draw(const struct view *view, const struct menu_page *page, struct scene *scene)
{
    struct menu_frame frame = menu_frame_of(&view->layout);
    scene_text(scene, frame.heading, ALIGN_LEFT, PANEL_HIGHLIGHT, "%s", page->heading.text);
    if (view->menu.armed) {
        scene_box(scene, box_snap(frame.note), 0, COLOUR_COURT);
        scene_text(scene, box_rows(frame.note, 0.08F, 0.92F), ALIGN_CENTRE, COURT_INK, "%s",
                   phrase(view, MENU_SURE));
    } else {
        scene_text(scene, box_rows(frame.note, 0.08F, 0.92F), ALIGN_LEFT, COLOUR_TEXT, "%s",
                   page->note.text);
    }
    for (int i = 0; i < ENTRY_PLACES; i++) {
        const struct menu_entry *entry = &page->entries[i];
        bool focused = i == view->menu.focus && !page->hides_focus && entry->kind != ENTRY_FIGURE;
        tint fill = focused ? COLOUR_ACCENT : entry->lit ? COLOUR_COURT : COLOUR_RAISED;
        if (i >= ENTRY_NEXT)
            draw_foot_button(scene, entry, i == ENTRY_BACK ? ICON_ERASE : ICON_ONWARD, fill);
        else if (entry->kind == ENTRY_DIAL)
            draw_dial(scene, entry, fill);
        else if (entry->kind != ENTRY_NONE)
            draw_entry(scene, entry,
                       entry->action.locked ? phrase(view, MENU_NEEDS_PIN) : entry->value, fill);
    }
    if (page->code)
        draw_qr_code(scene, page->code_box, page->code);
    draw_text(scene, page->text_box, page->text, 0.7F * frame.back.height);
}
