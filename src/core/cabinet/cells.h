/* What more than one screen shows beside the court. */
#pragma once

#include "view.h"

#include <catchcourt/look/draw.h>

const char *phrase(const struct view *view, enum phrase which);
const char *mode_phrase(const struct view *view, enum game_mode mode);
const char *contest_name(const struct view *view, const struct contest_notice *contest);

/* A table's name now, and as it was when the player's round began. */
const char *span_phrase(const struct view *view, enum span span);
const char *visit_span_phrase(const struct view *view, enum span span);

void cell_heading(const struct view *view, struct scene *scene, enum cell_name cell,
                  const char *caption, const char *heading);

/* What the next catch is worth. */
void cell_worth(const struct view *view, struct scene *scene, enum cell_name cell,
                const struct game *game);

/* The next score for the player to pass. */
void cell_rival(const struct view *view, struct scene *scene, enum cell_name cell);

/* The prouder of the player's two places, or else how far off the table was. */
void cell_place(const struct view *view, struct scene *scene, enum cell_name cell);

void cell_best(const struct view *view, struct scene *scene, enum cell_name cell,
               enum game_mode mode, enum span span);

/* The button that starts a round, or that asks for a coin. */
void cell_invitation(const struct view *view, struct scene *scene, const char *label);

/* If a mouse is in use. */
void view_draw_cursor(const struct view *view, struct scene *scene);
