#include <catchcourt/os/memory.h>
#include <catchcourt/scores/schedule.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <inttypes.h>

/* The one that starts last, or first, among those in these phases. */
static struct contest *pick(const struct schedule *schedule, enum contest_phase from,
                            enum contest_phase to, bool last)
{
    struct contest *best = NULL;
    for (int i = 0; i < schedule->count; i++) {
        struct contest *each = &schedule->contests[i];
        bool missed = each->phase == CONTEST_SOON && each->plan.ends.when <= schedule->now;
        if (each->phase >= from && each->phase <= to && !missed &&
            (!best || (each->plan.starts.when >= best->plan.starts.when) == last))
            best = each;
    }
    return best;
}

struct contest *contests_on(const struct schedule *schedule)
{
    return pick(schedule, CONTEST_ON, CONTEST_ON, true);
}

struct contest *contests_latest(const struct schedule *schedule)
{
    struct contest *on = contests_on(schedule);
    return on ? on : pick(schedule, CONTEST_OVER, CONTEST_OVER, true);
}

struct contest *contests_next(const struct schedule *schedule)
{
    return pick(schedule, CONTEST_SOON, CONTEST_SOON, false);
}

struct contest *contests_find(const struct schedule *schedule, const char *stamp)
{
    for (int i = 0; i < schedule->count; i++) {
        if (ascii_same_word(schedule->contests[i].stamp, stamp))
            return &schedule->contests[i];
    }
    return NULL;
}

bool contest_is_news(const struct contest *contest, time_t now)
{
    return contest->settings_seen[0] || now < contest->plan.ends.when + 7 * DAY_SECONDS;
}

struct contest *contests_add(struct schedule *schedule, struct contest contest)
{
    schedule->contests = array_make_room(schedule->contests, schedule->count, sizeof contest);
    schedule->contests[schedule->count] = contest;
    schedule->unsaved = true;
    return &schedule->contests[schedule->count++];
}

/* Its stamp is its name. With no name, or one that has been used, its start is added. */
static struct contest *add_plan(struct schedule *schedule, struct contest_plan plan)
{
    struct contest contest = {.plan = plan, .phase = CONTEST_SOON};
    char start[DATE_BYTES];
    if (plan.starts.precision == DATE_NONE)
        contest.plan.starts = date_at(MIN(schedule->now, plan.ends.when));
    date_format(contest.plan.starts, start);
    snprintf(contest.stamp, sizeof contest.stamp, "%s", plan.name);
    for (int try = 1; !contest.stamp[0] || contests_find(schedule, contest.stamp); try++)
        snprintf(contest.stamp, sizeof contest.stamp,
                 try == 1 ? "%s %.10s %.5s" : "%s %.10s %.5s (%d)",
                 plan.name[0] ? plan.name : "Contest", start, start + strlen("2026-12-25T"), try);
    return contests_add(schedule, contest);
}

static void end_now(struct schedule *schedule, struct contest *contest)
{
    contest->plan.ends = date_at(MIN(schedule->now, contest->plan.ends.when));
    contest->phase = CONTEST_OVER;
    contest->changes++;
    schedule->unsaved = true;
}

/* Only a new end reopens a contest that is over. */
static void change_plan(struct schedule *schedule, struct contest *contest,
                        struct contest_plan plan)
{
    if (plan.starts.precision == DATE_NONE)
        plan.starts = contest->plan.starts;
    if (contest->phase == CONTEST_OVER && plan.ends.when != contest->plan.ends.when &&
        plan.ends.when > schedule->now)
        contest->phase = CONTEST_ON;
    if (contest->phase == CONTEST_ON && plan.starts.when != contest->plan.starts.when &&
        plan.starts.when > schedule->now)
        contest->phase = CONTEST_SOON;
    contest->plan = plan;
    schedule->unsaved = true;
}

static struct id fingerprint(const struct contest_plan *plan)
{
    struct id id = {""};
    uint64_t hash = hash_bytes(HASH_START, plan->name, strlen(plan->name) + 1);
    hash = hash_bytes(hash, plan->prize, strlen(plan->prize) + 1);
    /* As they were typed, so that a change of time zone is no change of plan. */
    hash = hash_number(hash, plan->starts.when + plan->starts.utc_offset);
    hash = hash_number(hash_number(hash, plan->ends.when + plan->ends.utc_offset), plan->winners);
    if (plan->ends.precision != DATE_NONE)
        snprintf(id.text, sizeof id.text, "s%016" PRIx64, hash);
    return id;
}

/* The same name is the same contest, unless this one starts after that one's end. */
static struct contest *meant_by(const struct schedule *schedule, const struct contest_plan *plan)
{
    for (int i = schedule->count - 1; i >= 0; i--) {
        struct contest *each = &schedule->contests[i];
        time_t starts = plan->starts.precision == DATE_NONE ? MIN(schedule->now, plan->ends.when)
                                                            : plan->starts.when;
        bool again = each->phase == CONTEST_OVER && starts >= each->plan.ends.when &&
                     plan->ends.when > each->plan.ends.when;
        if (ascii_same_word(each->plan.name, plan->name))
            return again ? NULL : each;
    }
    return NULL;
}

/* The settings are obeyed when they change, so they undo neither the service menu nor a merge. */
static void follow_settings(struct schedule *schedule, const struct contest_plan *plan)
{
    struct id seen = fingerprint(plan);
    for (int i = 0; i < schedule->count && seen.text[0]; i++) {
        if (strcmp(schedule->contests[i].settings_seen, seen.text) == 0)
            return;
    }
    struct contest *meant = seen.text[0] ? meant_by(schedule, plan) : NULL;
    for (int i = 0; i < schedule->count; i++) {
        struct contest *each = &schedule->contests[i];
        if (!each->settings_seen[0] || each == meant)
            continue;
        /* The settings have dropped it. */
        if (each->phase == CONTEST_ON)
            end_now(schedule, each);
        if (each->phase == CONTEST_SOON) {
            each->plan.ends = each->plan.starts = date_at(0);
            each->changes++;
        }
        each->settings_seen[0] = '\0';
        schedule->unsaved = true;
    }
    if (!seen.text[0])
        return;
    if (meant) {
        change_plan(schedule, meant, *plan);
        meant->changes++;
    } else {
        meant = add_plan(schedule, *plan);
    }
    memcpy(meant->settings_seen, seen.text, sizeof seen.text);
}

bool contests_follow(struct schedule *schedule, const struct contest_plan *settings, time_t now)
{
    bool was_unsaved = schedule->unsaved;
    schedule->unsaved = false;
    schedule->now = now;
    if (settings)
        follow_settings(schedule, settings);
    for (int i = 0; i < schedule->count; i++) {
        struct contest *each = &schedule->contests[i];
        enum contest_phase was = each->phase;
        /* One that never began is not over: the clock may be wrong, and far ahead. */
        if (was == CONTEST_SOON && now >= each->plan.starts.when && now < each->plan.ends.when)
            each->phase = CONTEST_ON;
        if (was == CONTEST_ON && now >= each->plan.ends.when)
            each->phase = CONTEST_OVER;
        schedule->unsaved |= each->phase != was;
    }
    bool changed = schedule->unsaved;
    schedule->unsaved |= was_unsaved;
    return changed;
}

void contests_end(struct schedule *schedule)
{
    for (struct contest *on; (on = contests_on(schedule));)
        end_now(schedule, on);
}

void contests_start(struct schedule *schedule, struct contest_plan plan)
{
    contests_end(schedule);
    plan.starts = date_at(schedule->now);
    add_plan(schedule, plan)->phase = CONTEST_ON;
}

static bool overrules(const struct contest *a, const struct contest *b)
{
    if (a->changes != b->changes)
        return a->changes > b->changes;
    if (a->plan.ends.when != b->plan.ends.when)
        return a->plan.ends.when > b->plan.ends.when;
    /* With no start set, each cabinet gives its own moment, and a clock may be far ahead. */
    if (a->plan.starts.when != b->plan.starts.when)
        return a->plan.starts.when < b->plan.starts.when;
    return strcmp(fingerprint(&a->plan).text, fingerprint(&b->plan).text) > 0;
}

/* Whether it is over goes by this cabinet's clock, never by the other's. */
void contests_merge(struct schedule *schedule, const struct schedule *other)
{
    for (int i = 0; i < other->count; i++) {
        struct contest theirs = other->contests[i], *ours = contests_find(schedule, theirs.stamp);
        bool begun = theirs.phase != CONTEST_SOON;
        if (!ours) {
            theirs.settings_seen[0] = '\0';
            theirs.phase = CONTEST_SOON;
            ours = contests_add(schedule, theirs);
        } else if (overrules(&theirs, ours)) {
            change_plan(schedule, ours, theirs.plan);
            ours->changes = theirs.changes;
        }
        if (ours->phase != CONTEST_OVER && begun && ours->plan.ends.when <= schedule->now) {
            ours->phase = CONTEST_OVER;
            schedule->unsaved = true;
        } else if (ours->phase == CONTEST_SOON && ours->plan.starts.when <= schedule->now &&
                   ours->plan.ends.when > schedule->now) {
            ours->phase = CONTEST_ON;
            schedule->unsaved = true;
        }
    }
}
