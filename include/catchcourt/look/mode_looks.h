/* How each mode in GAME_MODES shows itself. */
#pragma once

#include <catchcourt/model/phrases.h>
#include <catchcourt/scene/scene.h>

/* A card's picture is this much wider than it is high. */
#define CARD_SHAPE 1.3F

struct mode_look {
    /* What the mode is about, with no words. It moves while it is chosen, and is still at 0. */
    void (*draw_card)(struct scene *scene, struct box card, float seconds);
    enum phrase tagline; /* the same in two or three words */
    int original_record; /* a score to beat from before the cabinet's own; or 0 */
};

const struct mode_look *mode_look(enum game_mode mode);
enum phrase mode_title(enum game_mode mode);
