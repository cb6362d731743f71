#include "visit.h"

#include "contest_cells.h"

#include <stdio.h>
#include <string.h>

static void copy_standings(struct visit *visit, const struct view *view)
{
    visit->contest =
        contest_counts(view, visit->mode) ? view->standings.contest : (struct contest_notice){0};
    memcpy(visit->tables, view->standings.tables[visit->mode], sizeof visit->tables);
    if (!visit_has_table(visit, SPAN_DAY))
        visit->tables[SPAN_DAY].count = 0;
}

void visit_begin_round(struct visit *visit, const struct view *view)
{
    visit->record = visit->could_win = false;
    visit->ticket = (struct ticket){""};
    visit->round_code.side = visit->entry_code.side = 0;
    visit->began = view->wall_clock.seconds;
    copy_standings(visit, view);
}

/* The whole top ten could win, since a removal or a name that takes one place moves rows up. */
static bool is_in_prize_table(const struct visit *visit, enum span span)
{
    int place = visit->places[span];
    return visit_is_in_contest(visit) && place != NO_PLACE &&
           visit->tables[span].rows[place].id == 0;
}

static void note_chances(struct visit *visit)
{
    visit->could_win = is_in_prize_table(visit, SPAN_CURRENT) || is_in_prize_table(visit, SPAN_DAY);
}

void visit_place_round(struct visit *visit, const struct view *view)
{
    int score = visit->play.game.players[0].score;
    /* The news of a contest may come only during a round that counts in it. */
    if (!visit_is_in_contest(visit) && contest_counts(view, visit->mode) &&
        view->standings.contest.starts <= visit->began)
        copy_standings(visit, view);
    memcpy(visit->tables_before, visit->tables, sizeof visit->tables);
    visit->placing = histogram_placing(&view->standings.histograms[visit->mode],
                                       &visit->tables[SPAN_CURRENT], score);
    for (enum span span = 0; span < SPAN_COUNT; span++)
        visit->places[span] = visit_has_table(visit, span) && !view->practice
                                  ? table_insert(&visit->tables[span], score)
                                  : NO_PLACE;
    visit->record &= !view->practice;
    note_chances(visit);
}

void visit_name_round(struct visit *visit, const char *name)
{
    snprintf(visit->memory.name, sizeof visit->memory.name, "%s", name);
    for (enum span span = 0; span < SPAN_COUNT; span++) {
        struct table *table = &visit->tables[span];
        if (visit->contest.one_each && span != SPAN_ALL_TIME && visit_has_table(visit, span)) {
            *table = visit->tables_before[span];
            visit->places[span] = table_insert_once(table, visit->play.game.players[0].score, name);
        } else if (visit->places[span] != NO_PLACE) {
            snprintf(table->rows[visit->places[span]].name, NAME_BYTES, "%s", name);
        }
    }
    note_chances(visit);
}
