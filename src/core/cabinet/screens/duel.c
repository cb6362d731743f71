/* Ready, and a round for two. */
#include "../duel_cells.h"
#include "live.h"

#include <catchcourt/rules/opponent.h>

#define WAIT_FOR_PLUG SECONDS(10)
#define END_SHOWN_FOR MS(700)

struct duel {
    struct opponent machines[SEAT_COUNT];
    micros all_plugged; /* when that was last so */
};

static void enter(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    struct duel *duel = state;
    live_begin(cabinet, seats_count(view->seats, PERSON));
    duel->all_plugged = view->now;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        opponent_init(&duel->machines[seat], seat, view->visit->play.game.seed);
        controls_begin_round(seats_controls(view->seats, seat));
    }
}

static void tick(struct cabinet *cabinet, struct duel *duel, enum game_end end)
{
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    const struct game *game = &visit->play.game;
    struct game_input input = {.end = end};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        input.seats[seat] =
            seats_occupant(view->seats, seat) == MACHINE
                ? opponent_input(&duel->machines[seat], game)
                : controls_take(seats_controls(view->seats, seat), game, seat, view->now);
    play_sounds(&visit->play, play_tick(&visit->play, input), cabinet);
    if (game->end == END_NONE)
        return;
    if (game->end == END_TIME && game_leader(game) != NO_SEAT)
        visit->memory.duels_won[game_leader(game)]++;
    cabinet_save_round(cabinet, (struct finished_round){.result = live_result(game)});
}

static void wait_for_plugs(struct cabinet *cabinet, struct duel *duel)
{
    const struct view *view = cabinet_view(cabinet);
    if (seats_count(view->seats, UNPLUGGED_PERSON) == 0) {
        duel->all_plugged = view->now;
        return;
    }
    cabinet_hold(cabinet);
    if (view->now - duel->all_plugged >= WAIT_FOR_PLUG)
        seats_give_to_machine(cabinet_seats(cabinet));
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    const struct play *play = &view->visit->play;
    if (play->game.end != END_NONE) {
        if (view->now - play->last_tick >= END_SHOWN_FOR)
            cabinet_go(cabinet, play->game.end == END_TIME ? SCREEN_VERDICT : SCREEN_ATTRACT);
        return;
    }
    wait_for_plugs(cabinet, state);
    bool held = live_is_held(cabinet);
    for (int seat = 0; seat < SEAT_COUNT && held; seat++)
        controls_drop_motion(seats_controls(view->seats, seat));
    bool deserted = view_idle_too_long(view) || seats_count(view->seats, MACHINE) == SEAT_COUNT;
    while (play_tick_is_due(play, view->now))
        tick(cabinet, state, deserted ? END_IDLE : END_NONE);
}

static void stop(struct cabinet *cabinet, void *state)
{
    if (cabinet_visit(cabinet)->play.game.end == END_NONE)
        tick(cabinet, state, END_STOPPED);
}

/* Its colour drains when it is used, and has risen again when it will work. */
static void draw_reverse_button(const struct view *view, struct scene *scene, int seat)
{
    const struct game *game = &view->visit->play.game;
    struct box box = view->layout.cells[seat_button(seat)].box;
    struct box inner = box_inset(box, fminf(box.width, box.height) * 0.1F);
    float to_go = progress((float)game->players[seat].may_reverse - (float)game->tick, 0,
                           MILLISECONDS((float)DUEL_REVERSE_GAP_MS));
    bool tall = box.height > box.width * 0.7F;
    scene_box(scene, box, 0, COLOUR_RAISED);
    if (seats_occupant(view->seats, seat) == MACHINE) {
        draw_machine(scene, box_inset(inner, fminf(box.width, box.height) * 0.1F), COLOUR_CAPTION,
                     COLOUR_RAISED);
        return;
    }
    scene_box(scene, box_snap(box_rows(box, to_go, 1)), 0, seat_colour(seat));
    tint ink = ink_on(to_go < 0.2F ? seat_colour(seat) : COLOUR_RAISED);
    draw_icon(scene, tall ? box_rows(inner, 0.05F, 0.65F) : box_columns(inner, 0, 0.25F),
              ICON_REVERSE, ink);
    scene_text(scene,
               tall ? box_rows(inner, 0.75F, 1) : box_rows(box_columns(inner, 0.3F, 1), 0.2F, 0.8F),
               ALIGN_CENTRE, ink, "%s", phrase(view, PHRASE_REVERSE));
}

static void draw_notice(const struct view *view, const struct duel *duel, struct scene *scene)
{
    if (seats_count(view->seats, UNPLUGGED_PERSON) > 0) {
        tint colour = seat_colour(seats_occupant(view->seats, 0) != UNPLUGGED_PERSON);
        live_draw_words(view, scene, colour, phrase(view, PHRASE_PLUG_IN));
        scene_text(scene, box_rows(view->layout.court, 0.45F, 0.95F), ALIGN_CENTRE, COLOUR_GLOW,
                   "%d",
                   (int)((duel->all_plugged + WAIT_FOR_PLUG - view->now - 1) / SECONDS(1)) + 1);
    } else {
        live_draw_count(view, scene);
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    struct moment moment = play_moment(&view->visit->play, view->now);
    bool moving = view->now >= view->resume_at && moment.game->end == END_NONE;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (moving && seats_occupant(view->seats, seat) == PERSON)
            moment.players[seat] = controls_foresee(seats_controls(view->seats, seat), moment.game,
                                                    seat, moment.share, view->now);
        draw_reverse_button(view, scene, seat);
    }
    cells_for_two(view, scene, moment.game);
    draw_notice(view, state, scene);
    draw_round(scene, &view->layout, &moment);
}

const struct screen duel_screen = {
    .name = "round",
    .state_size = sizeof(struct duel),
    .for_two = true,
    .seated = true,
    .enter = enter,
    .advance = advance,
    .stop = stop,
    .draw = draw,
};
