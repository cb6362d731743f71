/*
 * The built-in type: League Spartan, then Inter for the letters that it lacks, such as Greek and
 * Cyrillic. A size is the height of a capital in pixels. Only font_create allocates.
 */
#pragma once

#include "kernels.h"
#include "panel.h"

#include <stdint.h>

struct font;

struct glyph {
    struct mask mask; /* turned as the panel is */
    struct area ink;  /* upright, from the pen's place on the baseline; empty for a space */
    float advance;    /* in pixels */
};

struct font *font_create(struct panel panel);
void font_destroy(struct font *font);

/* How far the pen moves, at size 1. */
float font_advance(struct font *font, int32_t letter);

/* Rendered on first use and then cached. It is good until the next call. */
const struct glyph *font_glyph(struct font *font, int32_t letter, int size);
