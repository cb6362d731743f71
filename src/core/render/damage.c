#include "damage.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(BAND_ROWS == 32, "a cell has a bit for each row");

bool damage_init(struct damage *damage, int width, int height)
{
    *damage = (struct damage){.width = width,
                              .bands = (height + BAND_ROWS - 1) / BAND_ROWS,
                              .cells_across = (width + CELL_WIDTH - 1) / CELL_WIDTH};
    damage->cells = calloc((size_t)damage->bands * damage->cells_across, sizeof *damage->cells);
    damage_clear(damage);
    return damage->cells;
}

void damage_finish(struct damage *damage)
{
    free(damage->cells);
    *damage = (struct damage){0};
}

static uint32_t *cells_of(const struct damage *damage, int band)
{
    return damage->cells + band * damage->cells_across;
}

void damage_clear(struct damage *damage)
{
    damage->left = damage->width;
    damage->right = 0;
    for (int band = 0; band < damage->bands; band++) {
        int first = damage->used[band].first, count = damage->used[band].end - first;
        if (count > 0)
            memset(cells_of(damage, band) + first, 0, count * sizeof *damage->cells);
        damage->used[band].first = damage->cells_across;
        damage->used[band].end = 0;
    }
}

void damage_add(struct damage *damage, struct area area)
{
    if (area_is_empty(area))
        return;
    int first = area.left / CELL_WIDTH, end = (area.right + CELL_WIDTH - 1) / CELL_WIDTH;
    damage->left = MIN(damage->left, first * CELL_WIDTH);
    damage->right = MAX(damage->right, end * CELL_WIDTH);
    for (int band = area.top / BAND_ROWS; band * BAND_ROWS < area.bottom; band++) {
        int above = MAX(area.top - band * BAND_ROWS, 0);
        int below = MAX((band + 1) * BAND_ROWS - area.bottom, 0);
        uint32_t rows = (UINT32_MAX << above) & (UINT32_MAX >> below);
        uint32_t *cells = cells_of(damage, band);
        for (int i = first; i < end; i++)
            cells[i] |= rows;
        damage->used[band].first = MIN(damage->used[band].first, first);
        damage->used[band].end = MAX(damage->used[band].end, end);
    }
}

/* An area is a run of damaged cells, from the highest of their rows to the lowest. */
int damage_areas(const struct damage *a, const struct damage *b, int band, struct area *areas)
{
    const uint32_t *a_cells = cells_of(a, band), *b_cells = cells_of(b, band);
    int end = MAX(a->used[band].end, b->used[band].end), top = band * BAND_ROWS, count = 0;
    for (int i = MIN(a->used[band].first, b->used[band].first); i < end; i++) {
        int first = i;
        uint32_t rows = 0;
        for (; i < end && (a_cells[i] | b_cells[i]); i++)
            rows |= a_cells[i] | b_cells[i];
        if (rows)
            areas[count++] =
                (struct area){first * CELL_WIDTH, top + __builtin_ctz(rows),
                              MIN(i * CELL_WIDTH, a->width), top + BAND_ROWS - __builtin_clz(rows)};
    }
    return count;
}
