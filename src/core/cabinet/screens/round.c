/* Ready, and a round for one. */
#include "../cells.h"
#include "../visit.h"
#include "../warnings.h"
#include "live.h"
#include "milestones.h"
#include "reverse_hint.h"
#include "slide_hint.h"

#include <catchcourt/rules/replay.h>

struct round {
    struct callout callout;
    struct reverse_hint hint;
    struct replay_recorder recorder;
};

static void enter(struct cabinet *cabinet, void *state)
{
    struct round *round = state;
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    live_begin(cabinet, 1);
    if (!view->practice)
        cabinet_request(cabinet, (struct request){.kind = REQUEST_BEGIN_ROUND});
    visit_begin_round(visit, view);
    round->callout.until = 0;
    round->hint = (struct reverse_hint){0};
    replay_record_start(&round->recorder, &visit->play.game);
    controls_begin_round(cabinet_controls(cabinet));
}

static void finish(struct cabinet *cabinet, struct replay_recorder *recorder)
{
    struct visit *visit = cabinet_visit(cabinet);
    struct memory *memory = &visit->memory;
    struct round_result result = live_result(&visit->play.game);
    result.device = controls_steered_by(cabinet_controls(cabinet));
    visit_place_round(visit, cabinet_view(cabinet));
    visit->previous_score =
        memory->played[result.mode] ? memory->last_scores[result.mode] : NO_SCORE;
    memory->slides = controls_has_slid(cabinet_controls(cabinet));
    memory->played[result.mode] = true;
    memory->last_scores[result.mode] = result.score;

    size_t size = replay_record_finish(recorder, &visit->play.game);
    cabinet_save_round(
        cabinet,
        (struct finished_round){.result = result, .replay = recorder->bytes, .replay_size = size});
    cabinet_go(cabinet, SCREEN_GAME_OVER);
}

static void tick(struct cabinet *cabinet, struct round *round, enum game_end end)
{
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    struct play *play = &visit->play;
    struct player before = play->game.players[0];
    struct game_input input = {
        .seats[0] = controls_take(cabinet_controls(cabinet), &play->game, 0, view->now),
        .end = end};
    replay_record(&round->recorder, input);
    recent_past_note(&visit->recent_past, &play->game, input);
    struct game_events events = play_tick(play, input);
    play_sounds(play, events, cabinet);
    visit->memory.has_reversed |= events.reversed && play->game.ball_count > 0;
    milestones_watch(cabinet, &round->callout, &before);
    reverse_hint_watch(view, &round->hint);
    controls_set_second_button(cabinet_controls(cabinet), reverse_hint_card(view, &round->hint));
    if (play->game.end != END_NONE)
        finish(cabinet, &round->recorder);
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (live_is_held(cabinet))
        controls_drop_motion(cabinet_controls(cabinet));
    while (play_tick_is_due(&view->visit->play, view->now))
        tick(cabinet, state, view_idle_too_long(view) ? END_IDLE : END_NONE);
}

static void stop(struct cabinet *cabinet, void *state)
{
    tick(cabinet, state, END_STOPPED);
}

static void draw_reverse_button(const struct view *view, const struct round *round,
                                struct scene *scene)
{
    const struct effects *effects = &view->visit->play.effects;
    bool lit = effects->reversed && view->now - effects->reversal < FLASH_GAP / 2;
    bool hinted = reverse_hint_is_on(view, &round->hint);
    tint rest = view_device(view) == DEVICE_TOUCH ? COLOUR_ACCENT : COLOUR_RAISED;
    tint fill = lit ? COLOUR_COURT : hinted ? COLOUR_TEXT : rest;
    struct box icon =
        draw_button(scene, view->layout.cells[CELL_BUTTON].box, phrase(view, PHRASE_REVERSE), fill);
    draw_icon(scene, icon, view->visit->play.game.reversals % 2 ? ICON_REVERSED : ICON_REVERSE,
              ink_on(fill));
}

static void draw_fresh_points(const struct view *view, struct scene *scene)
{
    struct cell cell = view->layout.cells[CELL_LEAD];
    struct box line = box_columns(box_inset(cell.box, cell.caption_height * 0.25F), 0.7F, 1);
    int points = effects_fresh_points(&view->visit->play.effects, view->now);
    line.height = cell.caption_height;
    if (points > 0)
        scene_text(scene, line, ALIGN_RIGHT,
                   ink_on(score_plate(&view->visit->play.game.players[0])), "+%d", points);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct round *round = state;
    const struct layout *layout = &view->layout;
    struct moment moment = play_moment(&view->visit->play, view->now);
    const struct game *game = moment.game;
    if (view->now >= view->resume_at && game->end == END_NONE)
        moment.players[0] = controls_foresee(view->controls, game, 0, moment.share, view->now);

    live_draw_count(view, scene);
    slide_hint_draw(view, &moment, scene);
    reverse_hint_draw(view, &round->hint, &moment, scene);
    draw_round(scene, layout, &moment);
    draw_hot_score(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE), &game->players[0]);
    draw_fresh_points(view, scene);
    cell_worth(view, scene, CELL_SECOND, game);
    if (view->practice)
        cell_warning(view, scene, CELL_THIRD);
    else if (!callout_draw(view, &round->callout, CELL_THIRD, scene))
        cell_rival(view, scene, CELL_THIRD);
    draw_reverse_button(view, round, scene);
}

const struct screen round_screen = {
    .name = "round",
    .state_size = sizeof(struct round),
    .enter = enter,
    .advance = advance,
    .stop = stop,
    .draw = draw,
};
