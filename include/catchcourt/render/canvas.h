/*
 * One band of the picture, in ordinary memory. It is small enough to stay in the cache, and saves
 * keeping a third copy of the screen. Areas are in picture coordinates, and lie within the band.
 */
#pragma once

#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>

#include <pixman.h>

struct canvas {
    int width, height, rotation; /* of the upright picture */
    int top;                     /* the picture's row at which the band now starts */
    pixman_image_t *band, *turned_band, *paint;
};

bool canvas_init(struct canvas *canvas, int width, int height, int rotation);
void canvas_finish(struct canvas *canvas);

void canvas_fill(struct canvas *canvas, struct area area, argb colour);

/* Paints through an a8 mask whose first pixel is at (mask_left, mask_top) of the picture. */
void canvas_blend(struct canvas *canvas, struct area area, argb colour, pixman_image_t *mask,
                  int mask_left, int mask_top);

/* Turns and converts the area into the surface. Returns where on the surface it went. */
struct area canvas_copy_out(struct canvas *canvas, struct area area, struct surface *surface);
