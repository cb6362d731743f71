/* The look: the pieces that screens are composed from. */
#pragma once

#include <catchcourt/look/effects.h>
#include <catchcourt/model/device_event.h>
#include <catchcourt/model/qr_code.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/util/box.h>

/* The commonest, by shorter names. */
#define COURT_INK ink_on(COLOUR_COURT)
#define COURT_HIGHLIGHT highlight_on(COLOUR_COURT)
#define PANEL_HIGHLIGHT highlight_on(COLOUR_PANEL)

#define TURN 6.2831853F

/* From 0 to 1 as `value` goes from `from` to `to`, and held there. */
static inline float progress(float value, float from, float to)
{
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

static inline float ease_out(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

static inline float ease_both(float share)
{
    return share * share * (3 - 2 * share);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* draw_court.c */

static inline tint seat_colour(int seat)
{
    return seat ? COLOUR_SECOND_PLAYER : COLOUR_PLAYER;
}

void draw_circle(struct scene *scene, struct point centre, float radius, int seat, bool hollow);
void draw_player(struct scene *scene, struct point centre, float radius); /* the first seat's */
void draw_target(struct scene *scene, struct point centre, float side);

/* The court, or a piece of it on the panel, with an edge if it would not show without. */
void draw_patch(struct scene *scene, struct box box, tint colour);
void draw_cursor(struct scene *scene, const struct layout *layout, struct point at);

/* A moment of a round, which may lie between two ticks. */
struct moment {
    const struct game *game;
    const struct effects *effects;
    float share; /* of the next tick, by which the balls are carried forward */
    struct cc_vec players[SEAT_COUNT];
    micros now;
};

/* With the circles where the game has them; or if a hit has ended it, where that hit began. */
struct moment moment_of(const struct game *game, const struct effects *effects, float share,
                        micros now);

/* What is drawn on the court before this lies under the pieces, and so hides nothing. */
void draw_round(struct scene *scene, const struct layout *layout, const struct moment *moment);

/* draw_streak.c */

/* From 0 to 1. */
static inline float streak_heat(int streak)
{
    return progress((float)streak, 2, 14);
}

/* How full a streak's bar is, from 0 to 1. */
float streak_share(int streak);

/* The score over the streak's bar. Its plate changes colour when that is half full. */
tint score_plate(const struct player *player);
void draw_hot_score(struct scene *scene, struct cell cell, const char *caption,
                    const struct player *player);

/* draw_icons.c: each fills the largest square in its box. */

enum icon {
    ICON_TICK,
    ICON_CROSS,
    ICON_REVERSE,
    ICON_REVERSED,
    ICON_ERASE,
    ICON_ONWARD,
    ICON_UP,
    ICON_DOWN
};
void draw_icon(struct scene *scene, struct box box, enum icon icon, tint colour);

void draw_games_icon(struct scene *scene, struct box box, tint colour);
void draw_person(struct scene *scene, struct box box, tint colour);
void draw_machine(struct scene *scene, struct box box, tint colour, tint paper);

/* Where the hand that stands for a touchscreen has its fingertip, as shares of its square. */
#define HAND_TIP_X 0.38F
#define HAND_TIP_Y 0.26F

static inline struct box hand_box(struct point fingertip, float side)
{
    return (struct box){fingertip.x - HAND_TIP_X * side, fingertip.y - HAND_TIP_Y * side, side,
                        side};
}

/* `lean` is the way that it is being pushed, at most 1 long. `paper` is the colour behind it. */
void draw_device(struct scene *scene, struct box box, enum device_kind device, struct point lean,
                 bool pressed, tint colour, tint paper);

/* How that device reverses, in a box twice as wide as high. For a touchscreen it is two fingers. */
void draw_reversing(struct scene *scene, struct box box, enum device_kind device, bool pressed,
                    tint colour, tint paper);

/* draw_panels.c */

struct figure {
    const char *caption, *value;
    const char *note; /* smaller words beside the value, or NULL */
    tint colour;
    tint plate; /* that it is drawn on; or 0, for the panel */
    bool has_bar;
    float bar; /* 0 to 1 */
};

/* Breaks at the space nearest the middle. With no space, draws nothing and returns false. */
bool draw_two_lines(struct scene *scene, struct box box, enum align align, tint first, tint second,
                    const char *words);

/* Centred: on two lines if it has more letters than `one_line`, and a space. */
void draw_words(struct scene *scene, struct box box, tint colour, int one_line, const char *words);

void draw_figure(struct scene *scene, struct cell cell, struct figure figure);

/* Fills the cell, and returns what is left inside a margin. */
struct cell draw_plate(struct scene *scene, struct cell cell, tint colour);

void draw_number(struct scene *scene, struct cell cell, const char *caption, int value,
                 tint colour);

/* Returns the box for the button's icon. */
struct box draw_button(struct scene *scene, struct box box, const char *label, tint fill);

/* '<' is the key that erases, and '>' the one that accepts. */
void draw_key(struct scene *scene, struct box box, int32_t key, bool lit);

struct box table_row_box(struct box court, int row);

static inline tint row_colour(int row, bool lit)
{
    return lit ? COLOUR_LIT : row % 2 ? COLOUR_STRIPE : COLOUR_COURT;
}

/* `lit` is a place from 0, or NO_PLACE. If it is past the tenth, the last row stands for it. */
void draw_table(struct scene *scene, struct box court, const struct table *table, int lit);

/* Half as many rows, around the lit one, in the upper half of the court. */
void draw_half_table(struct scene *scene, struct box court, const struct table *table, int lit);

/* draw_how_to.c */

enum act { ACT_CATCH, ACT_REVERSE, ACT_HIT };

/* A card that shows a cause and what comes of it. */
void draw_rule(struct scene *scene, struct box cell, enum act act, enum device_kind device);

#define HOW_TO_LENGTH MS(9000)
void draw_how_to(struct scene *scene, const struct layout *layout, enum device_kind device,
                 micros age);

/* draw_title.c */

void draw_name(struct scene *scene, struct box box, tint ground, const char *title);

/* With no title, it leaves room for a logo. */
void draw_title(struct scene *scene, struct box court, const char *title, micros age);

/* Back and forth between 0 and 1, as between two walls. */
static inline float bounce(float distance)
{
    return fabsf(fmodf(distance, 2) - 1);
}

/* draw_party.c */

/* Pieces that rain down through the box. */
void draw_confetti(struct scene *scene, struct box box, tint first, tint second, micros age);
void draw_crown(struct scene *scene, struct box box, tint colour);

/* draw_qr_code.c: on whole pixels, as large as fits. */

void draw_qr_code(struct scene *scene, struct box box, const struct qr_code *code);
