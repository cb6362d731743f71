/* Ready, and the round itself. This screen's state is the replay that it records. */
#include "../cells.h"
#include "../contest_cells.h"
#include "../screen.h"

#include <catchcourt/look/mode_looks.h>
#include <catchcourt/rules/replay.h>
#include <catchcourt/rules/vector.h>

#include <string.h>

#define COUNT_BEAT MS(600)

static void enter(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    cabinet_take_payment(cabinet);
    cabinet_request(cabinet, (struct request){.kind = REQUEST_BEGIN_ROUND});
    visit->record = false;
    visit->ticket = (struct ticket){""};
    visit->contest = view->standings.contest;
    if (!contest_is_on(view))
        visit->contest = (struct contest_notice){0};
    memcpy(visit->tables, view->standings.tables[visit->mode], sizeof visit->tables);
    game_init(&visit->play.game, visit->mode, cabinet_next_seed(cabinet));
    play_begin(&visit->play, view->now);
    replay_record_start(state);
    controls_begin_round(cabinet_controls(cabinet));
}

/* The first score on an empty table breaks no record, unless it beats the original game's. */
static void watch_for_record(struct cabinet *cabinet)
{
    struct visit *visit = cabinet_visit(cabinet);
    struct play *play = &visit->play;
    const struct table *table = &visit->tables[SPAN_ALL_TIME];
    int score = play->game.score, original = mode_look(visit->mode)->original_record;
    bool beaten =
        table->count > 0 ? score > table->rows[0].score : original > 0 && score > original;
    if (!beaten || visit->record)
        return;
    visit->record = true;
    effects_add(&play->effects, EFFECT_RECORD, play->game.player, 0, play->last_tick);
    cabinet_sound(cabinet, SOUND_RECORD, 0);
}

static void finish(struct cabinet *cabinet, struct replay_recorder *recorder)
{
    struct visit *visit = cabinet_visit(cabinet);
    const struct game *game = &visit->play.game;
    for (enum span span = 0; span < SPAN_COUNT; span++)
        visit->places[span] = table_insert(&visit->tables[span], game->score);
    struct round_result result = {
        .mode = game->mode,
        .end = game->end,
        .score = game->score,
        .catches = game->catches,
        .reversals = game->reversals,
        .ticks = game_ticks_played(game),
        .device = controls_steered_by(cabinet_controls(cabinet)),
    };
    size_t size = replay_record_finish(recorder, game);
    cabinet_save_round(
        cabinet,
        (struct finished_round){.result = result, .replay = recorder->bytes, .replay_size = size});
    cabinet_go(cabinet, SCREEN_GAME_OVER);
}

static void tick(struct cabinet *cabinet, struct replay_recorder *recorder, enum game_end end)
{
    struct play *play = &cabinet_visit(cabinet)->play;
    struct game_input input =
        controls_take(cabinet_controls(cabinet), play->game.player, cabinet_view(cabinet)->now);
    input.end = end;
    replay_record(recorder, input);
    play_sounds(play, play_tick(play, input), cabinet);
    watch_for_record(cabinet);
    if (play->game.end != END_NONE)
        finish(cabinet, recorder);
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    struct play *play = &cabinet_visit(cabinet)->play;
    if (play->last_tick < view->resume_at) {
        play->last_tick = view->now;
        controls_drop_motion(cabinet_controls(cabinet));
    }
    while (play_tick_is_due(play, view->now))
        tick(cabinet, state, view_idle_too_long(view) ? END_IDLE : END_NONE);
}

static void stop(struct cabinet *cabinet, void *state)
{
    tick(cabinet, state, END_STOPPED);
}

static void draw_reverse_button(const struct view *view, struct scene *scene)
{
    const struct effects *effects = &view->visit->play.effects;
    bool lit = effects->reversed && view->now - effects->reversal < FLASH_GAP / 2;
    argb rest = view_device(view) == DEVICE_TOUCH ? RED : GREY, ink = lit ? INK : CREAM;
    struct box icon = draw_button(scene, view->layout.cells[CELL_BUTTON].box,
                                  phrase(view, PHRASE_REVERSE), lit ? YELLOW : rest, ink);
    draw_icon(scene, icon, view->visit->play.game.reversals % 2 ? ICON_REVERSED : ICON_REVERSE,
              ink);
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    const struct game *game = &view->visit->play.game;
    const struct layout *layout = &view->layout;
    struct box notice = box_columns(box_rows(layout->court, 0.1F, 0.38F), 0.1F, 0.9F);
    micros held = view->resume_at - view->now;
    float share = play_tick_share(&view->visit->play, view->now);
    struct cc_vec player = game->player;

    /* Under the pieces, so that it hides nothing. */
    if (held > COUNT_BEAT / 2)
        scene_text(scene, box_rows(layout->court, 0.15F, 0.85F), ALIGN_CENTRE, CREAM, "%d",
                   (int)((held - 1) / COUNT_BEAT + 1));
    else if (!game_started(game))
        scene_text(scene, notice, ALIGN_CENTRE, INK, "%s", phrase(view, PHRASE_READY));
    if (held <= 0)
        player = game_hold_to_court(
            vec_add(player, controls_wish(view->controls, player, share, view->now)));

    draw_round(scene, layout, game, &view->visit->play.effects, player, share, view->now);
    draw_number(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE), game->score, YELLOW);
    cell_worth(view, scene, CELL_SECOND, game);
    cell_rival(view, scene, CELL_THIRD);
    draw_reverse_button(view, scene);
}

const struct screen round_screen = {
    .name = "round",
    .state_size = sizeof(struct replay_recorder),
    .enter = enter,
    .advance = advance,
    .stop = stop,
    .draw = draw,
};
