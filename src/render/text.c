#include <catchcourt/render/text.h>

#include <stdlib.h>

enum { LETTER_LIMIT = 128 };

/* Letters such as A reach a little past their own width; this much, at size 1, is kept free. */
#define OVERHANG 0.08F

static int decode(wchar_t letters[LETTER_LIMIT], const char *text)
{
    size_t count = mbstowcs(letters, text, LETTER_LIMIT);
    return count == (size_t)-1 ? 0 : (int)count;
}

static struct area moved(struct area area, int x, int y)
{
    return (struct area){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

struct text_setting text_set(struct font *font, const struct item *item, const char *text)
{
    wchar_t letters[LETTER_LIMIT];
    int count = decode(letters, text);
    float width = 0;
    for (int i = 0; i < count; i++)
        width += font_advance(font, letters[i]);

    struct box box = item->box;
    struct text_setting setting = {0};
    if (width > 0)
        setting.size =
            (int)fminf(box.height * TEXT_CAP_SHARE + 0.5F, box.width / (width + OVERHANG));
    if (setting.size == 0)
        return setting;

    float spare = box.width - width * (float)setting.size;
    setting.left = (int)lroundf(box.x + spare * (float)item->align / 2);
    setting.baseline = (int)lroundf(box.y + (box.height + (float)setting.size) / 2);
    float pen = 0;
    for (int i = 0; i < count; i++) {
        struct glyph glyph = font_glyph(font, letters[i], setting.size);
        struct area ink = moved(glyph.ink, setting.left + (int)lroundf(pen), setting.baseline);
        if (glyph.mask)
            setting.bounds =
                area_is_empty(setting.bounds) ? ink : area_spanning(setting.bounds, ink);
        pen += font_advance(font, letters[i]) * (float)setting.size;
    }
    struct area room = area_of_box(box);
    int shift = MAX(room.left - setting.bounds.left, 0) - MAX(setting.bounds.right - room.right, 0);
    setting.left += shift;
    setting.bounds = moved(setting.bounds, shift, 0);
    return setting;
}

void text_paint(struct font *font, struct canvas *canvas, const struct text_setting *setting,
                const char *text, argb colour, struct area area)
{
    wchar_t letters[LETTER_LIMIT];
    int count = decode(letters, text);
    float pen = 0;
    for (int i = 0; i < count; i++) {
        struct glyph glyph = font_glyph(font, letters[i], setting->size);
        struct area ink = moved(glyph.ink, setting->left + (int)lroundf(pen), setting->baseline);
        struct area part = area_common(ink, area);
        if (!area_is_empty(part))
            canvas_blend(canvas, part, colour, glyph.mask, ink.left, ink.top);
        pen += font_advance(font, letters[i]) * (float)setting->size;
    }
}
