/* The tables after a round, with the player's own row lit. */
#include "../cells.h"
#include "../contest_cells.h"
#include "../visit.h"
#include "../warnings.h"
#include "again.h"
#include "mode_choice.h"

#include <stdio.h>

#define EACH_TABLE SECONDS(5)
#define PHOTO_TABLE SECONDS(20)
#define SECOND_CODE SECONDS(10)
#define DEAF_FOR MS(800)
#define WINNING_TICKET_STAYS SECONDS(3)

/* It stays longer where there is a ticket to photograph or a code to scan. */
static micros first_part(const struct visit *visit)
{
    return (visit_is_in_contest(visit) && visit->ticket.text[0]) || visit->round_code.side
               ? PHOTO_TABLE
               : EACH_TABLE;
}

static micros deaf_time(const struct view *view)
{
    return view->visit->could_win ? WINNING_TICKET_STAYS : DEAF_FOR;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    const struct visit *visit = view->visit;
    micros second_part =
        visit->entry_code.side && visit->round_code.side ? SECOND_CODE : EACH_TABLE;
    if (view_screen_age(view) >= first_part(visit) + second_part)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    if (again_gesture(cabinet, state, gesture))
        play_again(cabinet);
}

/* With a daily prize the two tables take turns. The day's is first if only it has a prize in it. */
static enum span span_on_show(const struct view *view)
{
    const struct visit *visit = view->visit;
    micros age = view_screen_age(view);
    if (!visit_is_in_contest(visit))
        return age < first_part(visit) || contest_is_on(view) ? SPAN_CURRENT : SPAN_ALL_TIME;
    int place = visit->places[SPAN_CURRENT];
    bool day_first =
        visit->places[SPAN_DAY] != NO_PLACE &&
        (place == NO_PLACE || (visit->places[SPAN_DAY] == 0 && place >= visit->contest.winners));
    return visit_has_table(visit, SPAN_DAY) && age / EACH_TABLE % 2 != day_first ? SPAN_DAY
                                                                                 : SPAN_CURRENT;
}

/* A round that is further down takes the last row, with its own place. */
static void draw_rows(const struct view *view, struct scene *scene, enum span span)
{
    const struct visit *visit = view->visit;
    struct box court = view->layout.court, lower = box_rows(court, 0.51F, 0.99F);
    struct table table = visit->tables[span];
    int lit = visit->places[span];
    if (span == SPAN_CURRENT && lit == NO_PLACE && table.count == TABLE_ROWS) {
        lit = visit->placing.place - 1;
        table.rows[TABLE_ROWS - 1] = (struct standing){.score = visit->play.game.players[0].score};
        snprintf(table.rows[TABLE_ROWS - 1].name, NAME_BYTES, "%.*s", NAME_BYTES - 1,
                 phrase(view, PHRASE_YOU));
    }
    bool to_enter = visit->entry_code.side &&
                    (view_screen_age(view) < first_part(visit) || !visit->round_code.side);
    if (!to_enter && (span == SPAN_ALL_TIME || !visit->round_code.side)) {
        draw_table(scene, court, &table, lit);
        return;
    }
    draw_half_table(scene, court, &table, lit);
    draw_qr_code(scene, box_columns(lower, 0.01F, 0.49F),
                 to_enter ? &visit->entry_code : &visit->round_code);
    draw_words(scene, box_rows(box_columns(lower, 0.52F, 0.97F), 0.28F, 0.72F), COURT_INK, 0,
               phrase(view, to_enter ? PHRASE_SCAN_TO_ENTER : PHRASE_YOUR_ROUND));
}

static void draw_under_ticket(const struct view *view, struct scene *scene, enum span span)
{
    const struct visit *visit = view->visit;
    if (view_cannot_save(view))
        cell_warning(view, scene, CELL_THIRD);
    else if (visit->could_win && view_screen_age(view) < first_part(visit))
        cell_heading(view, scene, CELL_THIRD, phrase(view, PHRASE_COULD_WIN),
                     phrase(view, PHRASE_TAKE_PHOTO));
    else if (span == SPAN_DAY)
        cell_daily_prize(view, scene, CELL_THIRD, &visit->contest);
    else if (visit_is_in_contest(visit))
        cell_contest(view, scene, CELL_THIRD, &visit->contest);
    else if (contest_is_on(view) && !contest_counts(view, visit->mode))
        cell_contest_modes(view, scene, CELL_THIRD, &view->standings.contest);
    else
        cell_place(view, scene, CELL_THIRD);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct visit *visit = view->visit;
    enum span span = span_on_show(view);
    draw_rows(view, scene, span);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, visit->mode),
                 visit_span_phrase(view, span));
    if (visit->ticket.text[0])
        cell_ticket(view, scene, CELL_SECOND);
    else
        draw_number(scene, view->layout.cells[CELL_SECOND], phrase(view, PHRASE_SCORE),
                    visit->play.game.players[0].score, COLOUR_TEXT);
    draw_under_ticket(view, scene, span);
    again_draw(view, state, phrase(view, PHRASE_PLAY_AGAIN), scene);
}

const struct screen table_screen = {
    .name = "table",
    .state_size = sizeof(struct again),
    .needs_pause = true,
    .deaf_longer = deaf_time,
    .enter = again_enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
