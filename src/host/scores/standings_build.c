#include <catchcourt/scores/ledger.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>

static void fill_table(struct table *shown, const struct score_table *table,
                       const struct score_filter *filter)
{
    const struct score_row *row = NULL;
    while (shown->count < TABLE_ROWS && (row = score_table_next(table, row, filter))) {
        struct standing *standing = &shown->rows[shown->count++];
        text_printable(standing->name, sizeof standing->name, row->score.name, NAME_LETTERS);
        standing->id = score_row_id(row);
        standing->score = row->score.points;
    }
}

void standings_build(struct standings *standings, const struct score_table *table,
                     const char *directory, struct period_rule rule, time_t now)
{
    *standings = (struct standings){0};
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        struct score_filter filter = {.mode = mode, .span = SPAN_CURRENT, .rule = rule, .now = now};
        fill_table(&standings->tables[mode][SPAN_CURRENT], table, &filter);
        filter.span = SPAN_ALL_TIME;
        fill_table(&standings->tables[mode][SPAN_ALL_TIME], table, &filter);

        /* A missing or damaged replay only means that attract has one page fewer. */
        const struct score_row *best = score_table_next(table, NULL, &filter);
        struct contents replay = {0};
        if (best)
            replay_file_prove(directory, &best->score, &replay, &(struct problem){0});
        standings->record_replays[mode].bytes = (uint8_t *)replay.bytes;
        standings->record_replays[mode].size = replay.size;
    }
}

void standings_finish(struct standings *standings)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        free(standings->record_replays[mode].bytes);
    *standings = (struct standings){0};
}
