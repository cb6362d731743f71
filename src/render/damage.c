#include <catchcourt/render/damage.h>

#include <stdlib.h>

void damage_clear(struct damage *damage, int screen_height)
{
    damage->band_count = (screen_height + BAND_ROWS - 1) / BAND_ROWS;
    for (int i = 0; i < damage->band_count; i++)
        damage->bands[i].count = 0;
}

static struct area nearest(const struct damage_band *band, struct area area)
{
    struct area best = band->areas[0];
    for (int i = 1; i < band->count; i++) {
        if (abs(band->areas[i].left - area.left) < abs(best.left - area.left))
            best = band->areas[i];
    }
    return best;
}

static void add_to_band(struct damage_band *band, struct area area)
{
    if (band->count == BAND_AREAS)
        area = area_spanning(area, nearest(band, area));
    for (int i = 0; i < band->count;) {
        if (band->areas[i].left <= area.right && area.left <= band->areas[i].right) {
            area = area_spanning(area, band->areas[i]);
            band->areas[i] = band->areas[--band->count];
        } else {
            i++;
        }
    }
    band->areas[band->count++] = area;
}

void damage_add(struct damage *damage, struct area area)
{
    if (area_is_empty(area))
        return;
    for (int i = area.top / BAND_ROWS; i * BAND_ROWS < area.bottom; i++) {
        struct area rows = {area.left, i * BAND_ROWS, area.right, (i + 1) * BAND_ROWS};
        add_to_band(&damage->bands[i], area_common(area, rows));
    }
}

void damage_add_all(struct damage *damage, const struct damage *other)
{
    for (int i = 0; i < other->band_count; i++) {
        for (int j = 0; j < other->bands[i].count; j++)
            add_to_band(&damage->bands[i], other->bands[i].areas[j]);
    }
}
