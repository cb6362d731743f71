/* What more than one screen shows beside the court. */
#pragma once

#include "view.h"

#include <catchcourt/look/draw.h>

const char *phrase(const struct view *view, enum phrase which);

/* With its places filled. The values are in the order of the English. */
struct wording phrase_with(const struct view *view, enum phrase which, const char *value);
struct wording phrase_with_two(const struct view *view, enum phrase which, const char *first,
                               const char *second);
struct wording phrase_with_number(const struct view *view, enum phrase which, int number);

/* Its words alone, for a screen that shows the value apart from them. */
struct wording phrase_bare(const struct view *view, enum phrase which);

struct wording weekday_phrase(const struct view *view, struct wall_clock clock);
const char *mode_phrase(const struct view *view, enum game_mode mode);
const char *contest_name(const struct view *view, const struct contest_notice *contest);

/* A table's name now, and as it was when the player's round began. */
const char *span_phrase(const struct view *view, enum game_mode mode, enum span span);
const char *visit_span_phrase(const struct view *view, enum span span);

void cell_heading(const struct view *view, struct scene *scene, enum cell_name cell,
                  const char *caption, const char *heading);

void cell_clock(const struct view *view, struct scene *scene, struct cell cell,
                const struct game *game);

/* What the next catch is worth; or in a mode that has a clock, that. */
void cell_worth(const struct view *view, struct scene *scene, enum cell_name cell,
                const struct game *game);

/* The next score for the player to pass. */
void cell_rival(const struct view *view, struct scene *scene, enum cell_name cell);

/* How this go compares with the last; or on a first go, its catches. */
void cell_progress(const struct view *view, struct scene *scene, enum cell_name cell);

/* Among all the current table's rounds; or of all time, if it is one of the very best. */
void cell_place(const struct view *view, struct scene *scene, enum cell_name cell);

void cell_best(const struct view *view, struct scene *scene, enum cell_name cell,
               enum game_mode mode, enum span span);

/* The button that starts a round, or that asks for a coin or for controls. */
void cell_invitation(const struct view *view, struct scene *scene, const char *label);
void draw_invitation(const struct view *view, struct scene *scene, struct box button,
                     const char *label, tint fill);

/* If a mouse is in use. */
void view_draw_cursor(const struct view *view, struct scene *scene);
