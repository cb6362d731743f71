/* Shows a finger that it should slide: one that taps each target leaps into the balls. */
#pragma once

#include "../screen.h"

/* Only while the court has no ball, and until the player slides. It goes under the pieces. */
void slide_hint_draw(const struct view *view, const struct moment *moment, struct scene *scene);
