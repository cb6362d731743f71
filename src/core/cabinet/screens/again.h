/* The button for one more go, and beside it a small one for another game. */
#pragma once

#include "../screen.h"

struct again {
    bool on_other;
};

void again_enter(struct cabinet *cabinet, void *state);

/* True for a push that asks for one more go. It deals with the other button itself. */
bool again_gesture(struct cabinet *cabinet, struct again *again, struct gesture gesture);

void again_draw(const struct view *view, const struct again *again, const char *label,
                struct scene *scene);
