/*
 * The one definition of a turned screen, for the picture and for every pointer. A rotation is 0,
 * 90, 180 or 270: the degrees clockwise by which the upright picture is turned on the panel.
 */
#pragma once

#include <catchcourt/util/box.h>

static inline bool rotation_swaps_axes(int rotation)
{
    return rotation % 180 != 0;
}

static inline int rotation_undone(int rotation)
{
    return (360 - rotation) % 360;
}

/* Where a point of a width x height picture is after the turn. A size of 0 turns a direction. */
static inline struct point rotation_apply(int rotation, struct point at, float width, float height)
{
    switch (rotation) {
    case 90:
        return (struct point){height - at.y, at.x};
    case 180:
        return (struct point){width - at.x, height - at.y};
    case 270:
        return (struct point){at.y, width - at.x};
    default:
        return at;
    }
}
