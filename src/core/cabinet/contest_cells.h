/* How a contest shows itself to players. */
#pragma once

#include "cells.h"

bool contest_is_on(const struct view *view);

/* True if a round of this mode that began now would count in a contest. */
bool contest_counts(const struct view *view, enum game_mode mode);

/* The same for a daily prize. */
bool contest_has_day_table(const struct view *view, enum game_mode mode);

/* The one that is on, or else the next; or NULL. */
const struct contest_notice *contest_to_announce(const struct view *view);

/* The prize, under the countdown; or with no prize, the countdown alone. */
void cell_contest(const struct view *view, struct scene *scene, enum cell_name cell,
                  const struct contest_notice *contest);

void cell_daily_prize(const struct view *view, struct scene *scene, enum cell_name cell,
                      const struct contest_notice *contest);

/* Names the modes that count. */
void cell_contest_modes(const struct view *view, struct scene *scene, enum cell_name cell,
                        const struct contest_notice *contest);

/* Its name, its prize and its countdown, filling the court. */
void draw_contest_poster(const struct view *view, struct scene *scene,
                         const struct contest_notice *contest);

/* In two groups of three, to be read off a photograph. */
void cell_ticket(const struct view *view, struct scene *scene, enum cell_name cell);
