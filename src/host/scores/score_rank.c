#include <catchcourt/scores/score_table.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>

static int order(int a, int b)
{
    return (a > b) - (a < b);
}

/* The clock has no say: it may be wrong. */
static int compare_rows(const void *first, const void *second)
{
    const struct score_row *a = first, *b = second;
    int result = order(b->readable, a->readable);
    if (a->readable && b->readable) {
        result = order(a->score.mode, b->score.mode);
        result = result ? result : order(b->score.points, a->score.points);
        result = result ? result : order(a->score.round, b->score.round);
    }
    return result ? result : order(a->line, b->line);
}

void score_table_sort(struct score_table *table)
{
    if (table->count > 0)
        qsort(table->rows, table->count, sizeof *table->rows, compare_rows);
}

struct score_row *score_table_find(const struct score_table *table, int round)
{
    for (int i = 0; i < table->count && round > 0; i++) {
        if (table->rows[i].score.round == round)
            return &table->rows[i];
    }
    return NULL;
}

int score_table_last_round(const struct score_table *table)
{
    int last = 0;
    for (int i = 0; i < table->count; i++)
        last = MAX(last, table->rows[i].score.round);
    return last;
}

uint64_t score_row_id(const struct score_row *row)
{
    return row->score.round > 0 ? (uint64_t)row->score.round
                                : hash_bytes(HASH_START, row->raw, strlen(row->raw));
}

static bool is_in_contest(const struct score_table *table, const struct score *score)
{
    const struct contest *contest = &table->contests[score->mode];
    return score->round > 0 ? score->round > contest->last_round : score->date.when > contest->when;
}

struct kept_period {
    long period;
    int last_round;
    int rows[MODE_COUNT][2]; /* before the contest began, and since */
};

static bool was_played(const struct score_row *row)
{
    return row->readable && row->score.round > 0 && row->score.date.precision != DATE_NONE;
}

static struct kept_period *find_period(struct kept_period *kept, long period)
{
    for (int i = 0; i < KEPT_PERIODS; i++) {
        if (kept[i].last_round > 0 && kept[i].period == period)
            return &kept[i];
    }
    return NULL;
}

/* The last periods are those of the highest rounds, so a clock that jumps deletes nothing. */
static void choose_periods(const struct score_table *table, struct period_rule rule,
                           struct kept_period *kept)
{
    for (int i = 0; i < table->count; i++) {
        const struct score *score = &table->rows[i].score;
        if (!was_played(&table->rows[i]))
            continue;
        long period = period_of(rule, score->date.when);
        struct kept_period *slot = find_period(kept, period);
        if (!slot) {
            slot = kept;
            for (int other = 1; other < KEPT_PERIODS; other++)
                slot = kept[other].last_round < slot->last_round ? &kept[other] : slot;
        }
        if (score->round > slot->last_round)
            *slot = (struct kept_period){.period = period, .last_round = score->round};
    }
}

void score_table_prune(struct score_table *table, struct period_rule rule)
{
    struct kept_period periods[KEPT_PERIODS] = {0};
    int ranks[MODE_COUNT] = {0}, kept = 0;
    score_table_sort(table);
    choose_periods(table, rule, periods);

    for (int i = 0; i < table->count; i++) {
        struct score_row *row = &table->rows[i];
        const struct score *score = &row->score;
        bool keep = !row->readable || ranks[score->mode]++ < KEPT_ALL_TIME;
        keep |= score->round == 0 || row->complaint;
        if (was_played(row)) {
            struct kept_period *period = find_period(periods, period_of(rule, score->date.when));
            keep |= period && period->rows[score->mode][is_in_contest(table, score)]++ < TABLE_ROWS;
        }
        if (keep)
            table->rows[kept++] = *row;
        else
            score_row_finish(row);
    }
    table->count = kept;
}

struct score_row *score_table_next(const struct score_table *table, const struct score_row *after,
                                   const struct score_filter *filter)
{
    long current = filter->span == SPAN_CURRENT ? period_of(filter->rule, filter->now) : 0;
    for (int i = after ? (int)(after - table->rows) + 1 : 0; i < table->count; i++) {
        const struct score *score = &table->rows[i].score;
        if (!table->rows[i].readable || score->mode != filter->mode)
            continue;
        if (filter->span == SPAN_ALL_TIME ||
            (score->date.precision != DATE_NONE && is_in_contest(table, score) &&
             period_of(filter->rule, score->date.when) == current))
            return &table->rows[i];
    }
    return NULL;
}
