#include <catchcourt/look/mode_looks.h>

#include <catchcourt/look/draw.h>
#include <catchcourt/util/numbers.h>

/* Shares of the card's width. */
#define CARD_BALL 0.06F
#define CARD_RAIL 0.028F

static void draw_one_more_ball(struct scene *scene, struct box card)
{
    scene_disc(scene, box_point(card, 0.42F, 0.44F), card.width * CARD_BALL, GREY);
}

static const struct mode_look classic_look = {
    .draw_emblem = draw_one_more_ball,
    .original_record = 145, /* Robert Eisele's, in the game that this one follows */
};

static void draw_two_rails(struct scene *scene, struct box card)
{
    float radius = card.width * CARD_RAIL;
    scene_line(scene, box_point(card, 0.15F, 0.5F), box_point(card, 0.48F, 0.27F), radius, GREY);
    scene_line(scene, box_point(card, 0.5F, 0.48F), box_point(card, 0.82F, 0.72F), radius, GREY);
}

static const struct mode_look rails_look = {.draw_emblem = draw_two_rails};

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

void draw_mode_sample(struct scene *scene, struct box card, enum game_mode mode)
{
    static const struct point balls[] = {{0.2F, 0.16F}, {0.84F, 0.52F}, {0.7F, 0.87F}};
    for (int i = 0; i < COUNT(balls); i++)
        scene_disc(scene, box_point(card, balls[i].x, balls[i].y), card.width * CARD_BALL, GREY);
    mode_look(mode)->draw_emblem(scene, card);
    draw_target(scene, box_point(card, 0.74F, 0.2F), card.width * 0.24F);
    draw_player(scene, box_point(card, 0.29F, 0.76F), card.width * 0.12F);
}
