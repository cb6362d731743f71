/* How each mode in GAME_MODES shows itself. */
#pragma once

#include <catchcourt/model/phrases.h>
#include <catchcourt/scene/scene.h>

struct mode_look {
    /* What sets its card apart. The card already has a player, a target and three balls. */
    void (*draw_emblem)(struct scene *scene, struct box card);
    int original_record; /* a score to beat from before the cabinet's own; or 0 */
};

const struct mode_look *mode_look(enum game_mode mode);
enum phrase mode_title(enum game_mode mode);

/* A still picture of the mode, for its card. */
void draw_mode_sample(struct scene *scene, struct box card, enum game_mode mode);
