#include "standings_build.h"

#include <catchcourt/scores/contests.h>
#include <catchcourt/scores/edits.h>
#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>
#include <string.h>

static void fill_table(struct table *shown, struct record *record, struct score_table table,
                       int limit)
{
    for (struct round_cursor best = rounds_best(record, table, limit); rounds_next(&best);) {
        struct standing *standing = &shown->rows[shown->count++];
        text_printable(standing->name, sizeof standing->name, best.score.name, NAME_LETTERS);
        text_printable(standing->ticket, sizeof standing->ticket, best.score.ticket, TICKET_BYTES);
        standing->id = score_handle(&best.score);
        standing->score = best.score.points;
    }
}

/* Where a name takes one place, its other rounds must not push a new score down. */
static void fill_histogram(struct score_histogram *histogram, struct record *record,
                           struct score_table table)
{
    if (!table.one_each) {
        rounds_histogram(record, table, histogram);
        return;
    }
    for (struct round_cursor best = rounds_best(record, table, INT_MAX); rounds_next(&best);)
        histogram_add(histogram, MAX(best.score.points, 0));
}

/* The screens count down by this machine's clock. */
static struct contest_notice notice_of(struct record *record, const struct contest *contest)
{
    if (!contest)
        return (struct contest_notice){0};
    const struct contest_plan *plan = &contest->plan;
    struct contest_notice notice = {.phase = contest_phase(record, contest),
                                    .starts = plan->starts.when - record_clock_shift(record),
                                    .ends = plan->ends.when - record_clock_shift(record),
                                    .starts_at = wall_clock_at(plan->starts.when),
                                    .ends_at = wall_clock_at(plan->ends.when),
                                    .winners = plan->winners,
                                    .one_each = plan->one_each,
                                    .in_attract = contest_is_news(record, contest)};
    notice.provisional =
        notice.phase == CONTEST_OVER && !result_is_final(record, contest, plan->ends.when);
    notice.clock_doubted = record_clock_is_doubted(record);
    snprintf(notice.silent_cabinet, PHRASE_BYTES, "%s",
             result_silent_cabinet(record, contest).name);
    memcpy(notice.modes, plan->modes, sizeof notice.modes);
    snprintf(notice.name, sizeof notice.name, "%s", plan->name);
    snprintf(notice.prize, sizeof notice.prize, "%s", plan->prize);
    snprintf(notice.daily_prize, sizeof notice.daily_prize, "%s", plan->daily_prize);
    snprintf(notice.entry_url, sizeof notice.entry_url, "%s", plan->entry_url);
    return notice;
}

static void fill_days(struct standings *standings, struct record *record,
                      const struct contest *contest, enum game_mode mode)
{
    struct day_range days = contest_days(record, contest);
    struct day_winners *winners = &standings->day_winners[mode];
    if (days.first <= days.last && contest_phase(record, contest) == CONTEST_ON)
        fill_table(&standings->tables[mode][SPAN_DAY], record,
                   table_of_contest_day(record, contest, mode, days.last--), TABLE_ROWS);
    for (long day = MAX(days.first, days.last - TABLE_ROWS + 1); day <= days.last; day++) {
        int row = winners->table.count;
        fill_table(&winners->table, record, table_of_contest_day(record, contest, mode, day), 1);
        winners->days[row] = (int)(day - days.first) + 1;
        winners->provisional |=
            winners->table.count > row &&
            !result_is_final(record, contest, contest_day_end(record, contest, day));
    }
}

void standings_build(struct standings *standings, struct record *record, const char *directory)
{
    const struct contest *latest = contest_latest(record);
    *standings = (struct standings){.contest = notice_of(record, latest),
                                    .next_contest = notice_of(record, contest_next(record)),
                                    .last_edit = edit_last(record),
                                    .clock_is_wrong = record_clock_fault(record).text[0]};
    standings->blocked_count = edit_list_blocked(record, standings->blocked);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        struct table *tables = standings->tables[mode];
        struct score_table current = table_current(record, mode);
        fill_table(&tables[SPAN_ALL_TIME], record, table_all_time(mode), TABLE_ROWS);
        fill_table(&tables[SPAN_CURRENT], record, current, TABLE_ROWS);
        fill_histogram(&standings->histograms[mode], record, current);
        if (latest && latest->plan.modes[mode]) {
            fill_table(&standings->contest_tables[mode], record, table_of_contest(latest, mode),
                       TABLE_ROWS);
            fill_days(standings, record, latest, mode);
        }

        /* A missing or damaged replay only means that attract has one page fewer. */
        struct round_cursor best = rounds_best(record, table_all_time(mode), 1);
        struct contents replay = {0};
        if (rounds_next(&best))
            replay = replay_file_prove(directory, &best.score).replay;
        standings->record_replays[mode].bytes = (uint8_t *)replay.bytes;
        standings->record_replays[mode].size = replay.size;
    }
}

static void add_row(struct table *table, const struct standing *row)
{
    int place = 0;
    while (place < table->count && (table->rows[place].score != row->score ||
                                    strcmp(table->rows[place].ticket, row->ticket) != 0))
        place++;
    place = place < table->count ? place : table_insert(table, row->score);
    if (place != NO_PLACE)
        table->rows[place] = *row;
}

void standings_add_rows(struct standings *standings, const struct standings *other)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        for (enum span span = 0; span < SPAN_COUNT; span++) {
            const struct table *table = &other->tables[mode][span];
            for (int i = 0; i < table->count; i++)
                add_row(&standings->tables[mode][span], &table->rows[i]);
        }
    }
}

void standings_finish(struct standings *standings)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        free(standings->record_replays[mode].bytes);
    *standings = (struct standings){0};
}
