#include <catchcourt/look/arrange.h>

#include <catchcourt/rules/rules.h>

static void lay_beside(struct layout *layout, struct box room, float margin, bool with_logo)
{
    float gap = 1.6F * margin;
    float side = floorf(fminf(room.height, room.width * 0.72F - gap));
    float width = fminf(room.width - side - gap, side * 0.8F);
    struct box all = box_snap(box_around(box_centre(room), side + gap + width, side));
    struct box column = {all.x + side + gap, all.y, width, side};

    layout->court = (struct box){all.x, all.y, side, side};
    static const float rows[2][CELL_COUNT][2] = {
        {{0, 0.33F}, {0.35F, 0.55F}, {0.58F, 0.78F}, {0.82F, 1}},
        {{0.21F, 0.45F}, {0.465F, 0.62F}, {0.64F, 0.795F}, {0.82F, 1}},
    };
    for (int i = 0; i < CELL_COUNT; i++)
        layout->cells[i].box = box_rows(column, rows[with_logo][i][0], rows[with_logo][i][1]);
    if (with_logo)
        layout->logo = box_rows(column, 0, 0.195F);
}

/* A logo has a band at the top if the screen is tall, and else a place between the lower cells. */
static void lay_above_and_below(struct layout *layout, struct box room, float margin,
                                bool with_logo)
{
    float side = floorf(fminf(room.width, room.height * 0.8F - margin));
    float band = fminf((room.height - side) * 0.27F, side * 0.25F);
    bool has_band = with_logo && band >= side * 0.12F;
    if (has_band) {
        layout->logo = (struct box){box_centre(room).x - side / 2, room.y, side, band - margin / 2};
        room = box_rows(room, band / room.height, 1);
    }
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
    if (with_logo && !has_band) {
        below = box_around(box_centre(below), fminf(room.width, side * 1.3F), strip);
        layout->cells[CELL_THIRD].box = box_columns(below, 0, 0.35F);
        layout->logo = box_columns(below, 0.365F, 0.585F);
        layout->cells[CELL_BUTTON].box = box_columns(below, 0.6F, 1);
    }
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
    bool with_logo = layout->logo.width > 0;
    bool between = with_logo && !wide && layout->logo.y > court.y;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float width = fminf((room.width - side) / 2 - gap, side * 0.5F);
        struct box column = {seat ? court.x + court.width + gap : court.x - gap - width, court.y,
                             width, side};
        struct box half = box_columns(court, seat ? 0.51F : 0, seat ? 1 : 0.49F);
        struct box above = layout->cells[CELL_LEAD].box, below = layout->cells[CELL_THIRD].box;
        struct box part = between ? layout->cells[CELL_THIRD + seat].box : half;
        scores[seat] = wide ? box_rows(column, 0, 0.58F)
                            : (struct box){half.x, above.y, half.width, above.height};
        buttons[seat] = wide ? box_rows(column, 0.62F, with_logo ? 0.83F : 1)
                             : (struct box){part.x, below.y, part.width, below.height};
        if (wide && with_logo && seat == 0)
            layout->logo = box_rows(column, 0.85F, 1);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        layout->cells[CELL_LEAD + seat] = (struct cell){.box = scores[seat], .align = ALIGN_CENTRE};
        layout->cells[CELL_THIRD + seat] =
            (struct cell){.box = buttons[seat], .align = ALIGN_CENTRE};
    }
}

/*
 * All that is touched is within 420 mm of the bottom of a 43-inch screen. The scores are above it,
 * where a crowd can see them.
 */
static void lay_low(struct layout *layout, struct box room, float margin,
                    struct layout_request request)
{
    float side = floorf(room.width * 0.64F), strip = room.width * 0.135F;
    struct box below = {room.x, room.y + room.height - strip, room.width, strip};
    layout->court = (struct box){floorf(box_centre(room).x - side / 2),
                                 floorf(below.y - margin * 0.7F - side), side, side};
    float height = fminf(layout->court.y - margin - room.y, room.width);
    struct box above = {room.x, layout->court.y - margin - height, room.width, height};
    if (request.with_logo)
        layout->logo = box_rows(above, 0, 0.26F);
    above = box_rows(above, request.for_two ? 0.66F : request.with_logo ? 0.3F : 0.2F, 1);

    for (int i = 0; i < 2; i++) {
        struct cell *upper = &layout->cells[CELL_LEAD + i], *lower = &layout->cells[CELL_THIRD + i];
        float left = i ? 0.51F : 0, right = i ? 1 : 0.49F;
        upper->box = request.for_two ? box_columns(above, left, right)
                                     : box_rows(above, i ? 0.62F : 0, i ? 1 : 0.58F);
        lower->box = box_columns(below, left, right);
        upper->align = lower->align = request.for_two ? ALIGN_CENTRE : ALIGN_LEFT;
    }
}

struct layout layout_for(struct layout_request request)
{
    struct layout layout = {
        .width = request.width, .height = request.height, .rotation = request.rotation};
    float margin = roundf(fminf(layout.width, layout.height) * 0.028F);
    struct box screen = {0, 0, layout.width, layout.height};
    float share = 1 - (float)request.percent_free / 50;
    struct box room = box_inset(
        box_around(box_centre(screen), screen.width * share, screen.height * share), margin);
    bool wide = layout.width * 5 > layout.height * 6;
    bool low = request.low && layout.height * 3 >= layout.width * 4;
    if (low)
        lay_low(&layout, room, margin, request);
    else if (wide)
        lay_beside(&layout, room, margin, request.with_logo);
    else
        lay_above_and_below(&layout, room, margin, request.with_logo);
    if (request.for_two && !low)
        lay_for_two(&layout, room, margin, wide);

    for (struct cell *cell = layout.cells; cell < layout.cells + CELL_COUNT; cell++) {
        cell->box = box_snap(cell->box);
        cell->caption_height =
            fminf(cell->box.height * 0.3F,
                  layout.court.height * (low && cell < layout.cells + CELL_THIRD ? 0.11F : 0.06F));
    }
    layout.logo = box_snap(layout.logo);
    layout.menu = low ? box_rows(room, 0.565F, 1) : room;
    layout.slide = room;
    layout.slide.height = layout.cells[CELL_BUTTON].box.y - margin / 2 - room.y;
    layout.unit = layout.court.width * CC_UNIT / COURT_SIZE;
    return layout;
}
