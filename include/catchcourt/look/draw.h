/* The look: colours, and the pieces that screens are composed from. */
#pragma once

#include <catchcourt/look/effects.h>
#include <catchcourt/model/device_event.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/util/box.h>

#define YELLOW 0xffffcc00U
#define RED 0xffcc0000U
#define GREY 0xff333333U
#define INK 0xff191919U
#define BLACK 0xff000000U
#define CREAM 0xfffff7e0U
#define SILVER 0xffa8a8a8U
#define OCHRE 0xffb38f00U
#define GOLD 0xffe6b400U /* the court, in shadow */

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

void draw_player(struct scene *scene, struct point centre, float radius);
void draw_target(struct scene *scene, struct point centre, float side);
void draw_cursor(struct scene *scene, const struct layout *layout, struct point at);

/* The balls are carried forward by `share` of a tick, and the player is drawn at `player`. */
void draw_round(struct scene *scene, const struct layout *layout, const struct game *game,
                const struct effects *effects, struct cc_vec player, float share, micros now);

/* draw_icons.c: each fills the largest square in its box. */

enum icon { ICON_TICK, ICON_CROSS, ICON_REVERSE, ICON_REVERSED, ICON_ERASE, ICON_ONWARD };
void draw_icon(struct scene *scene, struct box box, enum icon icon, argb colour);

/* Where the hand that stands for a touchscreen has its fingertip, as shares of its square. */
#define HAND_TIP_X 0.38F
#define HAND_TIP_Y 0.26F

/* `lean` is the way that it is being pushed, at most 1 long. `paper` is the colour behind it. */
void draw_device(struct scene *scene, struct box box, enum device_kind device, struct point lean,
                 bool pressed, argb colour, argb paper);

/* draw_panels.c */

struct figure {
    const char *caption, *value;
    const char *note; /* smaller words beside the value, or NULL */
    argb colour;
    bool has_bar;
    float bar; /* 0 to 1 */
};

/* Breaks at the space nearest the middle. With no space, draws nothing and returns false. */
bool draw_two_lines(struct scene *scene, struct box box, enum align align, argb first, argb second,
                    const char *words);

void draw_figure(struct scene *scene, struct cell cell, struct figure figure);
void draw_number(struct scene *scene, struct cell cell, const char *caption, int value,
                 argb colour);

/* Returns the box for the button's icon. */
struct box draw_button(struct scene *scene, struct box box, const char *label, argb fill, argb ink);

/* '<' is the key that erases, and '>' the one that accepts. */
void draw_key(struct scene *scene, struct box box, char key, bool lit);

struct box table_row_box(struct box court, int row);

/* `lit` is a row, or NO_PLACE. */
void draw_table(struct scene *scene, struct box court, const struct table *table, int lit);

/* draw_how_to.c */

enum act { ACT_CATCH, ACT_REVERSE, ACT_HIT };

/* A card that shows a cause and what comes of it. */
void draw_rule(struct scene *scene, struct box cell, enum act act, bool lit,
               enum device_kind device);

#define HOW_TO_LENGTH MS(9000)
void draw_how_to(struct scene *scene, const struct layout *layout, enum device_kind device,
                 micros age);

/* draw_title.c */

void draw_title(struct scene *scene, struct box court, const char *title, micros age);
