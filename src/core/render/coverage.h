/*
 * The anti-aliasing of boxes and lines. A pixel's coverage depends only on the shape and the pixel,
 * never on the area asked for, so a part repaints exactly as the whole.
 */
#pragma once

#include <catchcourt/render/area.h>

#include <stdint.h>

/* An item's geometry, on the panel. */
struct shape {
    bool is_line;
    struct box box;
    float radius, outline;
};

/* Writes 0 to 255 for each pixel of the area, and may spoil seven bytes after each row. */
void coverage_write(const struct shape *shape, struct area area, uint8_t *mask, int pitch);

/*
 * Most of a slanted line's box, or a hollow one, is empty. This gives the one or two parts of the
 * area that are not known to be; either may be empty.
 */
void coverage_narrow(const struct shape *shape, struct area area, struct area parts[2]);
