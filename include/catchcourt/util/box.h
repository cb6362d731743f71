/* Points and boxes on a picture, and the ways to cut and place them. */
#pragma once

#include <math.h>
#include <stdbool.h>

struct point {
    float x, y;
};

struct box {
    float x, y, width, height;
};

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

/* A point given as shares of the box's width and height. */
static inline struct point box_point(struct box box, float x, float y)
{
    return (struct point){box.x + x * box.width, box.y + y * box.height};
}

static inline struct point box_centre(struct box box)
{
    return box_point(box, 0.5F, 0.5F);
}

/* The slice between two shares of the height. */
static inline struct box box_rows(struct box box, float from, float to)
{
    return (struct box){box.x, box.y + from * box.height, box.width, (to - from) * box.height};
}

static inline struct box box_columns(struct box box, float from, float to)
{
    return (struct box){box.x + from * box.width, box.y, (to - from) * box.width, box.height};
}

/* A negative margin grows it. */
static inline struct box box_inset(struct box box, float margin)
{
    return (struct box){box.x + margin, box.y + margin, box.width - 2 * margin,
                        box.height - 2 * margin};
}

static inline struct box box_around(struct point centre, float width, float height)
{
    return (struct box){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* The largest centred box whose width is `aspect` times its height. */
static inline struct box box_fit(struct box box, float aspect)
{
    float height = fminf(box.height, box.width / aspect);
    return box_around(box_centre(box), height * aspect, height);
}

/* As roundf, which is a call on many processors. */
static inline float nearest_whole(float value)
{
    return (float)(int)(value + copysignf(0.5F, value));
}

/* On whole pixels, for crisp edges. */
static inline struct box box_snap(struct box box)
{
    float x = nearest_whole(box.x), y = nearest_whole(box.y);
    return (struct box){x, y, nearest_whole(box.x + box.width) - x,
                        nearest_whole(box.y + box.height) - y};
}

static inline bool box_contains(struct box box, struct point point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* The nearest point that is in the box. */
static inline struct point box_hold(struct box box, struct point point)
{
    return (struct point){fminf(fmaxf(point.x, box.x), box.x + box.width),
                          fminf(fmaxf(point.y, box.y), box.y + box.height)};
}
