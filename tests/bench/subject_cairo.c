/* A full repaint, as a canvas does it. Blending reads, so it is done in ordinary memory. */
#include "sprites.h"
#include "subject.h"

#include <string.h>

static struct surface shadow;
static cairo_surface_t *target, *first_picture;
static cairo_t *cairo;

static cairo_surface_t *wrap(const struct surface *surface)
{
    return cairo_image_surface_create_for_data(surface->pixels, CAIRO_FORMAT_RGB24, surface->width,
                                               surface->height, surface->pitch);
}

static void start(const struct stage *stage, int rotation)
{
    (void)rotation;
    surface_init(&shadow, PIXELS_XRGB8888, stage->layout->width, stage->layout->height);
    target = wrap(&shadow);
    first_picture = wrap(&stage->first_picture);
    cairo = cairo_create(target);
}

static void fill_box(struct box box, argb colour)
{
    sprite_set_colour(cairo, colour);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
}

static void draw(const struct stage *stage, struct surface *buffer)
{
    struct area panel = stage->side_panel;
    fill_box((struct box){0, 0, shadow.width, shadow.height}, INK);
    cairo_set_source_surface(cairo, first_picture, 0, 0);
    cairo_rectangle(cairo, panel.left, panel.top, panel.right - panel.left,
                    panel.bottom - panel.top);
    cairo_fill(cairo);
    fill_box(stage->layout->court, YELLOW);
    fill_box(stage->target, RED);
    for (int i = 0; i < stage_movers(stage); i++)
        sprite_draw_mover(cairo, stage, i, stage_centre(stage, i));
    cairo_surface_flush(target);
    memcpy(buffer->pixels, shadow.pixels, (size_t)shadow.pitch * shadow.height);
}

static void stop(void)
{
    cairo_destroy(cairo);
    cairo_surface_destroy(target);
    cairo_surface_destroy(first_picture);
    surface_finish(&shadow);
}

const struct subject subject_cairo = {.name = "cairo", .start = start, .draw = draw, .stop = stop};
