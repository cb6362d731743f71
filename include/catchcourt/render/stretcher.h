/* For a screen whose pixels are not square: the picture is painted aside, and then stretched. */
#pragma once

#include <catchcourt/render/renderer.h>

struct stretcher {
    struct surface picture; /* with square pixels, and turned as the screen is */
};

/* `shape` is the glass's width over its height. False if there is no need, or no memory. */
bool stretcher_init(struct stretcher *stretcher, int screen_width, int screen_height, float shape);

/* It accepts a zeroed one. */
void stretcher_finish(struct stretcher *stretcher);

/* The part of the screen that an area of the picture reaches. */
struct area stretcher_area(const struct stretcher *stretcher, struct area painted,
                           const struct surface *screen);

/* As renderer_paint, for a renderer of the picture's size. */
void stretcher_paint(struct stretcher *stretcher, struct renderer *renderer,
                     struct surface *screen);
