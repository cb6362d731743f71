#include "live.h"

#include "../cells.h"

#define COUNT_BEAT MS(600)

enum { ONE_LINE_LETTERS = 8 };

void live_begin(struct cabinet *cabinet, int people)
{
    struct visit *visit = cabinet_visit(cabinet);
    cabinet_take_payment(cabinet, people);
    game_init(&visit->play.game, visit->mode, cabinet_next_seed(cabinet));
    play_begin(&visit->play, cabinet_view(cabinet)->now);
}

bool live_is_held(struct cabinet *cabinet)
{
    const struct view *view = cabinet_view(cabinet);
    struct play *play = &cabinet_visit(cabinet)->play;
    bool held = play->last_tick < view->resume_at;
    if (held)
        play->last_tick = view->now;
    return held;
}

struct round_result live_result(const struct game *game)
{
    return (struct round_result){.mode = game->mode,
                                 .end = game->end,
                                 .score = game->players[0].score,
                                 .second_score = game->players[1].score,
                                 .catches = game->catches,
                                 .reversals = game->reversals,
                                 .ticks = game_ticks_played(game)};
}

void live_draw_words(const struct view *view, struct scene *scene, tint colour, const char *words)
{
    struct box box = box_columns(box_rows(view->layout.court, 0.06F, 0.3F), 0.15F, 0.85F);
    draw_words(scene, box, colour, ONE_LINE_LETTERS, words);
}

void live_draw_count(const struct view *view, struct scene *scene)
{
    micros held = view->resume_at - view->now;
    if (held > COUNT_BEAT / 2)
        scene_text(scene, box_rows(view->layout.court, 0.15F, 0.85F), ALIGN_CENTRE, COLOUR_GLOW,
                   "%d", (int)((held - 1) / COUNT_BEAT + 1));
    else if (!game_started(&view->visit->play.game))
        live_draw_words(view, scene, COURT_INK, phrase(view, PHRASE_READY));
}
