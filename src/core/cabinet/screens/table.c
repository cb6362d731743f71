/* The tables after a round, with the player's own row lit. */
#include "../cells.h"
#include "../contest_cells.h"
#include "again.h"
#include "mode_choice.h"

#include <stdio.h>

#define EACH_TABLE SECONDS(5)
#define PHOTO_TABLE SECONDS(20)
#define DEAF_FOR MS(800)

/* It stays longer where there is a ticket to photograph or a code to scan. */
static micros first_table_time(const struct visit *visit)
{
    return (visit->contest.phase == CONTEST_ON && visit->ticket.text[0]) || visit->round_code.side
               ? PHOTO_TABLE
               : EACH_TABLE;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_screen_age(view) >= first_table_time(view->visit) + EACH_TABLE)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    if (again_gesture(cabinet, state, gesture))
        play_again(cabinet);
}

/* A round that is too far down to be kept has no page, so its code leads to the tables. */
static void draw_code(const struct view *view, struct scene *scene, struct box box)
{
    bool kept = view->visit->placing.place <= SHARED_BEST;
    draw_qr_code(scene, box_columns(box, 0.01F, 0.49F),
                 kept ? &view->visit->round_code : &view->board_code);
    draw_words(scene, box_rows(box_columns(box, 0.52F, 0.97F), 0.28F, 0.72F), COURT_INK, 0,
               phrase(view, kept ? PHRASE_YOUR_ROUND : PHRASE_LEADERBOARD));
}

/* A round that is further down takes the last row, with its own place. */
static void draw_rows(const struct view *view, struct scene *scene, enum span span)
{
    const struct visit *visit = view->visit;
    struct table table = visit->tables[span];
    int lit = visit->places[span];
    if (span == SPAN_CURRENT && lit == NO_PLACE && table.count == TABLE_ROWS) {
        lit = visit->placing.place - 1;
        table.rows[TABLE_ROWS - 1] = (struct standing){.score = visit->play.game.players[0].score};
        snprintf(table.rows[TABLE_ROWS - 1].name, NAME_BYTES, "%.*s", NAME_BYTES - 1,
                 phrase(view, PHRASE_YOU));
    }
    if (span == SPAN_CURRENT && visit->round_code.side) {
        draw_half_table(scene, view->layout.court, &table, lit);
        draw_code(view, scene, box_rows(view->layout.court, 0.51F, 0.99F));
    } else {
        draw_table(scene, view->layout.court, &table, lit);
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct visit *visit = view->visit;
    enum span span = view_screen_age(view) < first_table_time(visit) ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_rows(view, scene, span);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, visit->mode),
                 visit_span_phrase(view, span));
    if (visit->ticket.text[0])
        cell_ticket(view, scene, CELL_SECOND);
    else
        draw_number(scene, view->layout.cells[CELL_SECOND], phrase(view, PHRASE_SCORE),
                    visit->play.game.players[0].score, COLOUR_TEXT);
    if (span == SPAN_CURRENT && visit->contest.phase == CONTEST_ON)
        cell_contest(view, scene, CELL_THIRD, &visit->contest);
    else
        cell_place(view, scene, CELL_THIRD);
    again_draw(view, state, phrase(view, PHRASE_PLAY_AGAIN), scene);
}

const struct screen table_screen = {
    .name = "table",
    .state_size = sizeof(struct again),
    .deaf_for = DEAF_FOR,
    .enter = again_enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
