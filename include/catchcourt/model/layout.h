/*
 * Every screen has the same frame: the court, and four cells. In landscape the cells are a column
 * beside the court; otherwise two are above it and two below.
 */
#pragma once

#include <catchcourt/collision.h>
#include <catchcourt/util/box.h>

enum cell_name { CELL_LEAD, CELL_SECOND, CELL_THIRD, CELL_BUTTON, CELL_COUNT };

struct cell {
    struct box box;
    enum align align;
    float caption_height;
};

struct layout {
    int width, height; /* of the upright picture */
    int rotation;
    struct box court;
    float unit; /* pixels per court unit */
    struct cell cells[CELL_COUNT];
    struct box logo;  /* empty if there is none */
    struct box slide; /* all that is above the button */
    struct box menu;  /* all that an operator can reach */
};

struct point layout_to_screen(const struct layout *layout, struct cc_vec on_court);
struct cc_vec layout_to_court(const struct layout *layout, struct point on_screen);
