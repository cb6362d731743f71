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

/* The court is in the middle, and each seat has a score and a button on its own side. */
static void lay_for_two(struct layout *layout, struct box room, float margin, bool wide)
{
    struct box scores[SEAT_COUNT], buttons[SEAT_COUNT];
    float gap = 1.4F * margin, side = floorf(fminf(room.height, room.width * 0.7F - 2 * gap));
    if (wide)
        layout->court = box_around(box_centre(room), side, side);
    layout->court = box_snap(layout->court);
    layout->court.height = layout->court.width;

    struct box court = layout->court;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float width = fminf((room.width - side) / 2 - gap, side * 0.5F);
        struct box column = {seat ? court.x + court.width + gap : court.x - gap - width, court.y,
                             width, side};
        struct box half = box_columns(court, seat ? 0.51F : 0, seat ? 1 : 0.49F);
        struct box above = layout->cells[CELL_LEAD].box, below = layout->cells[CELL_THIRD].box;
        scores[seat] = wide ? box_rows(column, 0, 0.58F)
                            : (struct box){half.x, above.y, half.width, above.height};
        buttons[seat] = wide ? box_rows(column, 0.62F, 1)
                             : (struct box){half.x, below.y, half.width, below.height};
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        layout->cells[CELL_LEAD + seat] = (struct cell){.box = scores[seat], .align = ALIGN_CENTRE};
        layout->cells[CELL_THIRD + seat] =
            (struct cell){.box = buttons[seat], .align = ALIGN_CENTRE};
    }
}

static struct layout lay_out(struct layout layout, int percent_free, bool for_two)
{
    float margin = roundf(fminf(layout.width, layout.height) * 0.028F);
    struct box screen = {0, 0, layout.width, layout.height};
    float share = 1 - (float)percent_free / 50;
    struct box room = box_inset(
        box_around(box_centre(screen), screen.width * share, screen.height * share), margin);
    bool wide = layout.width * 5 > layout.height * 6;
    if (wide)
        lay_beside(&layout, room, margin);
    else
        lay_above_and_below(&layout, room, margin);
    if (for_two)
        lay_for_two(&layout, room, margin, wide);

    for (struct cell *cell = layout.cells; cell < layout.cells + CELL_COUNT; cell++) {
        cell->box = box_snap(cell->box);
        cell->caption_height = fminf(cell->box.height * 0.3F, layout.court.height * 0.06F);
    }
    layout.unit = layout.court.width * CC_UNIT / COURT_SIZE;
    return layout;
}

struct layout layout_for(int width, int height, int rotation, int percent_free)
{
    return lay_out((struct layout){.width = width, .height = height, .rotation = rotation},
                   percent_free, false);
}

struct layout layout_for_two(int width, int height, int rotation, int percent_free)
{
    return lay_out((struct layout){.width = width, .height = height, .rotation = rotation},
                   percent_free, true);
}
