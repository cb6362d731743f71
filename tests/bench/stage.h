/* The moving scene that every subject draws: a round of Classic in which nobody is hit or scores.
 */
#pragma once

#include "../unit/support/hues.h"
#include "core/cabinet/screen.h"

#include <catchcourt/look/draw.h>
#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>

struct stage {
    struct cabinet *cabinet;
    const struct game *game;
    const struct layout *layout;
    int frame;
    float ball_radius, player_radius;
    struct box target;

    /* The score and the rest beside the court do not change. Peers get them ready drawn. */
    struct surface first_picture;
    struct area side_panel;
};

/* The same arguments give the same frames. */
void stage_init(struct stage *stage, int width, int height, int balls);
void stage_finish(struct stage *stage);

/* Plays a sixtieth of a second, to the nearest tick. */
void stage_advance(struct stage *stage);

/* The moving shapes, in the order of painting: the player, and then the balls. */
int stage_movers(const struct stage *stage);
struct point stage_centre(const struct stage *stage, int mover);
float stage_radius(const struct stage *stage, int mover);

/* Catches until there are this many balls. */
void stage_crowd(struct game *game, int balls);

/* One tick, with a hit or the time limit undone so that play goes on. */
void stage_tick(struct game *game, struct game_input input);
