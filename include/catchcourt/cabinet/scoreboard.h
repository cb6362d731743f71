/* The tables, large, for a second monitor. It shares nothing with a cabinet, so it can have its own
 * thread. */
#pragma once

#include <catchcourt/model/qr_code.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/model/wall_clock.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/util/micros.h>

struct scoreboard;

/* NULL if out of memory. Free it with free(). */
struct scoreboard *scoreboard_create(void);

/* The room for PICTURE_LOGO. It shows no other picture. */
struct picture_frames scoreboard_frames(const struct cabinet_options *options, int width,
                                        int height);

/* Call it before the rest. What the artwork points to is borrowed. */
void scoreboard_dress(struct scoreboard *board, const struct cabinet_options *options,
                      const struct artwork *artwork, const struct qr_code *code);

/* A row that was not there before is shown arriving. */
void scoreboard_set_standings(struct scoreboard *board, const struct standings *standings,
                              micros now);

/* False, with a black scene, outside the opening hours. */
bool scoreboard_draw(struct scoreboard *board, int width, int height, struct wall_clock clock,
                     micros now, struct scene *scene);
