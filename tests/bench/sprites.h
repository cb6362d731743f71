/* The moving shapes, drawn by cairo: directly, or beforehand at every quarter-pixel offset. */
#pragma once

#include "stage.h"

#include <cairo.h>

enum { PHASES = 4, SPRITE_COUNT = 2 * PHASES * PHASES };

struct placed_sprite {
    int index;
    struct area area;
};

void sprite_set_colour(cairo_t *cairo, argb colour);
void sprite_draw_mover(cairo_t *cairo, const struct stage *stage, int mover, struct point centre);

/* Premultiplied ARGB. */
cairo_surface_t *sprite_create(const struct stage *stage, int index);
struct placed_sprite sprite_place(const struct stage *stage, int mover);

/* The target does not move, so it needs only one. */
cairo_surface_t *sprite_create_target(const struct stage *stage);
