/* The moments of a round that are worth a word and a sound. */
#pragma once

#include "../screen.h"

struct callout {
    struct wording words;
    int rank; /* a lesser one does not cut it short */
    micros until;
};

/* After each tick. `before` is the player as it was. It also sets the visit's `record`. */
void milestones_watch(struct cabinet *cabinet, struct callout *callout,
                      const struct player *before);

/* False if there is none to draw. */
bool callout_draw(const struct view *view, const struct callout *callout, enum cell_name cell,
                  struct scene *scene);
