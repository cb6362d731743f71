#include "grid.h"

#include <catchcourt/util/box.h>

struct box grid_box(struct grid grid, int key)
{
    int column = key % grid.columns, row = key / grid.columns;
    float width = grid.box.width / (float)grid.columns, height = grid.box.height / (float)grid.rows;
    return (struct box){grid.box.x + (float)column * width, grid.box.y + (float)row * height, width,
                        height};
}

/* It wraps, which halves the longest trip. */
static int key_beside(struct grid grid, int key, enum control_key direction)
{
    int column = key % grid.columns + (direction == CONTROL_RIGHT) - (direction == CONTROL_LEFT);
    int row = key / grid.columns + (direction == CONTROL_DOWN) - (direction == CONTROL_UP);
    return (row + grid.rows) % grid.rows * grid.columns + (column + grid.columns) % grid.columns;
}

bool grid_choose(struct grid grid, struct gesture gesture, int *focus)
{
    if (gesture.kind == GESTURE_STEP)
        *focus = key_beside(grid, *focus, gesture.direction);
    if (gesture.kind != GESTURE_POINT && gesture.kind != GESTURE_PRESS)
        return gesture.kind == GESTURE_SELECT;
    for (int key = 0; key < grid.columns * grid.rows; key++) {
        if (box_contains(grid_box(grid, key), gesture.at)) {
            *focus = key;
            return gesture.kind == GESTURE_PRESS;
        }
    }
    return false;
}
