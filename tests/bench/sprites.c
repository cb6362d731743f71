#include "sprites.h"

void sprite_set_colour(cairo_t *cairo, argb colour)
{
    cairo_set_source_rgb(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

static void draw_disc(cairo_t *cairo, struct point centre, float radius, argb colour)
{
    sprite_set_colour(cairo, colour);
    cairo_arc(cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    cairo_fill(cairo);
}

void sprite_draw_mover(cairo_t *cairo, const struct stage *stage, int mover, struct point centre)
{
    draw_disc(cairo, centre, stage_radius(stage, mover), mover == 0 ? RED : GREY);
    if (mover == 0)
        draw_disc(cairo, centre, 0.4F * stage->player_radius, CREAM);
}

static int side_of(const struct stage *stage, int mover)
{
    return (int)(2 * stage_radius(stage, mover) + 1.74F);
}

cairo_surface_t *sprite_create(const struct stage *stage, int index)
{
    int mover = index / (PHASES * PHASES), side = side_of(stage, mover);
    int across = index % PHASES, down = index / PHASES % PHASES;
    float radius = stage_radius(stage, mover);
    cairo_surface_t *sprite = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(sprite);
    sprite_draw_mover(
        cairo, stage, mover,
        (struct point){radius + (float)across / PHASES, radius + (float)down / PHASES});
    cairo_destroy(cairo);
    return sprite;
}

struct placed_sprite sprite_place(const struct stage *stage, int mover)
{
    struct point centre = stage_centre(stage, mover);
    float radius = stage_radius(stage, mover);
    int x = (int)((centre.x - radius) * PHASES + 0.5F),
        y = (int)((centre.y - radius) * PHASES + 0.5F);
    int left = x / PHASES, top = y / PHASES, side = side_of(stage, mover);
    return (struct placed_sprite){.index =
                                      (MIN(mover, 1) * PHASES + y % PHASES) * PHASES + x % PHASES,
                                  .area = {left, top, left + side, top + side}};
}

cairo_surface_t *sprite_create_target(const struct stage *stage)
{
    struct box box = stage->target;
    struct area area = area_of_box(box);
    cairo_surface_t *sprite = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, area.right - area.left, area.bottom - area.top);
    cairo_t *cairo = cairo_create(sprite);
    sprite_set_colour(cairo, RED);
    cairo_rectangle(cairo, box.x - (float)area.left, box.y - (float)area.top, box.width,
                    box.height);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    return sprite;
}
