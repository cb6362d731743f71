#include "reverse_hint.h"

#include "../cells.h"

#include <catchcourt/rules/vector.h>

#define SHOWN_FOR MS(1200)
#define REST SECONDS(2)

enum { FORESIGHT = MILLISECONDS(800), TOO_LATE = MILLISECONDS(300), MOST_IN_A_ROUND = 3 };

static bool arrives_within(const struct ball *ball, struct cc_vec player, int ticks)
{
    return cc_swept_circle_hits_circle(
        (struct cc_circle){ball->at, BALL_RADIUS}, vec_scale(ball->velocity, ticks, 1),
        (struct cc_circle){player, PLAYER_RADIUS + NEAR_MISS_GAP}, VEC_ZERO);
}

void reverse_hint_watch(const struct view *view, struct reverse_hint *hint)
{
    const struct game *game = &view->visit->play.game;
    const struct player *player = &game->players[0];
    if (view->visit->memory.has_reversed || hint->given == MOST_IN_A_ROUND || player->hollow ||
        (hint->given > 0 && view->now < hint->until + REST))
        return;
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->solid && arrives_within(ball, player->at, FORESIGHT) &&
            !arrives_within(ball, player->at, TOO_LATE)) {
            *hint = (struct reverse_hint){.given = hint->given + 1,
                                          .ball_born = ball->born,
                                          .began = view->now,
                                          .until = view->now + SHOWN_FOR};
            return;
        }
    }
}

/* An arrow from the ball, back along the way that it came. */
static void draw_way_back(const struct layout *layout, const struct ball *ball, struct scene *scene)
{
    struct point from = layout_to_screen(layout, ball->at);
    float angle = atan2f((float)-ball->velocity.y, (float)-ball->velocity.x), unit = layout->unit;
    struct point tip = {from.x + cosf(angle) * 46 * unit, from.y + sinf(angle) * 46 * unit};
    scene_disc(scene, from, 10 * unit, COLOUR_GLOW);
    scene_line(scene, from, tip, 2.6F * unit, COLOUR_GLOW);
    for (int side = -1; side <= 1; side += 2) {
        float barb = angle + 2.5F * (float)side;
        scene_line(scene, tip,
                   (struct point){tip.x + cosf(barb) * 13 * unit, tip.y + sinf(barb) * 13 * unit},
                   2.6F * unit, COLOUR_GLOW);
    }
}

/* The eyes are on the circle, so the card is beside it, on the side away from the ball. */
void reverse_hint_draw(const struct view *view, const struct reverse_hint *hint,
                       const struct moment *moment, struct scene *scene)
{
    const struct layout *layout = &view->layout;
    const struct game *game = moment->game;
    const struct ball *ball = game->balls;
    while (ball < game->balls + game->ball_count && ball->born != hint->ball_born)
        ball++;
    if (!reverse_hint_is_on(view, hint) || ball == game->balls + game->ball_count)
        return;

    float unit = layout->unit;
    struct point at = layout_to_screen(layout, moment->players[0]);
    bool above = game->players[0].at.y > COURT_SIZE - UNITS(82) ||
                 (ball->velocity.y < 0 && game->players[0].at.y > UNITS(82));
    at.y += (above ? -48 : 48) * unit;
    at.x = box_hold(box_inset(layout->court, 48 * unit), at).x;
    struct box card = box_around(at, 92 * unit, 62 * unit);
    struct box inner = box_rows(box_inset(card, 4 * unit), 0, 0.66F);
    scene_clip(scene, layout->court);
    draw_way_back(layout, ball, scene);
    scene_box(scene, card, 0, COLOUR_GLOW);
    draw_device(scene, box_columns(inner, 0, 0.5F), view_device(view), (struct point){0, 0},
                (view->now - hint->began) % MS(600) < MS(400), ink_on(COLOUR_GLOW), COLOUR_GLOW);
    draw_icon(scene, box_inset(box_columns(inner, 0.5F, 1), 3 * unit), ICON_REVERSE,
              ink_on(COLOUR_GLOW));
    scene_text(scene, box_rows(box_inset(card, 4 * unit), 0.68F, 1), ALIGN_CENTRE,
               highlight_on(COLOUR_GLOW), "%s", phrase(view, PHRASE_REVERSE));
    scene_unclip(scene);
}
