#include "reverse_hint.h"

#include "../cells.h"

#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

#define SHOWN_FOR MS(1200)
#define REST SECONDS(2)

/* In court units. */
#define CARD_WIDTH 104.0F
#define CARD_HEIGHT 44.0F
#define CARD_AWAY 44.0F

enum { FORESIGHT = MILLISECONDS(800), TOO_LATE = MILLISECONDS(300), MOST_IN_A_ROUND = 3 };

static bool arrives_within(const struct ball *ball, struct cc_vec player, int ticks)
{
    return cc_swept_circle_hits_circle(
        (struct cc_circle){ball->at, BALL_RADIUS}, vec_scale(ball->velocity, ticks, 1),
        (struct cc_circle){player, PLAYER_RADIUS + NEAR_MISS_GAP}, VEC_ZERO);
}

static struct point in_units(struct cc_vec at)
{
    return (struct point){(float)at.x / CC_UNIT, (float)at.y / CC_UNIT};
}

/*
 * The eyes are on the circle, so the card is beside it, away from the ball if it can be. It keeps
 * clear of the target, since a touch on the card does not steer.
 */
static bool place_card(const struct game *game, const struct ball *ball, struct point *card)
{
    const float court = (float)COURT_SIZE / CC_UNIT, berth = 2.0F * TARGET_SIZE / CC_UNIT;
    struct point at = in_units(game->players[0].at);
    for (int i = 0; i < 2; i++) {
        *card = (struct point){fminf(fmaxf(at.x, CARD_WIDTH / 2), court - CARD_WIDTH / 2),
                               at.y + ((ball->velocity.y < 0) != i ? -CARD_AWAY : CARD_AWAY)};
        if (card->y >= CARD_HEIGHT / 2 && card->y <= court - CARD_HEIGHT / 2 &&
            !box_contains(box_around(*card, CARD_WIDTH + berth, CARD_HEIGHT + berth),
                          in_units(game->target)))
            return true;
    }
    return false;
}

void reverse_hint_watch(const struct view *view, struct reverse_hint *hint)
{
    const struct game *game = &view->visit->play.game;
    const struct player *player = &game->players[0];
    struct point card;
    if (game->catches != hint->catches)
        hint->until = MIN(hint->until, view->now); /* the new target may be under the card */
    if (view->visit->memory.has_reversed || hint->given == MOST_IN_A_ROUND || player->hollow ||
        (hint->given > 0 && view->now < hint->until + REST))
        return;
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->solid && arrives_within(ball, player->at, FORESIGHT) &&
            !arrives_within(ball, player->at, TOO_LATE) && place_card(game, ball, &card)) {
            *hint = (struct reverse_hint){.given = hint->given + 1,
                                          .ball_born = ball->born,
                                          .catches = game->catches,
                                          .card = card,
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

struct box reverse_hint_card(const struct view *view, const struct reverse_hint *hint)
{
    const struct layout *layout = &view->layout;
    struct point at = {layout->court.x + hint->card.x * layout->unit,
                       layout->court.y + hint->card.y * layout->unit};
    return reverse_hint_is_on(view, hint)
               ? box_snap(box_around(at, CARD_WIDTH * layout->unit, CARD_HEIGHT * layout->unit))
               : (struct box){0};
}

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

    struct box card = reverse_hint_card(view, hint), inner = box_inset(card, 5 * layout->unit);
    scene_clip(scene, layout->court);
    draw_way_back(layout, ball, scene);
    scene_box(scene, card, 0, COLOUR_GLOW);
    draw_reversing(scene, box_columns(inner, 0, 0.66F), view_device(view),
                   (view->now - hint->began) % MS(600) < MS(400), ink_on(COLOUR_GLOW), COLOUR_GLOW);
    draw_icon(scene, box_columns(inner, 0.7F, 1), ICON_REVERSE, highlight_on(COLOUR_GLOW));
    scene_unclip(scene);
}
