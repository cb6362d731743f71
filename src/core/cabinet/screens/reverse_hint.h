/* Shows somebody who has never reversed what it would do, when a ball is coming for them. */
#pragma once

#include "../screen.h"

struct reverse_hint {
    int given;
    uint32_t ball_born; /* which ball: its index may change */
    int catches;
    struct point card; /* its middle, in court units */
    micros began, until;
};

/* After each tick. */
void reverse_hint_watch(const struct view *view, struct reverse_hint *hint);

static inline bool reverse_hint_is_on(const struct view *view, const struct reverse_hint *hint)
{
    return view->now < hint->until && !view->visit->memory.has_reversed;
}

/* In pixels. It is empty while there is no hint. */
struct box reverse_hint_card(const struct view *view, const struct reverse_hint *hint);

void reverse_hint_draw(const struct view *view, const struct reverse_hint *hint,
                       const struct moment *moment, struct scene *scene);
