/* The attract screen's state, which attract.c advances and attract_pages.c draws. */
#pragma once

#include "../view.h"

#include <catchcourt/rules/demo_player.h>
#include <catchcourt/rules/replay.h>
#include <catchcourt/scene/scene.h>

enum page_kind {
    PAGE_TITLE,
    PAGE_WINNERS,
    PAGE_DAY_WINNERS,
    PAGE_CONTEST,
    PAGE_BOARD,
    PAGE_HOW_TO,
    PAGE_DEMO,
    PAGE_MODES,
    PAGE_RECORD,
    PAGE_DAY,
    PAGE_CURRENT,
    PAGE_ALL_TIME,
    PAGE_SLIDE, /* not in the cycle, but between its pages */
};

struct attract {
    enum page_kind page, before_slide;
    enum game_mode mode;
    micros page_start;
    micros held_since;
    bool holding; /* a push may yet turn out to be the long hold that asks for the PIN */

    bool closed; /* outside the opening hours, when no page is shown */

    struct play play;
    struct demo demo;
    struct replay_reader replay;
    uint8_t replay_bytes[REPLAY_SIZE_LIMIT]; /* a copy: the standings may be replaced as it plays */
};

void attract_draw(const struct view *view, const void *state, struct scene *scene);

/* attract_contest.c. Each leaves out the third cell while a warning needs it. */
void attract_draw_contest(const struct view *view, enum game_mode mode, struct scene *scene);
void attract_draw_winners(const struct view *view, enum game_mode mode, bool of_days,
                          struct scene *scene);
