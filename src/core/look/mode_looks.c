#include <catchcourt/look/mode_looks.h>

#include <catchcourt/look/draw.h>

/* Shares of the card's width. */
#define BALL 0.05F
#define PLAYER 0.1F
#define RAIL 0.024F

/* From 0 to 1 and back. */
static float to_and_fro(float seconds)
{
    return ease_both(bounce(1 + seconds));
}

static void draw_ball(struct scene *scene, struct box card, float x, float start, float seconds)
{
    scene_disc(scene, box_point(card, x, mix(0.12F, 0.88F, bounce(start + seconds))),
               card.width * BALL, COLOUR_BALL);
}

static void draw_classic(struct scene *scene, struct box card, float seconds)
{
    draw_target(scene, box_point(card, 0.83F, 0.5F), card.width * 2 * PLAYER);
    draw_player(scene, box_point(card, mix(0.16F, 0.24F, to_and_fro(seconds)), 0.5F),
                card.width * PLAYER);
    draw_ball(scene, card, 0.42F, 0.85F, seconds * 0.9F);
    draw_ball(scene, card, 0.53F, 1.9F, seconds * 0.7F);
    draw_ball(scene, card, 0.64F, 1.3F, seconds * 1.1F);
}

static const struct mode_look classic_look = {
    .draw_card = draw_classic,
    .tagline = PHRASE_ONE_LIFE,
    .original_record = 145, /* Robert Eisele's, in the game that this one follows */
};

static void draw_rails(struct scene *scene, struct box card, float seconds)
{
    float along = to_and_fro(seconds * 0.6F), radius = card.width * RAIL;
    scene_line(scene, box_point(card, 0.1F, 0.5F), box_point(card, 0.55F, 0.12F), radius,
               COLOUR_BALL);
    scene_line(scene, box_point(card, 0.45F, 0.88F), box_point(card, 0.9F, 0.5F), radius,
               COLOUR_BALL);
    draw_target(scene, box_point(card, 0.83F, 0.22F), card.width * 2 * PLAYER);
    draw_player(scene, box_point(card, mix(0.2F, 0.58F, along), mix(0.76F, 0.43F, along)),
                card.width * PLAYER);
}

static const struct mode_look rails_look = {.draw_card = draw_rails, .tagline = PHRASE_AVOID_RAILS};

/* A stopwatch, whose hand the circle is the hub of. */
static void draw_rush(struct scene *scene, struct box card, float seconds)
{
    struct point hub = box_point(card, 0.4F, 0.56F);
    float size = card.width, angle = 0.8F + 3 * seconds;
    scene_box(scene, box_around(box_point(card, 0.4F, 0.11F), 0.16F * size, 0.06F * size), 0,
              COLOUR_BALL);
    scene_box(scene, box_around(box_point(card, 0.4F, 0.17F), 0.06F * size, 0.08F * size), 0,
              COLOUR_BALL);
    scene_disc(scene, hub, 0.29F * size, COLOUR_BALL);
    scene_disc(scene, hub, 0.245F * size, COLOUR_GLOW);
    scene_line(scene, hub,
               (struct point){hub.x + 0.2F * size * sinf(angle), hub.y - 0.2F * size * cosf(angle)},
               0.02F * size, COLOUR_BALL);
    draw_player(scene, hub, 0.085F * size);
    for (int i = 0; i < 3; i++)
        draw_target(scene, box_point(card, 0.84F, 0.78F - 0.25F * (float)i), size * 0.15F);
}

static const struct mode_look rush_look = {.draw_card = draw_rush, .tagline = PHRASE_FORTY_SECONDS};

static void draw_duel(struct scene *scene, struct box card, float seconds)
{
    draw_target(scene, box_point(card, 0.5F, 0.77F), card.width * 2 * PLAYER);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float way = seat ? 1 : -1,
              away = mix(0.34F, 0.21F, to_and_fro(seconds * (seat ? 1.5F : 1.2F)));
        draw_person(scene,
                    box_around(box_point(card, 0.5F + way * 0.24F, 0.31F), card.width * 0.36F,
                               card.width * 0.36F),
                    seat_colour(seat));
        draw_circle(scene, box_point(card, 0.5F + way * away, 0.77F), card.width * PLAYER, seat,
                    false);
    }
}

static const struct mode_look duel_look = {.draw_card = draw_duel, .tagline = PHRASE_TWO_PLAYERS};

#define LOOK_OF(NAME, name, title) [MODE_##NAME] = &name##_look,
#define TITLE_OF(NAME, name, title) [MODE_##NAME] = PHRASE_##NAME,

const struct mode_look *mode_look(enum game_mode mode)
{
    static const struct mode_look *const looks[] = {GAME_MODES(LOOK_OF)};
    return looks[mode];
}

enum phrase mode_title(enum game_mode mode)
{
    static const enum phrase titles[] = {GAME_MODES(TITLE_OF)};
    return titles[mode];
}
