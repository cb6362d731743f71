/* After a duel: who won, the tally, and a rematch. */
#include "../duel_cells.h"
#include "again.h"
#include "mode_choice.h"

#include <string.h>

#define STAY SECONDS(15)

static bool is_machine(const struct view *view, int seat)
{
    return seats_occupant(view->seats, seat) == MACHINE;
}

static void enter(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    int winner = game_leader(&view->visit->play.game);
    again_enter(cabinet, state);
    if (winner != NO_SEAT)
        cabinet_sound(cabinet, is_machine(view, winner) ? SOUND_REFUSE : SOUND_RECORD, 0);
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    if (view_screen_age(cabinet_view(cabinet)) >= STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

/* If it cannot be the same two again, the seats are taken afresh. */
static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    const struct view *view = cabinet_view(cabinet);
    if (!again_gesture(cabinet, state, gesture))
        return;
    bool newcomer = view->latest_event.kind != INPUT_TOUCH_DOWN &&
                    seats_would_join(view->seats, view->latest_event);
    bool paid = view_is_paid_for(view, seats_count(view->seats, PERSON));
    if (newcomer || !paid || seats_count(view->seats, UNPLUGGED_PERSON) > 0 ||
        !view_is_open(view) || !view->options.modes[view->visit->mode]) {
        play_again(cabinet);
    } else {
        cabinet_sound(cabinet, SOUND_SELECT, 0);
        cabinet_go(cabinet, SCREEN_DUEL);
    }
}

static void draw_winner(const struct view *view, struct scene *scene, int seat)
{
    struct box court = view->layout.court, column = box_columns(court, 0.06F, 0.94F);
    float hop = fabsf(sinf(micros_to_seconds(view_screen_age(view)) * 4));
    struct point centre = box_point(court, 0.5F, 0.38F - 0.03F * hop);
    draw_confetti(scene, court, seat_colour(seat), COLOUR_GLOW, view_screen_age(view));
    draw_crown(scene,
               box_around((struct point){centre.x, centre.y - court.width * 0.235F},
                          court.width * 0.24F, court.width * 0.16F),
               COURT_INK);
    draw_circle(scene, centre, court.width * 0.16F, seat, false);
    scene_box(scene, box_snap(box_rows(court, 0.6F, 1)), 0, seat_colour(seat));
    const char *wins = phrase(view, PHRASE_WINS);
    bool name_last = strchr(wins, '{') && phrase_place_at(PHRASE_WINS, wins) < 0;
    scene_text(scene, name_last ? box_rows(column, 0.84F, 0.98F) : box_rows(column, 0.62F, 0.76F),
               ALIGN_CENTRE, ink_on(seat_colour(seat)), "%s",
               seat_name(view, seat, is_machine(view, seat)).text);
    scene_text(scene, name_last ? box_rows(column, 0.61F, 0.85F) : box_rows(column, 0.75F, 0.99F),
               ALIGN_CENTRE, highlight_on(seat_colour(seat)), "%s",
               phrase_bare(view, PHRASE_WINS).text);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct game *game = &view->visit->play.game;
    struct box court = view->layout.court;
    int winner = game_leader(game);
    if (winner != NO_SEAT)
        draw_winner(view, scene, winner);
    else
        scene_text(scene, box_columns(box_rows(court, 0.6F, 0.9F), 0.06F, 0.94F), ALIGN_CENTRE,
                   COURT_INK, "%s", phrase(view, PHRASE_DRAW));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (winner == NO_SEAT)
            draw_circle(scene, box_point(court, seat ? 0.7F : 0.3F, 0.35F), court.width * 0.16F,
                        seat, false);
        draw_seat_plate(
            scene, view->layout.cells[winner == 1 ? CELL_SECOND - seat : CELL_LEAD + seat], seat,
            seat_name(view, seat, is_machine(view, seat)).text, game->players[seat].score);
    }
    cell_tally(view, scene, view->layout.cells[CELL_THIRD]);
    again_draw(view, state, phrase(view, PHRASE_REMATCH), scene);
}

const struct screen verdict_screen = {
    .name = "verdict",
    .state_size = sizeof(struct again),
    .deaf_for = MS(1000),
    .seated = true,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
