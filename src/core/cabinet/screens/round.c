/* Ready, and the round itself. */
#include "../screen.h"

#include <catchcourt/rules/vector.h>

#include <string.h>

#define COUNT_BEAT MS(600)

static void enter(struct cabinet *cabinet)
{
    struct visit *visit = &cabinet->visit;
    int price = cabinet->options.coins_per_play;
    cabinet->coins -= price;
    if (price > 0)
        cabinet_request(cabinet, (struct request){.kind = REQUEST_COINS, .coins = -price});
    *visit = (struct visit){.mode = visit->mode};
    memcpy(visit->tables, cabinet->standings.tables[visit->mode], sizeof visit->tables);
    play_begin(cabinet, visit->mode, random_next(&cabinet->seeds));
    replay_record_start(&cabinet->recorder);
    controls_begin_round(&cabinet->controls);
}

/* The first score on an empty table breaks no record, unless it beats the author's. */
static void watch_for_record(struct cabinet *cabinet)
{
    const struct game *game = &cabinet->game;
    const struct table *table = &cabinet->visit.tables[SPAN_ALL_TIME];
    bool beaten = table->count > 0 ? game->score > table->rows[0].score
                                   : game->mode == MODE_CLASSIC && game->score > ORIGINAL_RECORD;
    if (!beaten || cabinet->visit.record)
        return;
    cabinet->visit.record = true;
    effects_add(&cabinet->effects, EFFECT_RECORD, game->player, 0, cabinet->last_tick);
    cabinet_sound(cabinet, SOUND_RECORD, 0);
}

static void finish(struct cabinet *cabinet)
{
    const struct game *game = &cabinet->game;
    for (enum span span = 0; span < SPAN_COUNT; span++) {
        cabinet->visit.places[span] = table_insert(&cabinet->visit.tables[span], game->score);
        table_insert(&cabinet->standings.tables[game->mode][span], game->score);
    }
    cabinet->rounds_unstored++;
    cabinet_request(cabinet, (struct request){
                                 .kind = REQUEST_SAVE_ROUND,
                                 .round = {.mode = game->mode,
                                           .end = game->end,
                                           .score = game->score,
                                           .catches = game->catches,
                                           .reversals = game->reversals,
                                           .ticks = game_ticks_played(game),
                                           .device = cabinet->controls.steered_by},
                                 .replay = cabinet->recorder.bytes,
                                 .replay_size = replay_record_finish(&cabinet->recorder, game),
                             });
    cabinet_go(cabinet, SCREEN_GAME_OVER);
}

static void tick(struct cabinet *cabinet, enum game_end end)
{
    struct game_input input = controls_take(&cabinet->controls, cabinet->game.player, cabinet->now);
    input.end = end;
    replay_record(&cabinet->recorder, input);
    play_tick(cabinet, input);
    watch_for_record(cabinet);
    if (cabinet->game.end != END_NONE)
        finish(cabinet);
}

static void advance(struct cabinet *cabinet)
{
    if (cabinet->last_tick < cabinet->resume_at) {
        cabinet->last_tick = cabinet->now;
        controls_drop_motion(&cabinet->controls);
    }
    while (play_tick_is_due(cabinet))
        tick(cabinet, cabinet_idle_too_long(cabinet) ? END_IDLE : END_NONE);
}

static void stop(struct cabinet *cabinet)
{
    tick(cabinet, END_STOPPED);
}

static void draw_reverse_button(const struct cabinet *cabinet, struct scene *scene)
{
    const struct effects *effects = &cabinet->effects;
    bool lit = effects->reversed && cabinet->now - effects->reversal < FLASH_GAP / 2;
    argb rest = cabinet->controls.device == DEVICE_TOUCH ? RED : GREY, ink = lit ? INK : CREAM;
    struct box icon = draw_button(scene, cabinet->layout.cells[CELL_BUTTON].box,
                                  phrase(cabinet, PHRASE_REVERSE), lit ? YELLOW : rest, ink);
    draw_icon(scene, icon, cabinet->game.reversals % 2 ? ICON_REVERSED : ICON_REVERSE, ink);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct game *game = &cabinet->game;
    const struct layout *layout = &cabinet->layout;
    struct box notice = box_columns(box_rows(layout->court, 0.1F, 0.38F), 0.1F, 0.9F);
    micros held = cabinet->resume_at - cabinet->now;
    float share = play_tick_share(cabinet);
    struct cc_vec player = game->player;

    /* Under the pieces, so that it hides nothing. */
    if (held > COUNT_BEAT / 2)
        scene_text(scene, box_rows(layout->court, 0.15F, 0.85F), ALIGN_CENTRE, CREAM, "%d",
                   (int)((held - 1) / COUNT_BEAT + 1));
    else if (!game_started(game))
        scene_text(scene, notice, ALIGN_CENTRE, INK, "%s", phrase(cabinet, PHRASE_READY));
    if (held <= 0)
        player = game_hold_to_court(
            vec_add(player, controls_wish(&cabinet->controls, player, share, cabinet->now)));

    draw_round(scene, layout, game, &cabinet->effects, player, share, cabinet->now);
    draw_number(scene, layout->cells[CELL_LEAD], phrase(cabinet, PHRASE_SCORE), game->score,
                YELLOW);
    cell_worth(cabinet, scene, CELL_SECOND);
    cell_rival(cabinet, scene, CELL_THIRD);
    draw_reverse_button(cabinet, scene);
}

const struct screen screen_round = {
    .name = "round", .deaf_for = 0, .enter = enter, .advance = advance, .stop = stop, .draw = draw};
