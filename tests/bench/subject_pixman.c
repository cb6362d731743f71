/*
 * Dirty rectangles by hand. A shadow picture has each sprite's last box wiped and the sprites drawn
 * again; then the box where the buffer last had each sprite, and its new one, are copied out.
 */
#include "sprites.h"
#include "subject.h"

#include <pixman.h>
#include <string.h>

static struct surface shadow;
static pixman_image_t *shadow_image, *sprites[SPRITE_COUNT], *target;
static struct placed_sprite history[3][1 + BALL_LIMIT];
static int frame;

static void destroy_sprite(pixman_image_t *image, void *sprite)
{
    (void)image;
    cairo_surface_destroy(sprite);
}

static pixman_image_t *image_of_sprite(cairo_surface_t *sprite)
{
    pixman_image_t *image = pixman_image_create_bits(
        PIXMAN_a8r8g8b8, cairo_image_surface_get_width(sprite),
        cairo_image_surface_get_height(sprite), (uint32_t *)cairo_image_surface_get_data(sprite),
        cairo_image_surface_get_stride(sprite));
    pixman_image_set_destroy_function(image, destroy_sprite, sprite);
    return image;
}

static void wipe(struct area area)
{
    pixman_fill(shadow.pixels, shadow.pitch / 4, 32, area.left, area.top, area.right - area.left,
                area.bottom - area.top, YELLOW);
}

static void start(const struct stage *stage, int rotation)
{
    (void)rotation;
    surface_init(&shadow, PIXELS_XRGB8888, stage->layout->width, stage->layout->height);
    memcpy(shadow.pixels, stage->first_picture.pixels, (size_t)shadow.pitch * shadow.height);
    wipe(area_of_box(stage->layout->court));
    shadow_image = pixman_image_create_bits(PIXMAN_x8r8g8b8, shadow.width, shadow.height,
                                            shadow.pixels, shadow.pitch);
    for (int i = 0; i < SPRITE_COUNT; i++)
        sprites[i] = image_of_sprite(sprite_create(stage, i));
    target = image_of_sprite(sprite_create_target(stage));
    memset(history, 0, sizeof history);
}

static void paint(pixman_image_t *sprite, struct area area)
{
    pixman_image_composite32(PIXMAN_OP_OVER, sprite, NULL, shadow_image, 0, 0, 0, 0, area.left,
                             area.top, area.right - area.left, area.bottom - area.top);
}

static void copy_out(struct surface *buffer, struct area area)
{
    pixman_blt(shadow.pixels, buffer->pixels, shadow.pitch / 4, buffer->pitch / 4, 32, 32,
               area.left, area.top, area.left, area.top, area.right - area.left,
               area.bottom - area.top);
}

static void draw(const struct stage *stage, struct surface *buffer)
{
    frame++;
    struct placed_sprite *now = history[frame % 3];
    const struct placed_sprite *last = history[(frame + 2) % 3], *stale = history[(frame + 1) % 3];
    struct area court = area_of_box(stage->layout->court);
    int count = stage_movers(stage);

    for (int i = 0; i < count; i++) {
        if (!area_is_empty(last[i].area))
            wipe(area_common(last[i].area, court));
    }
    wipe(area_of_box(stage->target));
    paint(target, area_of_box(stage->target));
    for (int i = 0; i < count; i++) {
        now[i] = sprite_place(stage, i);
        paint(sprites[now[i].index], now[i].area);
    }

    if (buffer->frame++ == 0) {
        copy_out(buffer, (struct area){0, 0, shadow.width, shadow.height});
        return;
    }
    for (int i = 0; i < count; i++)
        copy_out(buffer, area_spanning(stale[i].area, now[i].area));
}

static void stop(void)
{
    for (int i = 0; i < SPRITE_COUNT; i++)
        pixman_image_unref(sprites[i]);
    pixman_image_unref(target);
    pixman_image_unref(shadow_image);
    surface_finish(&shadow);
}

const struct subject subject_pixman = {
    .name = "pixman", .start = start, .draw = draw, .stop = stop};
