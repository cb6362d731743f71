/*
 * The type. A letter comes from the first face that has it: the venue's, League Spartan, or Inter,
 * which has Greek and Cyrillic. A size is the height of a capital in pixels. Only font_create
 * allocates.
 */
#pragma once

#include "kernels.h"
#include "panel.h"

#include <catchcourt/render/font_check.h>

#include <stdint.h>

struct glyph {
    struct mask mask; /* turned as the panel is */
    struct area ink;  /* upright, from the pen's place on the baseline; empty for a space */
    float advance;    /* in pixels */
};

struct font *font_create(struct panel panel);

/* NULL for the built-in faces alone, which are also used if this returns false. */
bool font_use(struct font *font, const struct typeface *typeface);

/* How far the pen moves, at size 1. */
float font_advance(struct font *font, int32_t letter);

/* Rendered on first use and then cached. It is good until the next call. */
const struct glyph *font_glyph(struct font *font, int32_t letter, int size);
