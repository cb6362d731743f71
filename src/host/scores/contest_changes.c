/* Starts, changes and calls off contests. */
#include "database.h"

#include <catchcourt/util/numbers.h>

#include <inttypes.h>
#include <string.h>

static int64_t next_version(const struct record *record, const struct contest *contest)
{
    return MAX(contest->version + 1, MAX(record->now, 1));
}

/* If this contest's dates move, a duplicate from another cabinet must not be left at the old ones.
 */
static bool call_off_a_duplicate(struct record *record, const struct contest *contest)
{
    for (int i = 0; i < record->stored_count; i++) {
        struct contest each = record->stored[i];
        const struct contest *shown = contest_standing_for(record, &each);
        if (!each.called_off && strcmp(each.id, contest->id) != 0 && shown &&
            strcmp(shown->id, contest->id) == 0) {
            each.called_off = true;
            each.version = next_version(record, &each);
            contest_store(record, &each);
            return !record_failed(record);
        }
    }
    return false;
}

static bool is_stored(const struct record *record, const char *id)
{
    for (int i = 0; i < record->stored_count; i++) {
        if (strcmp(record->stored[i].id, id) == 0)
            return true;
    }
    return false;
}

struct contest contest_change(struct record *record, const struct contest *same,
                              struct contest_plan plan)
{
    struct contest contest = same ? *same : (struct contest){0};
    while (same && call_off_a_duplicate(record, &contest))
        continue;
    if (plan.starts.when != contest.plan.starts.when || plan.ends.when != contest.plan.ends.when) {
        contest.stamp[0] = '\0';
        snprintf(contest.set_by, sizeof contest.set_by, "%s", record->config->cabinet);
    }
    /* Any change outranks a first setting. Of two first settings, the earlier start stands. */
    contest.version = same ? next_version(record, &contest) : -plan.starts.when;
    /* The id is from the end as it was typed, so the same settings give the same one anywhere. */
    for (int64_t number = plan.ends.when + plan.ends.utc_offset; !same; number++) {
        snprintf(contest.id, sizeof contest.id, "contest %" PRIx64, number);
        if (!is_stored(record, contest.id))
            break;
    }
    contest.plan = plan;
    contest_store(record, &contest);
    return contest;
}

/* With a clock that is behind, a contest that has been played only seems to be still to come. */
bool contest_has_begun(struct record *record, const struct contest *contest)
{
    bool begun = contest_phase(record, contest) != CONTEST_SOON;
    for (enum game_mode mode = 0; mode < MODE_COUNT && !begun; mode++)
        begun = rounds_count(record, table_of_contest(contest, mode)) > 0;
    return begun;
}

void contest_call_off(struct record *record, const struct contest *contest)
{
    if (!contest)
        return;
    struct contest changed = *contest;
    struct contest_plan plan = contest->plan;
    changed.called_off = !contest_has_begun(record, contest);
    if (contest_phase(record, contest) == CONTEST_ON)
        plan.ends = date_at(record->now);
    if (changed.called_off || plan.ends.when != contest->plan.ends.when)
        contest_change(record, &changed, plan);
}

/* At once, but never among the rounds so far, which a clock that is behind would take in. */
struct date contest_start_now(struct record *record, time_t ends)
{
    time_t start = record->now, newest = clocks_newest_round(record, NULL);
    start = newest > start + WRONG_CLOCK_SECONDS && newest < ends ? newest + 1 : start;
    for (int i = 0; i < record->contest_count; i++) {
        time_t ended = record->contests[i].plan.ends.when;
        start = ended < ends && contest_has_begun(record, &record->contests[i]) ? MAX(start, ended)
                                                                                : start;
    }
    return date_at(start);
}

static bool overlap(const struct contest_plan *a, const struct contest_plan *b)
{
    return a->starts.when < b->ends.when && b->starts.when < a->ends.when;
}

const struct contest *contests_set(struct record *record, const struct contest *same,
                                   struct contest_plan plan)
{
    bool at_once = plan.starts.precision == DATE_NONE;
    if (at_once)
        plan.starts = contest_start_now(record, plan.ends.when);
    if (plan.ends.when <= plan.starts.when)
        record_fail(record, "that end %s; choose a later one",
                    at_once ? "has passed" : "is before the contest's start");
    for (int i = 0; i < record->contest_count; i++) {
        const struct contest *each = &record->contests[i];
        if (each != same && overlap(&each->plan, &plan) &&
            !(same && overlap(&each->plan, &same->plan)))
            record_fail(record, "\"%s\" is from %s to %s; choose times that leave it room",
                        each->label, date_to_minute(each->plan.starts).text,
                        date_to_minute(each->plan.ends).text);
    }
    return record_failed(record) ? NULL
                                 : contest_with_id(record, contest_change(record, same, plan).id);
}

void contests_set_end(struct record *record, time_t ends)
{
    const struct contest *on = contest_on(record);
    struct contest_plan plan = on ? on->plan : record->config->contest;
    /* What has dates of its own in the settings belongs to that contest. */
    if (!on && plan.ends.precision != DATE_NONE)
        plan = contest_plan_default();
    plan.ends = date_at(ends);
    contests_set(record, on, plan);
}
