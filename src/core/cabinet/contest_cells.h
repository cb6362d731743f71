/* How a contest shows itself to players. */
#pragma once

#include "cells.h"

bool contest_is_on(const struct view *view);

/* The one that is on, or else the next; or NULL. */
const struct contest_notice *contest_to_announce(const struct view *view);

/* The prize, under the countdown; or with no prize, the countdown alone. */
void cell_contest(const struct view *view, struct scene *scene, enum cell_name cell,
                  const struct contest_notice *contest);

/* Its name, its prize and its countdown, filling the court. */
void draw_contest_poster(const struct view *view, struct scene *scene,
                         const struct contest_notice *contest);

/* The first `count` rows, as large as they fit, filling the court. */
void draw_winners(const struct view *view, struct scene *scene, const struct table *table,
                  int count);

/* In two groups of three, to be read off a photograph. */
void cell_ticket(const struct view *view, struct scene *scene, enum cell_name cell);
