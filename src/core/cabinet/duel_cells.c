#include "duel_cells.h"

#include <stdio.h>

struct wording seat_name(const struct view *view, int seat, bool machine)
{
    return machine ? phrase_bare(view, PHRASE_MACHINE)
                   : phrase_with_number(view, PHRASE_PLAYER, seat + 1);
}

void draw_seat_plate(struct scene *scene, struct cell cell, int seat, const char *caption,
                     int score)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", score);
    scene_box(scene, cell.box, 0, seat_colour(seat));
    cell.box = box_inset(cell.box, fminf(cell.box.width, cell.box.height) * 0.06F);
    cell.box = box_around(box_centre(cell.box), cell.box.width,
                          fminf(cell.box.height, cell.box.width * 0.75F));
    cell.align = ALIGN_CENTRE;
    draw_figure(scene, cell,
                (struct figure){.caption = caption,
                                .value = digits,
                                .colour = ink_on(seat_colour(seat)),
                                .plate = seat_colour(seat)});
}

void cell_tally(const struct view *view, struct scene *scene, struct cell cell)
{
    const int *won = view->visit->memory.duels_won;
    char value[32];
    snprintf(value, sizeof value, "%d : %d", won[0], won[1]);
    draw_figure(scene, cell,
                (struct figure){
                    .caption = phrase(view, PHRASE_TALLY), .value = value, .colour = COLOUR_TEXT});
}

static void draw_wins(struct scene *scene, struct box plate, int seat, int wins)
{
    enum { MOST_SHOWN = 9 };
    float pitch = fminf(plate.width / MOST_SHOWN, plate.height * 0.12F),
          count = fminf((float)wins, MOST_SHOWN);
    for (int i = 0; i < (int)count; i++)
        scene_disc(scene,
                   (struct point){box_centre(plate).x + pitch * ((float)i - (count - 1) / 2),
                                  plate.y + plate.height - pitch * 0.6F},
                   pitch * 0.35F, highlight_on(seat_colour(seat)));
}

/* In overtime the scores are equal, so they give way to the rule. */
static void draw_seat(const struct view *view, struct scene *scene, struct cell plate, int seat,
                      const struct game *game)
{
    tint colour = seat_colour(seat);
    if (game && game->end == END_NONE && game_in_overtime(game)) {
        draw_words(scene, draw_plate(scene, plate, colour).box, ink_on(colour), 0,
                   phrase(view, PHRASE_NEXT_CATCH_WINS));
        return;
    }
    draw_seat_plate(scene, plate, seat,
                    seat_name(view, seat, seats_occupant(view->seats, seat) == MACHINE).text,
                    game ? game->players[seat].score : 0);
    float streak = game ? streak_share(game->players[seat].streak) : 0;
    scene_box(scene, box_snap(box_columns(box_rows(plate.box, 0, 0.05F), 0, streak)), 0,
              ink_on(colour));
    draw_wins(scene, plate.box, seat, view->visit->memory.duels_won[seat]);
}

void cells_for_two(const struct view *view, struct scene *scene, const struct game *game)
{
    const struct cell *cells = view->layout.cells;
    bool beside = cells[CELL_LEAD].box.y == view->layout.court.y;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct cell plate = cells[CELL_LEAD + seat], clock = plate;
        struct box whole = plate.box;
        plate.box = box_snap(beside ? box_rows(whole, 0, 0.55F)
                                    : box_columns(whole, seat ? 0.28F : 0, seat ? 1 : 0.72F));
        clock.box = beside ? box_rows(whole, 0.61F, 1) : box_columns(whole, 0.78F, 1.26F);
        draw_seat(view, scene, plate, seat, game);
        if (game && (beside || seat == 0))
            cell_clock(view, scene, clock, game);
    }
}

void draw_two_people(struct scene *scene, struct box box)
{
    draw_patch(scene, box, COLOUR_COURT);
    box = box_fit(box_inset(box, fminf(box.width, box.height) * 0.14F), 3.2F);
    draw_person(scene, box_columns(box, 0, 0.32F), seat_colour(0));
    draw_target(scene, box_centre(box), box.height * 0.45F);
    draw_person(scene, box_columns(box, 0.68F, 1), seat_colour(1));
}
