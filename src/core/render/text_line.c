#include "text_line.h"

#include <catchcourt/util/text.h>

enum { LETTER_LIMIT = 128 };

/* Letters such as A reach a little past their own width; this much, at size 1, is kept free. */
#define OVERHANG 0.08F

static int decode(int32_t letters[LETTER_LIMIT], const char *text)
{
    int count = 0;
    while (*text && count < LETTER_LIMIT) {
        letters[count] = text_next_letter(&text);
        if (letters[count++] == NOT_A_LETTER)
            return 0;
    }
    return count;
}

static struct area moved(struct area area, int x, int y)
{
    return (struct area){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

static struct area ink_at(const struct glyph *glyph, const struct text_setting *setting, float pen)
{
    return moved(glyph->ink, setting->left + (int)(pen + 0.5F), setting->baseline);
}

/* At size 1. */
static float width_of(struct font *font, const char *text)
{
    int32_t letters[LETTER_LIMIT];
    float width = 0;
    for (int i = 0, count = decode(letters, text); i < count; i++)
        width += font_advance(font, letters[i]);
    return width;
}

struct text_setting text_set(struct font *font, const struct scene *scene, const struct item *item)
{
    int32_t letters[LETTER_LIMIT];
    int count = decode(letters, scene->text + item->text);
    float width = width_of(font, scene->text + item->text);
    float widest = item->partner == item->text
                       ? width
                       : fmaxf(width, width_of(font, scene->text + item->partner));

    struct box box = item->box;
    struct text_setting setting = {0};
    if (width > 0)
        setting.size =
            (int)fminf(box.height * TEXT_CAP_SHARE + 0.5F, box.width / (widest + OVERHANG));
    if (setting.size == 0)
        return setting;

    float spare = box.width - width * (float)setting.size;
    setting.left = (int)lroundf(box.x + spare * (float)item->align / 2);
    setting.baseline = (int)lroundf(box.y + (box.height + (float)setting.size) / 2);
    float pen = 0;
    for (int i = 0; i < count; i++) {
        const struct glyph *glyph = font_glyph(font, letters[i], setting.size);
        struct area ink = ink_at(glyph, &setting, pen);
        if (!area_is_empty(ink))
            setting.bounds =
                area_is_empty(setting.bounds) ? ink : area_spanning(setting.bounds, ink);
        pen += glyph->advance;
    }
    struct area room = area_of_box(box);
    int shift = MAX(room.left - setting.bounds.left, 0) - MAX(setting.bounds.right - room.right, 0);
    /* Accents and tails. Lines that meet share no row of pixels. */
    struct area rows = area_of_box(box_snap(box));
    int drop = MAX(rows.top - setting.bounds.top, 0) - MAX(setting.bounds.bottom - rows.bottom, 0);
    setting.left += shift;
    setting.baseline += drop;
    setting.bounds = moved(setting.bounds, shift, drop);
    return setting;
}

void text_paint(struct font *font, struct canvas *canvas, struct panel panel,
                const struct text_setting *setting, const char *text, argb colour, struct area part)
{
    int32_t letters[LETTER_LIMIT];
    int count = decode(letters, text);
    float pen = 0;
    for (int i = 0; i < count; i++) {
        const struct glyph *glyph = font_glyph(font, letters[i], setting->size);
        struct area ink = panel_area(panel, ink_at(glyph, setting, pen));
        if (!area_is_empty(area_common(ink, part)))
            canvas_blend(canvas, area_common(ink, part), colour, glyph->mask, ink);
        pen += glyph->advance;
    }
}
