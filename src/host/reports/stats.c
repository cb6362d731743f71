#include "stats.h"

#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <string.h>

static struct stats_cabinet *cabinet_named(struct stats *stats, const char *typed)
{
    char name[PHRASE_BYTES];
    text_printable(name, sizeof name, typed, INT_MAX);
    for (int i = 0; i < stats->cabinet_count; i++) {
        if (strcmp(stats->cabinets[i].name, name) == 0 || i == STATS_CABINETS - 1)
            return &stats->cabinets[i];
    }
    struct stats_cabinet *cabinet = &stats->cabinets[stats->cabinet_count++];
    memcpy(cabinet->name,
           stats->cabinet_count < STATS_CABINETS ? name : (char[PHRASE_BYTES]){"Others"},
           sizeof name);
    return cabinet;
}

static void end_visit(struct stats *stats, struct stats_cabinet *cabinet)
{
    if (cabinet->visit.rounds > 0) {
        stats->by_visit[MIN(cabinet->visit.rounds, LONGEST_VISIT) - 1]++;
        stats->visits++;
    }
    memset(&cabinet->visit, 0, sizeof cabinet->visit);
}

/* The rounds come latest first. In a queue there are no gaps, so a new name also ends a visit. */
static void count_visit(struct stats *stats, struct stats_cabinet *cabinet,
                        const struct score *score)
{
    uint64_t name = strcmp(score->name, UNNAMED) ? text_hash_any_case(score->name) : 0;
    if (score->date.precision != DATE_MOMENT ||
        cabinet->visit.began - score->date.when > VISIT_GAP ||
        (name && cabinet->visit.name && name != cabinet->visit.name))
        end_visit(stats, cabinet);
    cabinet->visit.rounds++;
    cabinet->visit.began = score->began;
    cabinet->visit.name = name ? name : cabinet->visit.name;
}

static void count_day(struct stats *stats, long day)
{
    int at = stats->day_count - 1;
    if (at < 0 || stats->days[at].day != day) {
        if (++at == STATS_DAYS)
            return;
        stats->days[stats->day_count++].day = day;
    }
    stats->days[at].rounds++;
}

void stats_count(struct stats *stats, struct record *record, struct period_rule rule,
                 const struct contest *contest)
{
    *stats = (struct stats){0};
    for (struct round_cursor latest = rounds_latest(record); rounds_next(&latest);) {
        const struct score *score = &latest.score;
        if (contest &&
            (score->began < contest->plan.starts.when || score->began >= contest->plan.ends.when))
            continue;
        struct stats_cabinet *cabinet = cabinet_named(stats, score->cabinet);
        stats->rounds++;
        stats->seconds += MAX(score->seconds, 0);
        stats->by_mode[score->mode]++;
        cabinet->rounds++;
        count_visit(stats, cabinet, score);
        if (score->date.precision != DATE_NONE)
            count_day(stats, day_of(rule, score->date.when));
        if (score->date.precision == DATE_MOMENT)
            stats->by_hour[wall_clock_at(score->date.when).minute / 60]++;
    }
    for (int i = 0; i < stats->cabinet_count; i++)
        end_visit(stats, &stats->cabinets[i]);
}
