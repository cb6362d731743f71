#include <catchcourt/render/shapes.h>

#include <catchcourt/render/damage.h>
#include <catchcourt/scene/box.h>

#include <stddef.h>

enum { OFFSETS = SCENE_SUBPIXELS * SCENE_SUBPIXELS };

bool shapes_init(struct shapes *shapes, int width)
{
    *shapes = (struct shapes){
        .scratch = pixman_image_create_bits(PIXMAN_a8, width, BAND_ROWS, NULL, 0),
        .stamps = pixman_image_create_bits(PIXMAN_a8, STAMP_SIDE,
                                           STAMP_SIDE * OFFSETS * STAMP_LOOKS, NULL, 0),
    };
    return shapes->scratch && shapes->stamps;
}

void shapes_finish(struct shapes *shapes)
{
    if (shapes->scratch)
        pixman_image_unref(shapes->scratch);
    if (shapes->stamps)
        pixman_image_unref(shapes->stamps);
    *shapes = (struct shapes){0};
}

struct area shape_bounds(const struct item *item)
{
    struct box box = item->box;
    if (item->kind == ITEM_LINE)
        box = box_inset(box_around(box_centre(box), fabsf(box.width), fabsf(box.height)),
                        -item->radius);
    return area_of_box(box);
}

bool shape_fills(const struct item *item, struct area area)
{
    if (item->kind != ITEM_BOX || item->outline > 0 || item->colour >> 24 != 0xff)
        return false;
    struct box core = box_inset(item->box, item->radius);
    return area.left >= core.x && area.right <= core.x + core.width && area.top >= core.y &&
           area.bottom <= core.y + core.height;
}

/* Of a pixel whose centre is this far outside an edge. The loops below have no branches, so the
 * compiler turns them into vector code. */
static inline float coverage(float distance)
{
    float covered = 0.5F - distance;
    covered = covered > 0 ? covered : 0;
    return covered < 1 ? covered : 1;
}

static void cover_box_row(const struct item *item, int left, int y, int count,
                          uint8_t *restrict out)
{
    struct point centre = box_centre(item->box);
    float radius = fminf(item->radius, fminf(item->box.width, item->box.height) / 2);
    float wall = item->outline > 0 ? item->outline : INFINITY;
    float flat = item->box.width / 2 - radius, first = (float)left + 0.5F - centre.x;
    float past_y = fabsf((float)y + 0.5F - centre.y) - (item->box.height / 2 - radius);
    float out_y = MAX(past_y, 0);
    for (int i = 0; i < count; i++) {
        float past_x = fabsf(first + (float)i) - flat, out_x = MAX(past_x, 0);
        float nearer = MAX(past_x, past_y);
        float distance = sqrtf(out_x * out_x + out_y * out_y) + MIN(nearer, 0) - radius;
        out[i] = (uint8_t)(int)(255 * (coverage(distance) - coverage(distance + wall)) + 0.5F);
    }
}

static void cover_line_row(const struct item *item, int left, int y, int count,
                           uint8_t *restrict out)
{
    float dx = item->box.width, dy = item->box.height, radius = item->radius;
    float scale = 1 / fmaxf(dx * dx + dy * dy, 1e-6F);
    float first = (float)left + 0.5F - item->box.x, down = (float)y + 0.5F - item->box.y;
    for (int i = 0; i < count; i++) {
        float across = first + (float)i, along = (across * dx + down * dy) * scale;
        along = along > 0 ? along : 0;
        along = along < 1 ? along : 1;
        float off_x = across - along * dx, off_y = down - along * dy;
        out[i] =
            (uint8_t)(int)(255 * coverage(sqrtf(off_x * off_x + off_y * off_y) - radius) + 0.5F);
    }
}

static void cover(const struct item *item, struct area area, pixman_image_t *mask, int first_row)
{
    int pitch = pixman_image_get_stride(mask);
    uint8_t *row = (uint8_t *)pixman_image_get_data(mask) + first_row * pitch;
    for (int y = area.top; y < area.bottom; y++, row += pitch) {
        if (item->kind == ITEM_LINE)
            cover_line_row(item, area.left, y, area.right - area.left, row);
        else
            cover_box_row(item, area.left, y, area.right - area.left, row);
    }
}

static int find_look(struct shapes *shapes, const struct item *item)
{
    int oldest = 0;
    for (int i = 0; i < STAMP_LOOKS; i++) {
        const struct stamp_look *look = &shapes->looks[i];
        if (look->width == item->box.width && look->height == item->box.height &&
            look->radius == item->radius && look->outline == item->outline)
            return i;
        if (look->last_used < shapes->looks[oldest].last_used)
            oldest = i;
    }
    shapes->looks[oldest] =
        (struct stamp_look){item->box.width, item->box.height, item->radius, item->outline};
    return oldest;
}

/* Returns the row of shapes->stamps at which the item's mask starts. */
static int find_stamp(struct shapes *shapes, const struct item *item, struct area bounds)
{
    int index = find_look(shapes, item);
    struct stamp_look *look = &shapes->looks[index];
    int offset = (int)((item->box.y - (float)bounds.top) * SCENE_SUBPIXELS) * SCENE_SUBPIXELS +
                 (int)((item->box.x - (float)bounds.left) * SCENE_SUBPIXELS);
    int row = (index * OFFSETS + offset) * STAMP_SIDE;
    if (!(look->drawn & 1U << offset))
        cover(item, bounds, shapes->stamps, row);
    look->drawn |= 1U << offset;
    look->last_used = ++shapes->clock;
    return row;
}

static void paint_part(struct shapes *shapes, struct canvas *canvas, const struct item *item,
                       struct area area)
{
    if (area_is_empty(area))
        return;
    cover(item, area, shapes->scratch, 0);
    canvas_blend(canvas, area, item->colour, shapes->scratch, area.left, area.top);
}

/* In the area's rows, a slanted line crosses only a few of its box's columns. */
static struct area near_line(const struct item *item, struct area area)
{
    struct box span = item->box;
    float reach = item->radius + 1;
    if (fabsf(span.height) < 1)
        return area;
    float a = span.x + span.width * ((float)area.top - reach - span.y) / span.height;
    float b = span.x + span.width * ((float)area.bottom + reach - span.y) / span.height;
    return area_common(area, (struct area){(int)(fminf(a, b) - reach) - 1, area.top,
                                           (int)(fmaxf(a, b) + reach) + 1, area.bottom});
}

/* Half the width that a hollow box leaves empty in all of the area's rows; 0 or less for none. */
static float half_hole(const struct item *item, struct area area)
{
    struct box hole = box_inset(item->box, item->outline + 1);
    float middle = box_centre(hole).y;
    float corner =
        fmaxf(fminf(item->radius - item->outline - 1, fminf(hole.width, hole.height) / 2), 0);
    float past =
        fmaxf(middle - (float)area.top, (float)area.bottom - middle) - (hole.height / 2 - corner);
    if (item->outline == 0 || past > corner)
        return 0;
    return hole.width / 2 - corner + sqrtf(corner * corner - fmaxf(past, 0) * fmaxf(past, 0));
}

static void paint_around_hole(struct shapes *shapes, struct canvas *canvas, const struct item *item,
                              struct area area)
{
    float half = half_hole(item, area), centre = box_centre(item->box).x;
    struct area left = area, right = {0};
    if (half > 2) {
        right = area;
        left.right = MIN(area.right, (int)ceilf(centre - half));
        right.left = MAX(area.left, (int)floorf(centre + half));
    }
    paint_part(shapes, canvas, item, left);
    paint_part(shapes, canvas, item, right);
}

void shape_paint(struct shapes *shapes, struct canvas *canvas, const struct item *item,
                 struct area area)
{
    if (shape_fills(item, area)) {
        canvas_fill(canvas, area, item->colour);
    } else if (item->kind == ITEM_BOX && MAX(item->box.width, item->box.height) < STAMP_SIDE - 1) {
        struct area bounds = shape_bounds(item);
        int row = find_stamp(shapes, item, bounds);
        canvas_blend(canvas, area, item->colour, shapes->stamps, bounds.left, bounds.top - row);
    } else if (item->kind == ITEM_BOX) {
        paint_around_hole(shapes, canvas, item, area);
    } else {
        paint_part(shapes, canvas, item, near_line(item, area));
    }
}
