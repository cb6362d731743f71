/*
 * The pixels to repaint. The screen is cut into bands of BAND_ROWS rows, and each band keeps a few
 * areas that share no column. It may cover more than was added, never less.
 */
#pragma once

#include <catchcourt/render/area.h>

enum {
    SCREEN_SIDE_LIMIT = 8192,
    BAND_ROWS = 32,
    BAND_AREAS = 32,
};

struct damage_band {
    int count;
    struct area areas[BAND_AREAS];
};

struct damage {
    int band_count;
    struct damage_band bands[SCREEN_SIDE_LIMIT / BAND_ROWS];
};

void damage_clear(struct damage *damage, int screen_height);

/* The area must be on the screen, or empty. */
void damage_add(struct damage *damage, struct area area);
void damage_add_all(struct damage *damage, const struct damage *other);
