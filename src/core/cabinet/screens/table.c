/* The tables after a round, with the player's own row lit. */
#include "../cells.h"
#include "../contest_cells.h"
#include "../screen.h"
#include "mode_choice.h"

#define EACH_TABLE SECONDS(5)
#define CONTEST_TABLE SECONDS(20)
#define DEAF_FOR MS(800)

/* A contest's own table stays longer, so that there is time to photograph the ticket. */
static micros first_table_time(const struct visit *visit)
{
    return visit->contest.phase == CONTEST_ON && visit->ticket.text[0] ? CONTEST_TABLE : EACH_TABLE;
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view_screen_age(view) >= first_table_time(view->visit) + EACH_TABLE)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture_is_push(gesture))
        choose_mode_and_play(cabinet);
}

static void draw_score(const struct view *view, struct scene *scene, enum cell_name cell)
{
    draw_number(scene, view->layout.cells[cell], phrase(view, PHRASE_SCORE),
                view->visit->play.game.score, CREAM);
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    const struct visit *visit = view->visit;
    enum span span = view_screen_age(view) < first_table_time(visit) ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, view->layout.court, &visit->tables[span], visit->places[span]);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, visit->mode),
                 visit_span_phrase(view, span));
    bool has_ticket = visit->ticket.text[0];
    if (has_ticket)
        cell_ticket(view, scene, CELL_SECOND);
    else
        draw_score(view, scene, CELL_SECOND);
    if (has_ticket && visit->places[span] == NO_PLACE)
        draw_score(view, scene, CELL_THIRD); /* no lit row shows it */
    else if (span == SPAN_CURRENT && visit->contest.phase == CONTEST_ON)
        cell_contest(view, scene, CELL_THIRD, &visit->contest);
    else
        cell_place(view, scene, CELL_THIRD);
    cell_invitation(view, scene, phrase(view, PHRASE_PLAY_AGAIN));
}

const struct screen table_screen = {
    .name = "table",
    .deaf_for = DEAF_FOR,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
