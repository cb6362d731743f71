#include "milestones.h"

#include "../cells.h"
#include "../visit.h"

#include <catchcourt/look/mode_looks.h>

#include <string.h>

#define SHOWN_FOR MS(1300)

enum { ONE_LINE_LETTERS = 10 };
enum milestone { NO_MILESTONE, TENTH_CATCH, RIVAL_PASSED, TOP_TEN, AUTHOR_PASSED, RECORD };

static bool passes(int mark, int before, int after)
{
    return before <= mark && after > mark;
}

/* The highest of those that have signed. */
static const char *rival_passed(const struct visit *visit, int before, int after)
{
    static const enum span order[] = {SPAN_ALL_TIME, SPAN_CURRENT, SPAN_DAY};
    const struct table *tables = visit->tables;
    for (int i = visit_is_in_contest(visit); i < SPAN_COUNT; i++) {
        enum span span = order[i];
        for (const struct standing *row = tables[span].rows;
             row < tables[span].rows + tables[span].count; row++) {
            if (passes(row->score, before, after) && strcmp(row->name, UNNAMED) != 0)
                return row->name;
        }
    }
    return NULL;
}

/* The first score on an empty table breaks no record, unless it beats the original game's. */
static enum milestone milestone_reached(const struct visit *visit, const struct player *before)
{
    const struct player *now = &visit->play.game.players[0];
    const struct table *all_time = &visit->tables[SPAN_ALL_TIME],
                       *current = &visit->tables[SPAN_CURRENT];
    int original = mode_look(visit->mode)->original_record;
    int record = all_time->count > 0 ? all_time->rows[0].score : original;
    if (record > 0 && now->score > record && !visit->record)
        return RECORD;
    if (original > 0 && passes(original, before->score, now->score))
        return AUTHOR_PASSED;
    if (current->count == TABLE_ROWS &&
        passes(current->rows[TABLE_ROWS - 1].score, before->score, now->score))
        return TOP_TEN;
    if (rival_passed(visit, before->score, now->score))
        return RIVAL_PASSED;
    return now->catches > before->catches && now->catches % 10 == 0 ? TENTH_CATCH : NO_MILESTONE;
}

void milestones_watch(struct cabinet *cabinet, struct callout *callout, const struct player *before)
{
    static const struct {
        enum sound sound;
        enum phrase phrase;
    } signs[] = {
        [TENTH_CATCH] = {SOUND_TENTH, PHRASE_CATCH_COUNT},
        [RIVAL_PASSED] = {SOUND_PASS, PHRASE_PASSED},
        [TOP_TEN] = {SOUND_TOP_TEN, PHRASE_TOP_TEN},
        [AUTHOR_PASSED] = {SOUND_TOP_TEN, PHRASE_AUTHOR_BEATEN},
        [RECORD] = {SOUND_RECORD, PHRASE_NEW_RECORD},
    };
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    const struct player *now = &visit->play.game.players[0];
    enum milestone reached = milestone_reached(visit, before);
    if (now->hollow && before->streak > 1)
        *callout = (struct callout){.until = view->now + SHOWN_FOR,
                                    .words = phrase_bare(view, PHRASE_STREAK_LOST)};
    if (reached == NO_MILESTONE)
        return;
    cabinet_sound(cabinet, signs[reached].sound, 0);
    if (reached == RECORD) {
        visit->record = true;
        effects_add(&visit->play.effects, now->at,
                    (struct effect){.kind = EFFECT_RECORD, .start = visit->play.last_tick});
    }
    if (view->now < callout->until && (int)reached < callout->rank)
        return;

    enum phrase words = signs[reached].phrase;
    *callout = (struct callout){
        .rank = reached,
        .until = view->now + SHOWN_FOR,
        .words = reached == RIVAL_PASSED
                     ? phrase_with(view, words, rival_passed(visit, before->score, now->score))
                     : phrase_with_number(view, words, now->catches)};
}

bool callout_draw(const struct view *view, const struct callout *callout, enum cell_name cell,
                  struct scene *scene)
{
    if (view->now >= callout->until)
        return false;
    tint plate = callout->rank >= TOP_TEN ? COLOUR_COURT : COLOUR_PANEL;
    draw_words(scene, draw_plate(scene, view->layout.cells[cell], plate).box, highlight_on(plate),
               ONE_LINE_LETTERS, callout->words.text);
    return true;
}
