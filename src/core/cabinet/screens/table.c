/* The tables after a round, with the player's own row lit. */
#include "../screen.h"

#define EACH_TABLE SECONDS(5)
#define DEAF_FOR MS(800)

static void advance(struct cabinet *cabinet)
{
    if (cabinet_screen_age(cabinet) >= SPAN_COUNT * EACH_TABLE)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    if (gesture_is_push(gesture))
        cabinet_begin_visit(cabinet);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct visit *visit = &cabinet->visit;
    enum span span = cabinet_screen_age(cabinet) < EACH_TABLE ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, cabinet->layout.court, &visit->tables[span], visit->places[span]);
    cell_heading(cabinet, scene, CELL_LEAD, mode_phrase(cabinet, visit->mode),
                 span_phrase(cabinet, span));
    draw_number(scene, cabinet->layout.cells[CELL_SECOND], phrase(cabinet, PHRASE_SCORE),
                cabinet->game.score, CREAM);
    cell_place(cabinet, scene, CELL_THIRD);
    cell_invitation(cabinet, scene, phrase(cabinet, PHRASE_PLAY_AGAIN));
}

const struct screen screen_table = {
    .name = "table", .deaf_for = DEAF_FOR, .advance = advance, .gesture = gesture, .draw = draw};
