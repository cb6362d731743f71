#include <catchcourt/look/draw.h>
#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

void draw_player(struct scene *scene, struct point centre, float radius)
{
    scene_disc(scene, centre, radius, RED);
    /* Red against grey is hard for some eyes; this mark is not. */
    scene_disc(scene, centre, radius * 0.4F, CREAM);
}

void draw_target(struct scene *scene, struct point centre, float side)
{
    scene_box(scene, box_around(centre, side, side), 0, RED);
}

void draw_cursor(struct scene *scene, const struct layout *layout, struct point at)
{
    scene_disc(scene, at, 6.5F * layout->unit, CREAM);
    draw_player(scene, at, 5 * layout->unit);
}

static float pixels(const struct layout *layout, int32_t distance)
{
    return layout->unit * (float)distance / CC_UNIT;
}

static struct point ball_place(const struct layout *layout, const struct ball *ball, float share)
{
    int32_t x = ball->at.x + (int32_t)((float)ball->velocity.x * share);
    int32_t y = ball->at.y + (int32_t)((float)ball->velocity.y * share);
    return layout_to_screen(layout,
                            (struct cc_vec){CLAMP(x, BALL_RADIUS, COURT_SIZE - BALL_RADIUS),
                                            CLAMP(y, BALL_RADIUS, COURT_SIZE - BALL_RADIUS)});
}

/* A rail that is still harmless is a row of dots that grows along its length. */
static void draw_rail(struct scene *scene, const struct layout *layout, const struct rail *rail,
                      uint32_t tick)
{
    enum { DOTS = 11 };
    struct point from = layout_to_screen(layout, rail->line.from);
    struct point to = layout_to_screen(layout, rail->line.to);
    float radius = pixels(layout, RAIL_RADIUS);
    if (rail->live) {
        scene_line(scene, from, to, radius, GREY);
        return;
    }
    float grown = progress(tick - rail->born, 0, RAIL_WARNING_TICKS);
    for (int i = 0; i < DOTS; i++) {
        float along = (float)i / (DOTS - 1);
        scene_disc(scene, (struct point){mix(from.x, to.x, along), mix(from.y, to.y, along)},
                   radius * 0.8F, colour_faded(GREY, along <= grown ? 0.8F : 0.35F));
    }
}

/* A frame closes on the target as its bonus drains, and draws the eye to where it appeared. */
static void draw_bonus_frame(struct scene *scene, const struct layout *layout,
                             const struct game *game, float share)
{
    float age = (float)(game->tick - game->last_catch) + share;
    float drained = progress(age, 0, 46 * POINTS_PERIOD_TICKS);
    float side = pixels(layout, TARGET_SIZE) * mix(2.1F, 1, drained);
    if (drained < 1)
        scene_frame(scene, box_around(layout_to_screen(layout, game->target), side, side), 0,
                    1.2F * layout->unit, CREAM);
}

static void draw_effects(struct scene *scene, const struct layout *layout, const struct game *game,
                         const struct effects *effects, float share, micros now)
{
    float radius = pixels(layout, BALL_RADIUS);
    for (int i = 0; i < EFFECT_LIMIT; i++)
        effect_draw(scene, layout, &effects->recent[(effects->next + i) % EFFECT_LIMIT], 1, now);
    if (game->end != END_NONE)
        return;

    if (game_started(game))
        draw_bonus_frame(scene, layout, game, share);
    bool reversing = effects->reversed && now - effects->reversal < FLASH_GAP;
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        float faded_in = progress(game->tick - ball->born, 0, BALL_FADE_TICKS);
        if (!ball->solid)
            scene_ring(scene, ball_place(layout, ball, share), radius * mix(3, 1, faded_in),
                       0.8F * layout->unit, colour_faded(GREY, 0.3F + 0.5F * faded_in));
        else if (reversing)
            effect_draw_reversal(scene, ball_place(layout, ball, share), radius,
                                 now - effects->reversal);
    }
    /* There may be no balls yet, and a click should still show. */
    if (reversing)
        effect_draw_reversal(scene, layout_to_screen(layout, game->player), 2 * radius,
                             now - effects->reversal);
}

/* Effects go down first and the balls last, so nothing ever hides a ball. */
void draw_round(struct scene *scene, const struct layout *layout, const struct game *game,
                const struct effects *effects, struct cc_vec player, float share, micros now)
{
    scene_clip(scene, layout->court);
    draw_effects(scene, layout, game, effects, share, now);
    for (int i = 0; i < game->rail_count; i++)
        draw_rail(scene, layout, &game->rails[i], game->tick);
    if (game_started(game))
        draw_target(scene, layout_to_screen(layout, game->target), pixels(layout, TARGET_SIZE));
    draw_player(scene, layout_to_screen(layout, player), pixels(layout, PLAYER_RADIUS));

    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        float faded_in = progress(game->tick - ball->born, 0, BALL_FADE_TICKS);
        scene_disc(scene, ball_place(layout, ball, share), pixels(layout, BALL_RADIUS),
                   ball->solid ? GREY : colour_faded(GREY, 0.1F + 0.5F * faded_in));
    }
    scene_unclip(scene);
}
