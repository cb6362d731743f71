#include "shapes.h"

#include "damage.h"

#include <catchcourt/util/box.h>

#include <stdlib.h>

enum {
    STAMP_SIDE = 136, /* the player's circle on a 4K screen */
    OFFSETS = SCENE_SUBPIXELS * SCENE_SUBPIXELS,
    LOOK_BYTES = OFFSETS * STAMP_SIDE * STAMP_SIDE,
};

bool shapes_init(struct shapes *shapes, int panel_width)
{
    *shapes = (struct shapes){
        .scratch = calloc(panel_width * BAND_ROWS + KERNEL_OVERRUN, 1),
        .stamps = calloc(STAMP_LOOKS * LOOK_BYTES + KERNEL_OVERRUN, 1),
    };
    return shapes->scratch && shapes->stamps;
}

void shapes_finish(struct shapes *shapes)
{
    free(shapes->scratch);
    free(shapes->stamps);
    *shapes = (struct shapes){0};
}

static struct box with_positive_size(struct box box)
{
    return (struct box){box.x + MIN(box.width, 0), box.y + MIN(box.height, 0), fabsf(box.width),
                        fabsf(box.height)};
}

struct shape shape_of(const struct item *item, struct panel panel)
{
    struct shape shape = {.is_line = item->kind == ITEM_LINE,
                          .box = item->box,
                          .radius = item->radius,
                          .outline = item->outline};
    if (panel.rotation == 0)
        return shape;
    struct point from = rotation_apply(panel.rotation, (struct point){item->box.x, item->box.y},
                                       panel.picture_width, panel.picture_height);
    struct point span =
        rotation_apply(panel.rotation, (struct point){item->box.width, item->box.height}, 0, 0);
    struct box turned = {from.x, from.y, span.x, span.y};
    shape.box = shape.is_line ? turned : with_positive_size(turned);
    return shape;
}

struct area shape_bounds(const struct shape *shape)
{
    return area_of_box(shape->is_line ? box_inset(with_positive_size(shape->box), -shape->radius)
                                      : shape->box);
}

struct area shape_core(const struct shape *shape)
{
    struct box core = box_inset(shape->box, shape->radius);
    if (shape->is_line || shape->outline > 0 || core.width < 1 || core.height < 1)
        return (struct area){0};
    return (struct area){(int)ceilf(core.x), (int)ceilf(core.y), (int)floorf(core.x + core.width),
                         (int)floorf(core.y + core.height)};
}

static int find_look(struct shapes *shapes, const struct shape *shape)
{
    int oldest = 0;
    for (int i = 0; i < STAMP_LOOKS; i++) {
        const struct stamp_look *look = &shapes->looks[i];
        if (look->width == shape->box.width && look->height == shape->box.height &&
            look->radius == shape->radius && look->outline == shape->outline)
            return i;
        if (look->last_used < shapes->looks[oldest].last_used)
            oldest = i;
    }
    shapes->looks[oldest] = (struct stamp_look){.width = shape->box.width,
                                                .height = shape->box.height,
                                                .radius = shape->radius,
                                                .outline = shape->outline};
    return oldest;
}

static struct mask find_stamp(struct shapes *shapes, const struct shape *shape, struct area bounds)
{
    int index = find_look(shapes, shape);
    struct stamp_look *look = &shapes->looks[index];
    int offset = (int)((shape->box.y - (float)bounds.top) * SCENE_SUBPIXELS) * SCENE_SUBPIXELS +
                 (int)((shape->box.x - (float)bounds.left) * SCENE_SUBPIXELS);
    int pitch = (int)look->width + 2, rows = (int)look->height + 2;
    uint8_t *stamp = shapes->stamps + index * LOOK_BYTES + offset * pitch * rows;
    if (!(look->drawn & 1U << offset))
        coverage_write(shape, bounds, stamp, pitch);
    look->drawn |= 1U << offset;
    look->last_used = ++shapes->clock;
    return (struct mask){stamp, pitch};
}

void shape_paint(struct shapes *shapes, struct canvas *canvas, const struct shape *shape,
                 argb colour, struct area part)
{
    if (!shape->is_line && MAX(shape->box.width, shape->box.height) <= STAMP_SIDE - 2) {
        struct area bounds = shape_bounds(shape);
        canvas_blend(canvas, part, colour, find_stamp(shapes, shape, bounds), bounds);
        return;
    }
    struct area inked[2];
    coverage_narrow(shape, part, inked);
    for (int i = 0; i < COUNT(inked); i++) {
        int pitch = inked[i].right - inked[i].left;
        if (area_is_empty(inked[i]))
            continue;
        coverage_write(shape, inked[i], shapes->scratch, pitch);
        canvas_blend(canvas, inked[i], colour, (struct mask){shapes->scratch, pitch}, inked[i]);
    }
}
