/* The contests that the record has, and what the clock makes of them. */
#include "database.h"

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

enum { NEWS_SECONDS = 7 * DAY_SECONDS, MOST_PRIZE_DAYS = 400 };

const struct contest *contest_followed(struct record *record)
{
    return contest_with_id(record, note_text(record, "contest"));
}

const struct contest *contest_at(const struct record *record, int index)
{
    return index >= 0 && index < record->contest_count ? &record->contests[index] : NULL;
}

/* One that ended before the upgrade stays over, whatever the clock says. */
enum contest_phase contest_phase(const struct record *record, const struct contest *contest)
{
    return !contest                                                      ? CONTEST_NONE
           : contest->stamp[0] || record->now >= contest->plan.ends.when ? CONTEST_OVER
           : record->now >= contest->plan.starts.when                    ? CONTEST_ON
                                                                         : CONTEST_SOON;
}

/* The last in one of these phases, and with this name unless it is NULL. */
static const struct contest *last_of(const struct record *record, enum contest_phase from,
                                     enum contest_phase to, const char *name)
{
    for (int i = record->contest_count - 1; i >= 0; i--) {
        const struct contest *each = &record->contests[i];
        enum contest_phase phase = contest_phase(record, each);
        if (phase >= from && phase <= to &&
            (!name || text_hash_any_case(name) == text_hash_any_case(each->label) ||
             text_hash_any_case(name) == text_hash_any_case(contest_dated_name(each).text)))
            return each;
    }
    return NULL;
}

const struct contest *contest_on(const struct record *record)
{
    return last_of(record, CONTEST_ON, CONTEST_ON, NULL);
}

const struct contest *contest_latest(const struct record *record)
{
    const struct contest *on = contest_on(record);
    return on ? on : last_of(record, CONTEST_OVER, CONTEST_OVER, NULL);
}

const struct contest *contest_named(const struct record *record, const char *name)
{
    const struct contest *begun = last_of(record, CONTEST_ON, CONTEST_OVER, name);
    return begun ? begun : last_of(record, CONTEST_SOON, CONTEST_SOON, name);
}

const struct contest *contest_next(const struct record *record)
{
    for (int i = 0; i < record->contest_count; i++) {
        if (contest_phase(record, &record->contests[i]) == CONTEST_SOON)
            return &record->contests[i];
    }
    return NULL;
}

const struct contest *contest_of(const struct record *record, const struct score *score)
{
    for (int i = record->contest_count - 1; i >= 0; i--) {
        const struct contest *each = &record->contests[i];
        if (each->plan.modes[score->mode] && score->began &&
            score->began >= each->plan.starts.when && score->began < each->plan.ends.when &&
            (!each->stamp[0] || ascii_same_word(each->stamp, score->stamp)))
            return each;
    }
    return NULL;
}

static bool is_in_settings(struct record *record, const struct contest *contest)
{
    return *note_text(record, "settings") && contest == contest_followed(record);
}

bool contest_was_set_here(struct record *record, const struct contest *contest)
{
    return strcmp(contest->set_by, record->config->cabinet) == 0 || is_in_settings(record, contest);
}

bool contest_is_news(struct record *record, const struct contest *contest)
{
    return record->now < contest->plan.ends.when + NEWS_SECONDS || is_in_settings(record, contest);
}

/* A day begins at period_starts, so a contest that starts at midnight would get a day too many. */
struct day_range contest_days(const struct record *record, const struct contest *contest)
{
    const struct contest_plan *plan = &contest->plan;
    struct period_rule rule = record->config->rule;
    long first = MAX(day_of(rule, plan->starts.when), day_on_calendar(plan->starts));
    long last = MAX(first, day_of(rule, MIN(record->now, plan->ends.when - 1)));
    bool any = plan->daily_prize[0] && record->now >= plan->starts.when;
    return (struct day_range){.first = first,
                              .last = any ? MIN(last, first + MOST_PRIZE_DAYS) : first - 1};
}

time_t contest_day_end(const struct record *record, const struct contest *contest, long day)
{
    time_t end = span_of_day(record->config->rule, day).to;
    return MIN(end, contest->plan.ends.when);
}

time_t contests_last_end(const struct record *record)
{
    const struct contest *over = last_of(record, CONTEST_OVER, CONTEST_OVER, NULL),
                         *on = contest_on(record);
    struct day_range days = on ? contest_days(record, on) : (struct day_range){0};
    return days.first < days.last    ? contest_day_end(record, on, days.last - 1)
           : over && !over->stamp[0] ? over->plan.ends.when
                                     : 0;
}

time_t contests_next_turn(const struct record *record)
{
    const struct contest *on = contest_on(record), *next = contest_next(record);
    struct period_rule rule = record->config->rule;
    time_t turn = span_of_day(rule, day_of(rule, record->now)).to;
    turn = on ? MIN(turn, on->plan.ends.when) : turn;
    return (next ? MIN(turn, next->plan.starts.when) : turn) - record->clock_shift;
}
