/* What the screens of a duel show beside the court. */
#pragma once

#include "cells.h"

/* "PLAYER 2", or the machine's name. */
struct wording seat_name(const struct view *view, int seat, bool machine);

/* A score on the seat's colour. */
void draw_seat_plate(struct scene *scene, struct cell cell, int seat, const char *caption,
                     int score);

/* Duels won by each seat in this visit. */
void cell_tally(const struct view *view, struct scene *scene, struct cell cell);

/* In the layout for two: both plates, with a dot for each duel won, and the game's clock if given.
 */
void cells_for_two(const struct view *view, struct scene *scene, const struct game *game);

void draw_two_people(struct scene *scene, struct box box);
