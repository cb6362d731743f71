#pragma once

#include <catchcourt/model/layout.h>

/* Places the court and the cells on an upright picture of this size. */
struct layout layout_for(int width, int height, int rotation, int percent_free);

/* The first two cells are the seats' scores, and the last two their buttons. */
struct layout layout_for_two(int width, int height, int rotation, int percent_free);
