#include <catchcourt/look/draw.h>
#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

/* Two colours may be alike to some eyes; a dot and a cross are not. */
void draw_circle(struct scene *scene, struct point centre, float radius, int seat, bool hollow)
{
    tint colour = seat_colour(seat), mark = hollow ? colour : ink_on(colour);
    if (hollow)
        scene_ring(scene, centre, radius, radius * 0.26F, colour);
    else
        scene_disc(scene, centre, radius, colour);
    if (seat == 0) {
        scene_disc(scene, centre, radius * (hollow ? 0.2F : 0.4F), mark);
    } else {
        float length = radius * (hollow ? 0.7F : 1.15F), width = length * 0.3F;
        scene_box(scene, box_around(centre, length, width), 0, mark);
        scene_box(scene, box_around(centre, width, length), 0, mark);
    }
}

void draw_player(struct scene *scene, struct point centre, float radius)
{
    draw_circle(scene, centre, radius, 0, false);
}

void draw_target(struct scene *scene, struct point centre, float side)
{
    scene_box(scene, box_around(centre, side, side), 0, COLOUR_TARGET);
}

void draw_patch(struct scene *scene, struct box box, tint colour)
{
    float edge = ceilf((float)MIN(scene->width, scene->height) * 0.002F);
    scene_box(scene, box_inset(box, -edge), 0, COLOUR_EDGE);
    scene_box(scene, box, 0, colour);
}

void draw_cursor(struct scene *scene, const struct layout *layout, struct point at)
{
    scene_disc(scene, at, 6.5F * layout->unit, ink_on(COLOUR_PLAYER));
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
        scene_line(scene, from, to, radius, COLOUR_BALL);
        return;
    }
    float grown = progress(tick - rail->born, 0, RAIL_WARNING_TICKS);
    for (int i = 0; i < DOTS; i++) {
        float along = (float)i / (DOTS - 1);
        scene_disc(scene, (struct point){mix(from.x, to.x, along), mix(from.y, to.y, along)},
                   radius * 0.8F, faded(COLOUR_BALL, along <= grown ? 0.8F : 0.35F));
    }
}

/* A frame closes on the target, as any bonus drains, and draws the eye to where it appeared. */
static void draw_bonus_frame(struct scene *scene, const struct layout *layout,
                             const struct game *game, float share)
{
    float age = (float)(game->tick - game->last_catch) + share;
    float drained = progress(age, 0, 46 * POINTS_PERIOD_TICKS);
    float side = pixels(layout, TARGET_SIZE) * mix(2.1F, 1, drained);
    if (drained < 1)
        scene_frame(scene, box_around(layout_to_screen(layout, game->target), side, side), 0,
                    1.2F * layout->unit, COLOUR_GLOW);
}

static void draw_effects(struct scene *scene, const struct layout *layout,
                         const struct moment *moment)
{
    const struct game *game = moment->game;
    const struct effects *effects = moment->effects;
    float radius = pixels(layout, BALL_RADIUS);
    micros reversed_for = moment->now - effects->reversal;
    effects_draw(scene, layout, effects, moment->now);
    if (game->end != END_NONE)
        return;

    if (game_started(game))
        draw_bonus_frame(scene, layout, game, moment->share);
    bool reversing = effects->reversed && reversed_for < FLASH_GAP;
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (!ball->solid) {
            float faded_in = progress(game->tick - ball->born, 0, BALL_FADE_TICKS);
            scene_ring(scene, ball_place(layout, ball, moment->share), radius * mix(3, 1, faded_in),
                       0.8F * layout->unit, faded(COLOUR_BALL, 0.3F + 0.5F * faded_in));
        } else if (reversing) {
            effect_draw_reversal(scene, ball_place(layout, ball, moment->share), radius,
                                 reversed_for);
        }
    }
    /* There may be no balls yet, and a click should still show. */
    if (reversing)
        effect_draw_reversal(scene, layout_to_screen(layout, moment->players[effects->reverser]),
                             2 * radius, reversed_for);
}

struct moment moment_of(const struct game *game, const struct effects *effects, float share,
                        micros now)
{
    struct moment moment = {.game = game, .effects = effects, .share = share, .now = now};
    for (int seat = 0; seat < game->seats; seat++)
        moment.players[seat] =
            game_ended_by_hit(game) ? game->players[seat].contact.player : game->players[seat].at;
    return moment;
}

static void draw_balls(struct scene *scene, const struct layout *layout,
                       const struct moment *moment)
{
    const struct game *game = moment->game;
    const struct contact *contact = &game->players[0].contact;
    int culprit = game_ended_by_hit(game) ? contact->ball_index : NO_BALL;
    float radius = pixels(layout, BALL_RADIUS);
    for (int i = 0; i < game->ball_count; i++) {
        const struct ball *ball = &game->balls[i];
        struct point at = i == culprit ? layout_to_screen(layout, contact->ball)
                                       : ball_place(layout, ball, moment->share);
        scene_disc(scene, at, radius,
                   ball->solid ? COLOUR_BALL
                               : faded(COLOUR_BALL, 0.1F + 0.5F * progress(game->tick - ball->born,
                                                                           0, BALL_FADE_TICKS)));
    }
}

/* Effects go down first and the balls last, so nothing ever hides a ball. */
void draw_round(struct scene *scene, const struct layout *layout, const struct moment *moment)
{
    const struct game *game = moment->game;
    scene_clip(scene, layout->court);
    draw_effects(scene, layout, moment);
    for (int i = 0; i < game->rail_count; i++)
        draw_rail(scene, layout, &game->rails[i], game->tick);
    if (game_started(game))
        draw_target(scene, layout_to_screen(layout, game->target), pixels(layout, TARGET_SIZE));
    /* Whoever is behind is on top, so that neither seat is always the hidden one. */
    for (int i = 0; i < game->seats; i++) {
        int seat = game_leader(game) == 1 ? !i : i;
        draw_circle(scene, layout_to_screen(layout, moment->players[seat]),
                    pixels(layout, PLAYER_RADIUS), seat, game->players[seat].hollow);
    }
    draw_balls(scene, layout, moment);
    scene_unclip(scene);
}
