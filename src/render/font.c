#include <catchcourt/render/font.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <stdlib.h>

/* The faces are part of the program, so that a kiosk cannot lose its type. */
#define EMBED(name, path)                                                                          \
    extern const unsigned char name##_start[], name##_end[];                                       \
    __asm__(".pushsection .rodata\n" #name "_start: .incbin \"" path "\"\n" #name "_end:\n"        \
            ".popsection")

EMBED(display_face, DISPLAY_FACE);
EMBED(fallback_face, FALLBACK_FACE);

enum { FACES = 2, CACHE_SLOTS = 1024, CACHE_BYTES = 4 << 20 };

struct face {
    FT_Face handle;
    float cap_height; /* in font units */
};

struct slot {
    wchar_t letter;
    int size; /* 0 if the slot is free */
    struct glyph glyph;
};

struct font {
    FT_Library library;
    struct face faces[FACES];
    int cached, cached_bytes;
    struct slot cache[CACHE_SLOTS];
};

static bool open_face(struct font *font, struct face *face, const unsigned char *start,
                      const unsigned char *end)
{
    if (FT_New_Memory_Face(font->library, start, end - start, 0, &face->handle) != 0 ||
        FT_Load_Char(face->handle, 'H', FT_LOAD_NO_SCALE) != 0)
        return false;
    face->cap_height = (float)face->handle->glyph->metrics.height;
    return true;
}

struct font *font_create(void)
{
    struct font *font = calloc(1, sizeof *font);
    if (font && FT_Init_FreeType(&font->library) == 0 &&
        open_face(font, &font->faces[0], display_face_start, display_face_end) &&
        open_face(font, &font->faces[1], fallback_face_start, fallback_face_end))
        return font;
    font_destroy(font);
    return NULL;
}

static void empty_cache(struct font *font)
{
    for (struct slot *slot = font->cache; slot < font->cache + CACHE_SLOTS; slot++) {
        if (slot->glyph.mask)
            pixman_image_unref(slot->glyph.mask);
        *slot = (struct slot){0};
    }
    font->cached = font->cached_bytes = 0;
}

void font_destroy(struct font *font)
{
    if (!font)
        return;
    empty_cache(font);
    FT_Done_FreeType(font->library);
    free(font);
}

/* A letter that neither face has comes out as the last one's empty box. */
static const struct face *face_for(const struct font *font, wchar_t letter, FT_UInt *index)
{
    const struct face *face = font->faces;
    while ((*index = FT_Get_Char_Index(face->handle, letter)) == 0 &&
           face < font->faces + FACES - 1)
        face++;
    return face;
}

float font_advance(struct font *font, wchar_t letter)
{
    FT_UInt index;
    FT_Fixed advance = 0;
    const struct face *face = face_for(font, letter, &index);
    FT_Get_Advance(face->handle, index, FT_LOAD_NO_SCALE, &advance);
    return (float)advance / face->cap_height;
}

static struct glyph render(struct font *font, wchar_t letter, int size)
{
    FT_UInt index;
    const struct face *face = face_for(font, letter, &index);
    if (FT_Load_Glyph(face->handle, index, FT_LOAD_NO_SCALE) != 0)
        return (struct glyph){0};

    FT_Outline *outline = &face->handle->glyph->outline;
    FT_Fixed scale = lroundf((float)size * 64 * 65536 / face->cap_height);
    FT_BBox box;
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
    FT_Outline_Get_CBox(outline, &box);
    struct area ink = area_of_box((struct box){(float)box.xMin / 64, (float)-box.yMax / 64,
                                               (float)(box.xMax - box.xMin) / 64,
                                               (float)(box.yMax - box.yMin) / 64});
    int width = ink.right - ink.left, height = ink.bottom - ink.top;
    pixman_image_t *mask =
        area_is_empty(ink) ? NULL : pixman_image_create_bits(PIXMAN_a8, width, height, NULL, 0);
    if (!mask)
        return (struct glyph){0};

    FT_Bitmap bitmap = {
        .rows = height,
        .width = width,
        .pitch = pixman_image_get_stride(mask),
        .buffer = (unsigned char *)pixman_image_get_data(mask),
        .num_grays = 256,
        .pixel_mode = FT_PIXEL_MODE_GRAY,
    };
    FT_Outline_Translate(outline, -ink.left * 64, ink.bottom * 64);
    FT_Outline_Get_Bitmap(font->library, outline, &bitmap);
    font->cached_bytes += bitmap.pitch * height;
    return (struct glyph){mask, ink};
}

struct glyph font_glyph(struct font *font, wchar_t letter, int size)
{
    /* Only names and titles bring new letters, so starting afresh is rare. */
    if (font->cached > CACHE_SLOTS * 3 / 4 || font->cached_bytes > CACHE_BYTES)
        empty_cache(font);

    unsigned at = ((unsigned)letter * 131 + (unsigned)size * 7919) % CACHE_SLOTS;
    while (font->cache[at].size != 0 &&
           (font->cache[at].letter != letter || font->cache[at].size != size))
        at = (at + 1) % CACHE_SLOTS;
    if (font->cache[at].size == 0) {
        font->cache[at] = (struct slot){letter, size, render(font, letter, size)};
        font->cached++;
    }
    return font->cache[at].glyph;
}
