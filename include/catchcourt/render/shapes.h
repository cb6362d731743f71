/*
 * Anti-aliased boxes and lines. A pixel's coverage depends only on the item and the pixel, never
 * on the area asked for, so a part repaints exactly as the whole.
 */
#pragma once

#include <catchcourt/render/canvas.h>

enum { STAMP_SIDE = 112, STAMP_LOOKS = 6 };

/* Small shapes that repeat, such as the balls, keep their mask at each subpixel offset. */
struct stamp_look {
    float width, height, radius, outline;
    uint32_t drawn; /* a bit for each offset */
    uint64_t last_used;
};

struct shapes {
    pixman_image_t *scratch, *stamps;
    struct stamp_look looks[STAMP_LOOKS];
    uint64_t clock;
};

bool shapes_init(struct shapes *shapes, int width);
void shapes_finish(struct shapes *shapes);

struct area shape_bounds(const struct item *item);

/* True if the item paints every pixel of the area in its own solid colour. */
bool shape_fills(const struct item *item, struct area area);

void shape_paint(struct shapes *shapes, struct canvas *canvas, const struct item *item,
                 struct area area);
