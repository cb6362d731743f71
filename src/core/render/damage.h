/*
 * The pixels to repaint. The panel is cut into bands of BAND_ROWS rows, and those into cells of
 * CELL_WIDTH columns; a cell has a bit for each of its rows.
 */
#pragma once

#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>

enum {
    BAND_ROWS = 32,
    BAND_LIMIT = SCREEN_SIDE_LIMIT / BAND_ROWS,
    CELL_WIDTH = 8,
};

struct damage {
    int width, bands, cells_across;
    int left, right; /* of all of it */
    uint32_t *cells;
    struct {
        int first, end;
    } used[BAND_LIMIT]; /* no cell outside these has a bit set */
};

bool damage_init(struct damage *damage, int width, int height);
void damage_finish(struct damage *damage);
void damage_clear(struct damage *damage);

/* The area must be on the panel, or empty. */
void damage_add(struct damage *damage, struct area area);

/*
 * Lists areas of one band that cover both damages and share no pixel, and returns how many: at
 * most cells_across.
 */
int damage_areas(const struct damage *a, const struct damage *b, int band, struct area *areas);
