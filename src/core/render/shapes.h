/* Paints boxes and lines. */
#pragma once

#include "canvas.h"
#include "coverage.h"
#include "panel.h"

#include <catchcourt/scene/scene.h>

enum { STAMP_LOOKS = 16 };

/* Small boxes that repeat, such as the balls, keep their mask at each subpixel offset. */
struct stamp_look {
    float width, height, radius, outline;
    uint32_t drawn; /* a bit for each offset */
    uint64_t last_used;
};

struct shapes {
    uint8_t *scratch, *stamps;
    struct stamp_look looks[STAMP_LOOKS];
    uint64_t clock;
};

bool shapes_init(struct shapes *shapes, int panel_width);
void shapes_finish(struct shapes *shapes);

struct shape shape_of(const struct item *item, struct panel panel);
struct area shape_bounds(const struct shape *shape);

/* An area, perhaps empty, whose every pixel the shape covers fully. */
struct area shape_core(const struct shape *shape);

void shape_paint(struct shapes *shapes, struct canvas *canvas, const struct shape *shape,
                 argb colour, struct area part);
