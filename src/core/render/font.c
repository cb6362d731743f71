#include "font.h"

#include "font_memory.h"

#include <catchcourt/util/embed.h>

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftoutln.h>
#include <stdlib.h>
#include <string.h>

/* The faces are part of the program, so that a kiosk cannot lose its type. */
EMBED(display_face, DISPLAY_FACE);
EMBED(fallback_face, FALLBACK_FACE);

#define USUAL_CAP_SHARE 0.72F /* of the em */

enum { CACHE_SLOTS = 1024, LEAST_MASK_BYTES = 1 << 20 };

struct face {
    FT_Face handle;
    float cap_height; /* in font units */
};

struct slot {
    int32_t letter;
    int size; /* 0 if the slot is free */
    struct glyph glyph;
};

struct font {
    FT_Library library;
    uint64_t typeface_id;
    struct face venue, display, fallback;
    int rotation;
    int cached;
    struct slot cache[CACHE_SLOTS];
    struct font_memory memory;
    size_t masks_used, masks_size;
    uint8_t masks[];
};

/* A face with no H, as some for other scripts are, is sized as if it had a usual one. */
static bool open_face(struct font *font, struct face *face, const unsigned char *start,
                      const unsigned char *end)
{
    FT_Face handle;
    if (FT_New_Memory_Face(font->library, start, end - start, 0, &handle) != 0 ||
        !FT_IS_SCALABLE(handle) || !handle->charmap)
        return false;
    bool has_capital = FT_Get_Char_Index(handle, 'H') &&
                       FT_Load_Char(handle, 'H', FT_LOAD_NO_SCALE) == 0 &&
                       handle->glyph->metrics.height > 0;
    *face =
        (struct face){.handle = handle,
                      .cap_height = has_capital ? (float)handle->glyph->metrics.height
                                                : USUAL_CAP_SHARE * (float)handle->units_per_EM};
    return true;
}

/* Only names and titles bring new letters, so starting afresh is rare. */
static void empty_cache(struct font *font)
{
    memset(font->cache, 0, sizeof font->cache);
    font->masks_used = font->cached = 0;
}

/* The old faces are not closed, since a venue's bytes may be gone: their memory is used afresh. */
static bool start_library(struct font *font)
{
    font->venue = font->display = font->fallback = (struct face){0};
    if (FT_New_Library(font_memory_init(&font->memory), &font->library) != 0)
        return false;
    FT_Add_Default_Modules(font->library);
    return open_face(font, &font->display, display_face_start, display_face_end);
}

struct font *font_create(struct panel panel)
{
    /* All the text of one screen has fewer pixels than the screen. */
    size_t size = MAX(panel.picture_width * panel.picture_height, LEAST_MASK_BYTES);
    struct font *font = calloc(1, sizeof *font + size + KERNEL_OVERRUN);
    if (!font)
        return NULL;
    font->rotation = panel.rotation;
    font->masks_size = size;
    if (start_library(font))
        return font;
    font_destroy(font);
    return NULL;
}

/* All of FreeType's memory is inside the struct. */
void font_destroy(struct font *font)
{
    free(font);
}

bool font_use(struct font *font, const struct typeface *typeface)
{
    uint64_t id = typeface ? typeface->id : 0;
    if (id != font->typeface_id) {
        font->typeface_id = id;
        empty_cache(font);
        start_library(font);
        if (typeface)
            open_face(font, &font->venue, (const unsigned char *)typeface->bytes,
                      (const unsigned char *)typeface->bytes + typeface->size);
    }
    return !typeface || font->venue.handle;
}

struct font *font_create_for_checks(const struct typeface *typeface)
{
    struct font *font = font_create((struct panel){0});
    if (font && font_use(font, typeface))
        return font;
    font_destroy(font);
    return NULL;
}

/*
 * The fallback is large and seldom needed, so the first picture does not wait for it. A letter that
 * no face has comes out as an empty box.
 */
static const struct face *face_for(struct font *font, int32_t letter, FT_UInt *index)
{
    *index = font->venue.handle ? FT_Get_Char_Index(font->venue.handle, letter) : 0;
    if (*index != 0 && FT_Load_Glyph(font->venue.handle, *index, FT_LOAD_NO_SCALE) == 0)
        return &font->venue;
    *index = FT_Get_Char_Index(font->display.handle, letter);
    if (*index != 0 || (!font->fallback.handle &&
                        !open_face(font, &font->fallback, fallback_face_start, fallback_face_end)))
        return &font->display;
    *index = FT_Get_Char_Index(font->fallback.handle, letter);
    return &font->fallback;
}

bool font_has(struct font *font, int32_t letter)
{
    FT_UInt index;
    face_for(font, letter, &index);
    return index != 0;
}

float font_advance(struct font *font, int32_t letter)
{
    FT_UInt index;
    FT_Fixed advance = 0;
    const struct face *face = face_for(font, letter, &index);
    FT_Get_Advance(face->handle, index, FT_LOAD_NO_SCALE, &advance);
    return (float)advance / face->cap_height;
}

/* Where the upright glyph's bottom left pixel is in its mask, and the steps right and up. */
struct span_target {
    uint8_t *origin;
    int right, up;
};

static void write_spans(int y, int count, const FT_Span *spans, void *context)
{
    const struct span_target *target = context;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        uint8_t *first = target->origin + span->x * target->right + y * target->up;
        if (target->right == 1) {
            memset(first, span->coverage, span->len);
        } else {
            for (int i = 0; i < span->len; i++)
                first[i * target->right] = span->coverage;
        }
    }
}

static struct mask rasterise(struct font *font, FT_Outline *outline, int width, int height)
{
    struct panel turn = {
        .picture_width = width, .picture_height = height, .rotation = font->rotation};
    int pitch = panel_whole(turn).right;
    struct area corner = panel_area(turn, (struct area){0, height - 1, 1, height});
    struct point right = rotation_apply(turn.rotation, (struct point){1, 0}, 0, 0);
    struct point up = rotation_apply(turn.rotation, (struct point){0, -1}, 0, 0);

    uint8_t *mask = memset(font->masks + font->masks_used, 0, width * height);
    font->masks_used += width * height;
    struct span_target target = {.origin = mask + corner.top * pitch + corner.left,
                                 .right = (int)right.y * pitch + (int)right.x,
                                 .up = (int)up.y * pitch + (int)up.x};
    FT_Outline_Render(font->library, outline,
                      &(FT_Raster_Params){
                          .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                          .gray_spans = write_spans,
                          .user = &target,
                          .clip_box = {.xMin = 0, .yMin = 0, .xMax = width, .yMax = height},
                      });
    return (struct mask){mask, pitch};
}

static struct glyph render(struct font *font, int32_t letter, int size)
{
    FT_UInt index;
    struct glyph glyph = {.advance = font_advance(font, letter) * (float)size};
    const struct face *face = face_for(font, letter, &index);
    if (FT_Load_Glyph(face->handle, index, FT_LOAD_NO_SCALE) != 0)
        return glyph;

    FT_Outline *outline = &face->handle->glyph->outline;
    FT_Fixed scale = lroundf((float)size * 64 * 65536 / face->cap_height);
    FT_BBox box;
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
    FT_Outline_Get_CBox(outline, &box);
    struct area ink = area_of_box((struct box){(float)box.xMin / 64, (float)-box.yMax / 64,
                                               (float)(box.xMax - box.xMin) / 64,
                                               (float)(box.yMax - box.yMin) / 64});
    int width = ink.right - ink.left, height = ink.bottom - ink.top;
    if (area_is_empty(ink) || (size_t)width * height > font->masks_size)
        return glyph;
    if (font->masks_used + (size_t)width * height > font->masks_size)
        empty_cache(font);

    FT_Outline_Translate(outline, -ink.left * 64, ink.bottom * 64);
    glyph.mask = rasterise(font, outline, width, height);
    glyph.ink = ink;
    return glyph;
}

/* The letter's slot, or the free one where it belongs. */
static struct slot *slot_for(struct font *font, int32_t letter, int size)
{
    unsigned at = ((unsigned)letter * 131 + (unsigned)size * 7919) % CACHE_SLOTS;
    while (font->cache[at].size != 0 &&
           (font->cache[at].letter != letter || font->cache[at].size != size))
        at = (at + 1) % CACHE_SLOTS;
    return &font->cache[at];
}

const struct glyph *font_glyph(struct font *font, int32_t letter, int size)
{
    struct slot *slot = slot_for(font, letter, size);
    if (slot->size == 0) {
        if (font->cached > CACHE_SLOTS * 3 / 4)
            empty_cache(font);
        struct glyph glyph = render(font, letter, size);
        slot = slot_for(font, letter, size); /* the cache may have been emptied */
        *slot = (struct slot){.letter = letter, .size = size, .glyph = glyph};
        font->cached++;
    }
    return &slot->glyph;
}
