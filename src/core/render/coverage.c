#include "coverage.h"

#include <catchcourt/util/box.h>

#include <string.h>

#define FAR_AWAY 1e6F

/* Of a pixel whose centre is this far outside an edge. */
static inline float coverage(float distance)
{
    float covered = 0.5F - distance;
    covered = covered > 0 ? covered : 0;
    return covered < 1 ? covered : 1;
}

/* A rounded box is all the points within `radius` of a smaller, sharp one: its core. */
struct box_row {
    float radius, wall;
    float half_core; /* across */
    float past_y;    /* how far the row is above or below the core; negative within it */
};

static inline uint8_t box_level(const struct box_row *row, float from_centre)
{
    float past_x = from_centre - row->half_core, distance = MAX(past_x, row->past_y);
    if (past_x > 0 && row->past_y > 0)
        distance = sqrtf(past_x * past_x + row->past_y * row->past_y);
    distance -= row->radius;
    return (uint8_t)(255 * (coverage(distance) - coverage(distance + row->wall)) + 0.5F);
}

/* How far from the centre the row is this distance outside the edge; -1 if it is never so near. */
static float box_reach(const struct box_row *row, float distance)
{
    float from_core = distance + row->radius;
    if (row->past_y > from_core)
        return -1;
    if (row->past_y <= 0)
        return row->half_core + from_core;
    return row->half_core + sqrtf(from_core * from_core - row->past_y * row->past_y);
}

/* Only the pixels on an edge are worked out one by one. Between them are runs of one level. */
static void cover_box_row(const struct box_row *row, float first, int count, uint8_t *out)
{
    float hole = box_reach(row, -row->wall - 0.5F), flat = row->half_core + MIN(row->past_y, 0);
    const struct run {
        float from, to; /* of the distance from the centre */
        uint8_t level;
    } runs[] = {
        {.from = box_reach(row, 0.5F), .to = FAR_AWAY, .level = 0},
        {.from = box_reach(row, 0.5F - row->wall), .to = box_reach(row, -0.5F), .level = 255},
        {.from = -FAR_AWAY, .to = MAX(hole, flat), .level = box_level(row, 0)},
    };
    for (int i = 0; i < count;) {
        float x = first + (float)i, away = fabsf(x);
        const struct run *run = runs;
        while (run < runs + COUNT(runs) && (away < run->from || away > run->to))
            run++;
        if (run == runs + COUNT(runs)) {
            out[i++] = box_level(row, away);
            continue;
        }
        float end = x < 0 && run->from > 0 ? -run->from : run->to;
        int length = MIN((int)(end - x) + 1, count - i);
        memset(out + i, run->level, length);
        i += length;
    }
}

static void cover_box(const struct shape *shape, struct area area, uint8_t *mask, int pitch)
{
    struct point centre = box_centre(shape->box);
    float radius = MIN(shape->radius, MIN(shape->box.width, shape->box.height) / 2);
    struct box_row row = {.radius = radius,
                          .wall = shape->outline > 0 ? shape->outline : FAR_AWAY,
                          .half_core = shape->box.width / 2 - radius};
    /* Rows that are this deep in the core are all alike. */
    float deep = MIN(radius - shape->outline - 0.5F, 0);
    for (int y = area.top; y < area.bottom; y++, mask += pitch) {
        float past_y = fabsf((float)y + 0.5F - centre.y) - (shape->box.height / 2 - radius);
        bool repeats = y > area.top && past_y <= deep && row.past_y <= deep;
        row.past_y = past_y;
        if (repeats)
            memcpy(mask, mask - pitch, area.right - area.left);
        else
            cover_box_row(&row, (float)area.left + 0.5F - centre.x, area.right - area.left, mask);
    }
}

struct slant {
    struct point through;
    float slope, reach; /* across for each row down; and to each side of the centre line */
};

static struct slant slant_of(const struct shape *line)
{
    struct box span = line->box;
    bool level = fabsf(span.height) < 1;
    float slope = level ? 0 : span.width / span.height;
    return (struct slant){.through = {span.x, span.y},
                          .slope = slope,
                          .reach =
                              level ? FAR_AWAY : (line->radius + 0.5F) * sqrtf(1 + slope * slope)};
}

/* In the area's rows, a slanted line crosses only a few of its box's columns. */
static inline struct area near_line(struct slant slant, struct area area)
{
    float a = slant.through.x + slant.slope * ((float)area.top + 0.5F - slant.through.y);
    float b = slant.through.x + slant.slope * ((float)area.bottom - 0.5F - slant.through.y);
    return area_common(area, (struct area){(int)(MIN(a, b) - slant.reach), area.top,
                                           (int)(MAX(a, b) + slant.reach) + 1, area.bottom});
}

/* So many pixels at a time, in a form that the compiler turns into vectors. */
enum { AT_ONCE = 8 };

typedef int32_t whole_levels __attribute__((vector_size(4 * AT_ONCE)));
typedef int16_t half_levels __attribute__((vector_size(2 * AT_ONCE)));
typedef uint8_t byte_levels __attribute__((vector_size(AT_ONCE), aligned(1), may_alias));

static inline __attribute__((always_inline)) void
cover_line(const struct shape *shape, struct area area, uint8_t *mask, int pitch)
{
    float dx = shape->box.width, dy = shape->box.height, left = shape->box.x,
          radius = shape->radius;
    float scale = 1 / MAX(dx * dx + dy * dy, 1e-6F);
    struct slant slant = slant_of(shape);
    for (int y = area.top; y < area.bottom; y++, mask += pitch) {
        struct area inked = near_line(slant, (struct area){area.left, y, area.right, y + 1});
        float down = (float)y + 0.5F - shape->box.y;
        memset(mask, 0, area.right - area.left);
        for (int x = inked.left; x < inked.right; x += AT_ONCE) {
            int32_t levels[AT_ONCE];
            for (int i = 0; i < AT_ONCE; i++) {
                float across = (float)(x + i) + 0.5F - left;
                float along = (across * dx + down * dy) * scale;
                along = along > 0 ? along : 0;
                along = along < 1 ? along : 1;
                float off_x = across - along * dx, off_y = down - along * dy;
                levels[i] =
                    (int32_t)(255 * coverage(sqrtf(off_x * off_x + off_y * off_y) - radius) + 0.5F);
            }
            /* What runs past the row is the next one's to clear, or is in the mask's slack. */
            whole_levels all;
            memcpy(&all, levels, sizeof all);
            *(byte_levels *)(mask + x - area.left) =
                __builtin_convertvector(__builtin_convertvector(all, half_levels), byte_levels);
        }
    }
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) static void
cover_line_with_avx2(const struct shape *shape, struct area area, uint8_t *mask, int pitch)
{
    cover_line(shape, area, mask, pitch);
}
#endif

void coverage_write(const struct shape *shape, struct area area, uint8_t *mask, int pitch)
{
#if defined(__x86_64__)
    if (shape->is_line && __builtin_cpu_supports("avx2")) {
        cover_line_with_avx2(shape, area, mask, pitch);
        return;
    }
#endif
    if (shape->is_line)
        cover_line(shape, area, mask, pitch);
    else
        cover_box(shape, area, mask, pitch);
}

/* Half the width that a hollow box leaves empty in all of the area's rows; 0 or less for none. */
static float half_hole(const struct shape *shape, struct area area)
{
    struct box hole = box_inset(shape->box, shape->outline + 1);
    float middle = box_centre(hole).y;
    float corner =
        fmaxf(fminf(shape->radius - shape->outline - 1, fminf(hole.width, hole.height) / 2), 0);
    float past =
        fmaxf(middle - (float)area.top, (float)area.bottom - middle) - (hole.height / 2 - corner);
    if (shape->outline == 0 || past > corner)
        return 0;
    return hole.width / 2 - corner + sqrtf(corner * corner - fmaxf(past, 0) * fmaxf(past, 0));
}

void coverage_narrow(const struct shape *shape, struct area area, struct area parts[2])
{
    parts[0] = shape->is_line ? near_line(slant_of(shape), area) : area;
    parts[1] = (struct area){0};
    float half = shape->is_line ? 0 : half_hole(shape, area), centre = box_centre(shape->box).x;
    if (half > 2) {
        parts[1] = area;
        parts[0].right = MIN(area.right, (int)ceilf(centre - half));
        parts[1].left = MAX(area.left, (int)floorf(centre + half));
    }
}
