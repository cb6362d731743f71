/* The tables after a round, with the player's own row lit. */
#include "../cells.h"
#include "../screen.h"
#include "mode_choice.h"

#define EACH_TABLE SECONDS(5)
#define DEAF_FOR MS(800)

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    if (view_screen_age(cabinet_view(cabinet)) >= SPAN_COUNT * EACH_TABLE)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture_is_push(gesture))
        choose_mode_and_play(cabinet);
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    const struct visit *visit = view->visit;
    enum span span = view_screen_age(view) < EACH_TABLE ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, view->layout.court, &visit->tables[span], visit->places[span]);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, visit->mode), span_phrase(view, span));
    draw_number(scene, view->layout.cells[CELL_SECOND], phrase(view, PHRASE_SCORE),
                view->visit->play.game.score, CREAM);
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
