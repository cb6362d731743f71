/* A rectangle of whole pixels: left and top are in it, right and bottom are not. */
#pragma once

#include <catchcourt/util/box.h>
#include <catchcourt/util/numbers.h>

#include <math.h>

struct area {
    int left, top, right, bottom;
};

static inline bool area_is_empty(struct area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline struct area area_common(struct area a, struct area b)
{
    return (struct area){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                         MIN(a.bottom, b.bottom)};
}

static inline struct area area_spanning(struct area a, struct area b)
{
    return (struct area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                         MAX(a.bottom, b.bottom)};
}

static inline bool area_covers(struct area outer, struct area inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/* Neither may be empty. It has no branches, because the answers follow no pattern. */
static inline bool area_meets(struct area a, struct area b)
{
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

/* As floorf, for a value that an int can hold, and much quicker where that is a call. */
static inline int whole_below(float value)
{
    int cut = (int)value;
    return cut - ((float)cut > value);
}

/* Every pixel that the box touches. */
static inline struct area area_of_box(struct box box)
{
    return (struct area){whole_below(box.x), whole_below(box.y), -whole_below(-box.x - box.width),
                         -whole_below(-box.y - box.height)};
}
