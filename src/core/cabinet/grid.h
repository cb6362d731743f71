/* A block of keys that can be clicked, tapped or stepped through. Keys count along the rows. */
#pragma once

#include <catchcourt/controls/controls.h>

struct grid {
    struct box box;
    int columns, rows;
};

struct box grid_box(struct grid grid, int key);

/* Moves the focus. True if the gesture pushes the key that then has it. */
bool grid_choose(struct grid grid, struct gesture gesture, int *focus);
