/*
 * The built-in type: League Spartan, then Inter for the letters that it lacks, such as Greek and
 * Cyrillic. A size is the height of a capital in pixels.
 */
#pragma once

#include <catchcourt/render/area.h>

#include <pixman.h>
#include <wchar.h>

struct font;

struct glyph {
    pixman_image_t *mask; /* NULL for a space */
    struct area ink;      /* from the pen's place on the baseline */
};

struct font *font_create(void);
void font_destroy(struct font *font);

/* How far the pen moves, at size 1. */
float font_advance(struct font *font, wchar_t letter);

/* Rendered on first use and then cached. The mask is good until the next call. */
struct glyph font_glyph(struct font *font, wchar_t letter, int size);
