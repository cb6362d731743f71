/*
 * One damaged area of the panel, put together in memory that stays in the cache, and then copied
 * out. So there is no third copy of the screen. Areas are in the panel's pixels.
 */
#pragma once

#include "kernels.h"

#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>
#include <catchcourt/scene/scene.h>

struct canvas {
    const struct kernels *kernels;
    struct area area;
    struct block block;
};

bool canvas_init(struct canvas *canvas, int panel_width);
void canvas_finish(struct canvas *canvas);

/* The area is within one band. What is painted from now on must be within the area. */
void canvas_begin(struct canvas *canvas, struct area area);

struct block canvas_part(const struct canvas *canvas, struct area part);
void canvas_fill(struct canvas *canvas, struct area part, argb colour);

/* The mask's first pixel is at the top left of `mask_area`, which covers the part. */
void canvas_blend(struct canvas *canvas, struct area part, argb colour, struct mask mask,
                  struct area mask_area);

/* Has the surface's memory on its way while the area is painted. */
void canvas_prefetch(const struct canvas *canvas, const struct surface *surface);

void canvas_copy_out(const struct canvas *canvas, struct surface *surface);
