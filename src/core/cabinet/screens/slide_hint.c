#include "slide_hint.h"

#include <catchcourt/look/draw.h>

#define STROKE MS(1200)

enum { SEGMENTS = 8 };

/* A bow, since a straight line could be a leap. */
static struct point along(struct point from, struct point to, float share)
{
    float bulge = share * (1 - share) * (to.x < from.x ? -0.9F : 0.9F);
    return (struct point){mix(from.x, to.x, share) - bulge * (to.y - from.y),
                          mix(from.y, to.y, share) + bulge * (to.x - from.x)};
}

void slide_hint_draw(const struct view *view, const struct moment *moment, struct scene *scene)
{
    const struct game *game = moment->game;
    if (view_device(view) != DEVICE_TOUCH || view->visit->memory.slides ||
        game->players[0].score > 0 || controls_has_slid(view->controls))
        return;

    const struct layout *layout = &view->layout;
    struct point from = layout_to_screen(layout, moment->players[0]);
    struct point to = game_started(game) ? layout_to_screen(layout, game->target)
                      : from.x > box_point(layout->court, 0.6F, 0).x
                          ? box_point(layout->court, 0.2F, 0.5F)
                          : box_point(layout->court, 0.86F, 0.5F);
    float share =
        ease_both(progress((float)(view_screen_age(view) % STROKE), 0.1F * STROKE, 0.85F * STROKE));
    struct point tip = along(from, to, share);
    float side = 84 * layout->unit;
    scene_clip(scene, layout->court);
    for (int i = 0; i < SEGMENTS; i++)
        scene_line(scene, along(from, to, share * (float)i / SEGMENTS),
                   along(from, to, share * (float)(i + 1) / SEGMENTS), 3 * layout->unit,
                   COLOUR_GLOW);
    scene_ring(scene, tip, 14 * layout->unit, 3 * layout->unit, COLOUR_GLOW);
    draw_device(scene, hand_box(tip, side), DEVICE_TOUCH, (struct point){0, 0}, false, COLOUR_FAINT,
                COLOUR_COURT);
    scene_unclip(scene);
}
