/*
 * The screen as its memory has it. Shapes and letters are turned before they are painted, and
 * pixels never are, so a turned picture costs no more than an upright one.
 */
#pragma once

#include <catchcourt/render/area.h>
#include <catchcourt/util/rotation.h>

struct panel {
    int picture_width, picture_height; /* upright */
    int rotation;
};

/* Where an area of the upright picture is on the panel. An empty one stays empty. */
static inline struct area panel_area(struct panel panel, struct area area)
{
    if (panel.rotation == 0 || area_is_empty(area))
        return area;
    float width = (float)panel.picture_width, height = (float)panel.picture_height;
    struct point a =
        rotation_apply(panel.rotation, (struct point){area.left, area.top}, width, height);
    struct point b =
        rotation_apply(panel.rotation, (struct point){area.right, area.bottom}, width, height);
    return (struct area){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline struct area panel_whole(struct panel panel)
{
    return panel_area(panel, (struct area){0, 0, panel.picture_width, panel.picture_height});
}
