#include <catchcourt/look/arrange.h>

#include <catchcourt/rules/rules.h>

static void lay_beside(struct layout *layout, struct box room, float margin)
{
    float gap = 1.6F * margin;
    float side = floorf(fminf(room.height, room.width * 0.72F - gap));
    float width = fminf(room.width - side - gap, side * 0.8F);
    struct box all = box_snap(box_around(box_centre(room), side + gap + width, side));
    struct box column = {all.x + side + gap, all.y, width, side};

    layout->court = (struct box){all.x, all.y, side, side};
    layout->cells[CELL_LEAD].box = box_rows(column, 0, 0.33F);
    layout->cells[CELL_SECOND].box = box_rows(column, 0.35F, 0.55F);
    layout->cells[CELL_THIRD].box = box_rows(column, 0.58F, 0.78F);
    layout->cells[CELL_BUTTON].box = box_rows(column, 0.82F, 1);
}

static void lay_above_and_below(struct layout *layout, struct box room, float margin)
{
    float side = floorf(fminf(room.width, room.height * 0.8F - margin));
    float strip = fminf((room.height - side - margin) / 2, side * 0.3F);
    float gap = fminf((room.height - side) / 2 - strip, 2 * margin);
    struct box court = box_snap(box_around(box_centre(room), side, side));
    struct box above = {court.x, court.y - gap - strip, side, strip};
    struct box below = {court.x, court.y + side + gap, side, strip};

    layout->court = (struct box){court.x, court.y, side, side};
    layout->cells[CELL_LEAD].box = box_columns(above, 0, 0.55F);
    layout->cells[CELL_SECOND] =
        (struct cell){.box = box_columns(above, 0.6F, 1), .align = ALIGN_RIGHT};
    layout->cells[CELL_THIRD].box = box_columns(below, 0, 0.44F);
    layout->cells[CELL_BUTTON].box = box_columns(below, 0.49F, 1);
}

struct layout layout_for(int width, int height, int rotation, int percent_free)
{
    struct layout layout = {.width = width, .height = height, .rotation = rotation};
    float margin = roundf(fminf(width, height) * 0.028F);
    struct box screen = {0, 0, width, height};
    float share = 1 - (float)percent_free / 50;
    struct box room = box_inset(
        box_around(box_centre(screen), screen.width * share, screen.height * share), margin);
    if (width * 5 > height * 6)
        lay_beside(&layout, room, margin);
    else
        lay_above_and_below(&layout, room, margin);

    for (struct cell *cell = layout.cells; cell < layout.cells + CELL_COUNT; cell++) {
        cell->box = box_snap(cell->box);
        cell->caption_height = fminf(cell->box.height * 0.3F, layout.court.height * 0.06F);
    }
    layout.unit = layout.court.width * CC_UNIT / COURT_SIZE;
    return layout;
}
