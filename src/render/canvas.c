#include <catchcourt/render/canvas.h>

#include <catchcourt/render/damage.h>
#include <catchcourt/scene/rotation.h>

#include <stddef.h>

/* pixman wants the map from the turned band back to the upright one. */
static pixman_transform_t turning_back(int rotation, int width)
{
    bool swaps = rotation_swaps_axes(rotation);
    int back = rotation_undone(rotation);
    struct point x = rotation_apply(back, (struct point){1, 0}, 0, 0);
    struct point y = rotation_apply(back, (struct point){0, 1}, 0, 0);
    struct point origin = rotation_apply(back, (struct point){0, 0}, swaps ? BAND_ROWS : width,
                                         swaps ? width : BAND_ROWS);
    const float one = pixman_fixed_1;
    return (pixman_transform_t){{
        {x.x * one, y.x * one, origin.x * one},
        {x.y * one, y.y * one, origin.y * one},
        {0, 0, one},
    }};
}

bool canvas_init(struct canvas *canvas, int width, int height, int rotation)
{
    *canvas = (struct canvas){width, height, rotation};
    canvas->paint = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, NULL, 0);
    canvas->band = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, BAND_ROWS, NULL, 0);
    if (!canvas->paint || !canvas->band)
        return false;
    /* One repeated pixel takes pixman's fast paths for a solid colour, and can be changed. */
    pixman_image_set_repeat(canvas->paint, PIXMAN_REPEAT_NORMAL);

    canvas->turned_band = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, BAND_ROWS,
                                                   pixman_image_get_data(canvas->band), width * 4);
    pixman_transform_t transform = turning_back(rotation, width);
    return canvas->turned_band && pixman_image_set_transform(canvas->turned_band, &transform);
}

void canvas_finish(struct canvas *canvas)
{
    pixman_image_t *images[] = {canvas->turned_band, canvas->band, canvas->paint};
    for (int i = 0; i < COUNT(images); i++) {
        if (images[i])
            pixman_image_unref(images[i]);
    }
    *canvas = (struct canvas){0};
}

void canvas_fill(struct canvas *canvas, struct area area, argb colour)
{
    pixman_fill(pixman_image_get_data(canvas->band), canvas->width, 32, area.left,
                area.top - canvas->top, area.right - area.left, area.bottom - area.top, colour);
}

static uint32_t premultiplied(argb colour)
{
    uint32_t alpha = colour >> 24, result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((colour >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

void canvas_blend(struct canvas *canvas, struct area area, argb colour, pixman_image_t *mask,
                  int mask_left, int mask_top)
{
    *pixman_image_get_data(canvas->paint) = premultiplied(colour);
    pixman_image_composite32(PIXMAN_OP_OVER, canvas->paint, mask, canvas->band, 0, 0,
                             area.left - mask_left, area.top - mask_top, area.left,
                             area.top - canvas->top, area.right - area.left,
                             area.bottom - area.top);
}

static struct area turned(struct area area, int rotation, int width, int height)
{
    struct point a = rotation_apply(rotation, (struct point){area.left, area.top}, width, height);
    struct point b =
        rotation_apply(rotation, (struct point){area.right, area.bottom}, width, height);
    return (struct area){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

struct area canvas_copy_out(struct canvas *canvas, struct area area, struct surface *surface)
{
    struct area in_band = {area.left, area.top - canvas->top, area.right,
                           area.bottom - canvas->top};
    struct area from = turned(in_band, canvas->rotation, canvas->width, BAND_ROWS);
    struct area to = turned(area, canvas->rotation, canvas->width, canvas->height);
    pixman_image_composite32(PIXMAN_OP_SRC, canvas->turned_band, NULL, surface->image, from.left,
                             from.top, 0, 0, to.left, to.top, to.right - to.left,
                             to.bottom - to.top);
    return to;
}
