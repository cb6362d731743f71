/* Decides which contest a change of [contest] is to. catchcourt.conf(5) gives the rules. */
#include "database.h"

#include <catchcourt/os/log.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <inttypes.h>
#include <stdlib.h>

enum { LATE_EXTENSION_SECONDS = 6 * 60 * 60 };

static int64_t as_typed(struct date date)
{
    return date.when + date.utc_offset;
}

/* Settings that the last release could hold get the hash that it stored, so an upgrade is no
 * change. */
static struct id fingerprint(const struct contest_plan *plan)
{
    struct id id = {""};
    uint64_t hash = hash_text(hash_text(HASH_START, plan->name), plan->prize);
    hash = hash_number(hash_number(hash, as_typed(plan->starts)), as_typed(plan->ends));
    hash = hash_number(hash, plan->winners);
    if (plan->daily_prize[0] || plan->entry_url[0] || plan->one_each)
        hash = hash_number(hash_text(hash_text(hash, plan->daily_prize), plan->entry_url),
                           plan->one_each);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        hash = game_mode_has_tables(mode) && !plan->modes[mode] ? hash_number(hash, mode) : hash;
    if (plan->ends.precision != DATE_NONE)
        snprintf(id.text, sizeof id.text, "s%016" PRIx64, hash);
    return id;
}

static bool is_long_over(const struct record *record, const struct contest *contest)
{
    return record->now >= contest->plan.ends.when + LATE_EXTENSION_SECONDS;
}

static bool has_name(const struct contest *contest, const struct contest_plan *plan)
{
    return text_hash_any_case(contest->plan.name) == text_hash_any_case(plan->name);
}

static bool overlaps(const struct contest *contest, const struct contest_plan *plan)
{
    return plan->starts.when < contest->plan.ends.when &&
           contest->plan.starts.when < plan->ends.when;
}

static const struct contest *meant_with_start(struct record *record, const struct contest *old,
                                              const struct contest_plan *plan)
{
    if (old &&
        (!contest_has_begun(record, old) || overlaps(old, plan) ||
         (contest_phase(record, old) != CONTEST_OVER && plan->starts.when < old->plan.ends.when)))
        return old;
    for (int i = record->contest_count - 1; i >= 0; i--) {
        if (overlaps(&record->contests[i], plan))
            return &record->contests[i];
    }
    return NULL;
}

static const struct contest *meant_without_start(struct record *record, const struct contest *old,
                                                 const struct contest_plan *plan)
{
    const struct contest *latest = contest_latest(record);
    if (old && contest_phase(record, old) != CONTEST_OVER)
        return old;
    bool same = latest && (record->now < latest->plan.ends.when ||
                           plan->ends.when <= latest->plan.ends.when ||
                           (!is_long_over(record, latest) && has_name(latest, plan)));
    return same ? latest : NULL;
}

/* The notes have each key as these settings last gave it. */
static bool has_changed(struct record *record, const struct contest *old,
                        const struct contest *typed, int key)
{
    if (!*note_text(record, "settings"))
        return true;
    if (strcmp(note_text(record, contest_keys[key]), contest_get(typed, key).text) == 0)
        return false;
    if (!old || (key != KEY_STARTS && key != KEY_ENDS))
        return true;
    /* The same text in a new zone moves only a time that still comes from that text. */
    int64_t noted = note_number(record, contest_keys[key]);
    int64_t shift = note_number(record, "zone") - DAY_SECONDS - typed->plan.ends.utc_offset;
    return key == KEY_STARTS
               ? typed->plan.starts.when != noted + shift || old->plan.starts.when == noted
               : typed->plan.ends.when != noted + shift || old->plan.ends.when == noted;
}

/* A key that was not touched here keeps what the menu or another cabinet has made of it. */
static struct contest_plan with_changes(struct record *record, const struct contest *old,
                                        const struct contest *typed)
{
    struct contest changed = *old;
    for (int key = 0; key < KEY_SET_BY; key++) {
        if (has_changed(record, old, typed, key) &&
            (key != KEY_STARTS || typed->plan.starts.precision != DATE_NONE))
            contest_set(&changed, key, contest_get(typed, key).text);
    }
    return changed.plan;
}

static bool warn(const struct record *record, const char *cause, const struct contest *contest,
                 const char *result)
{
    log_line(LOG_WARN, "%s/" SETTINGS_FILE ": [contest] %s%s, so %s; check its dates",
             record->config->config_dir, cause, contest ? contest->label : "", result);
    return false;
}

/* A wrong year or month must take no contest's rounds away. */
static bool is_sound(const struct record *record, const struct contest *same,
                     const struct contest_plan *plan)
{
    if (plan->ends.when <= plan->starts.when ||
        (contest_phase(record, same) == CONTEST_ON && plan->ends.when <= same->plan.starts.when))
        return warn(record, "ends is before the contest began", NULL, "nothing is changed");
    for (int i = 0; same && i < record->contest_count; i++) {
        const struct contest *each = &record->contests[i];
        if (each != same && contest_phase(record, each) == CONTEST_OVER && overlaps(each, plan) &&
            !overlaps(each, &same->plan))
            return warn(record, "starts is before the end of ", each, "nothing is changed");
    }
    return true;
}

/* An organiser who sets up next week's may move the end first, and the start only later. */
static const struct contest *spare_finished(struct record *record, const struct contest *same,
                                            struct contest_plan *plan)
{
    time_t first_end = note_number(record, "reopened at");
    bool reopens = is_long_over(record, same) && plan->ends.when > same->plan.ends.when;
    if (reopens && (!has_name(same, plan) || plan->starts.when < same->plan.starts.when)) {
        warn(record, "starts is before the end of ", same, "this one starts after that");
        plan->starts = same->plan.ends;
        return NULL;
    }
    if (first_end > same->plan.starts.when && plan->starts.when >= first_end) {
        struct contest_plan restored = same->plan;
        restored.ends = date_at(first_end);
        contest_change(record, same, restored);
        return NULL;
    }
    if (reopens && is_sound(record, same, plan))
        note_set(record, "reopened at", NUMBER(same->plan.ends.when));
    return same;
}

/* An end that was mended late has started a second contest. The first one's start joins them. */
static const struct contest *join_to_earlier(struct record *record, const struct contest *same,
                                             const struct contest_plan *plan)
{
    const struct contest *earlier = same > record->contests ? same - 1 : NULL;
    if (!earlier || strcmp(note_text(record, contest_keys[KEY_STARTS]), "0") != 0 ||
        !overlaps(earlier, plan) || plan->starts.when < earlier->plan.starts.when - DAY_SECONDS)
        return same;
    bool is_meant =
        has_name(earlier, plan) || plan->starts.when / 60 == earlier->plan.starts.when / 60;
    if (!is_meant || !is_sound(record, earlier, plan))
        return same;
    struct contest first = *earlier, second = *same;
    second.called_off = true;
    contest_change(record, &second, second.plan);
    return contest_with_id(record, first.id);
}

/* With no start the rules can only guess, so they say what they did and how to get the other. */
static void explain_guess(struct record *record, const struct contest *same,
                          const struct contest_plan *plan)
{
    const struct contest *last = same ? same : contest_latest(record);
    if (!last || !contest_has_begun(record, last) ||
        (same && plan->ends.when < same->plan.ends.when + LATE_EXTENSION_SECONDS))
        return;
    if (same)
        note_set(record, "reopened at", NUMBER(same->plan.ends.when));
    log_line(LOG_WARN,
             same ? "%s/" SETTINGS_FILE ": [contest] extends %s, with its scores so far; for a new "
                    "contest instead, add a starts of %s or later"
                  : "%s/" SETTINGS_FILE ": [contest] starts a new contest now; to go on with %s "
                    "instead, add starts = %s",
             record->config->config_dir, last->label,
             date_to_minute(same ? last->plan.ends : last->plan.starts).text);
}

static void note_settings(struct record *record, const struct contest *typed, struct id settings,
                          const char *id)
{
    for (int key = 0; key < KEY_SET_BY; key++)
        note_set(record, contest_keys[key], TEXT(contest_get(typed, key).text));
    note_set(record, "contest", TEXT(id));
    note_set(record, "settings", TEXT(settings.text));
    note_set(record, "zone", NUMBER(typed->plan.ends.utc_offset + DAY_SECONDS));
}

static void obey(struct record *record, const struct contest *old, const struct contest *typed,
                 struct id settings)
{
    struct contest_plan plan = typed->plan;
    bool has_start = plan.starts.precision != DATE_NONE;
    bool moved =
        has_changed(record, old, typed, KEY_STARTS) || has_changed(record, old, typed, KEY_ENDS);
    const struct contest *same = old && !moved ? old
                                 : has_start   ? meant_with_start(record, old, &plan)
                                               : meant_without_start(record, old, &plan);
    const struct contest *meant = same;
    if (same && same == old && has_start)
        same = join_to_earlier(record, same, &plan);
    if (same && same == meant && has_start)
        same = spare_finished(record, same, &plan);
    if (same && same == old)
        plan = with_changes(record, old, typed);
    if (!has_start)
        plan.starts = same && contest_has_begun(record, same)
                          ? same->plan.starts
                          : contest_start_now(record, plan.ends.when);
    if (!is_sound(record, same, &plan))
        return;
    if (!has_start)
        explain_guess(record, same, &plan);
    struct contest stored = contest_change(record, same, plan);
    change_add_edit(record, settings.text, FIELD_SETTINGS, 0, stored.id, typed->plan.ends.when);
    note_settings(record, typed, settings, stored.id);
}

/* A copy of a data directory has not dropped a contest because its own settings never had it. */
static void forget_other_settings(struct record *record, struct id settings)
{
    char path[PATH_MAX];
    int64_t was = note_number(record, "settings of");
    int64_t is =
        (int64_t)hash_text(HASH_START, realpath(record->config->config_dir, path) ? path : "");
    if (was && was != is && !settings.text[0]) {
        note_set(record, "settings", TEXT(""));
        note_set(record, "contest", TEXT(""));
    }
    if (was || settings.text[0])
        note_set(record, "settings of", NUMBER(is));
}

/* The same text means other times in a new zone, or if "at once" was by a clock that was ahead. */
static bool means_other_times(struct record *record, const struct contest *old,
                              const struct contest_plan *plan)
{
    int64_t zone = note_number(record, "zone");
    if (!old || plan->ends.precision == DATE_NONE || contest_phase(record, old) == CONTEST_OVER)
        return false;
    return (zone && zone != plan->ends.utc_offset + DAY_SECONDS) ||
           (plan->starts.precision == DATE_NONE && !contest_has_begun(record, old) &&
            strcmp(old->set_by, record->config->cabinet) == 0 &&
            contest_start_now(record, plan->ends.when).when < old->plan.starts.when);
}

/* The settings are obeyed when they change, so they undo neither the menu nor another cabinet. */
void contests_follow_settings(struct record *record)
{
    const struct score_config *config = record->config;
    const struct contest typed = {.plan = config->contest};
    if (!config->config_dir[0] ||
        !file_version_same(config->settings_version,
                           file_version_of(config->config_dir, SETTINGS_FILE)))
        return;
    struct id settings = fingerprint(&typed.plan);
    forget_other_settings(record, settings);
    const struct contest *old = contest_followed(record);
    if (strcmp(note_text(record, "settings"), settings.text) == 0 &&
        !means_other_times(record, old, &typed.plan))
        return;

    const struct contest *known =
        contest_with_id(record, change_value(record, settings.text, FIELD_SETTINGS));
    if (settings.text[0] && (!known || known == old)) {
        obey(record, old, &typed, settings);
        return;
    }
    /* There are none, or they have been obeyed before: here, or on another cabinet. */
    if (known)
        note_settings(record, &typed, settings, known->id);
    else
        note_set(record, "settings", TEXT(""));
    if (old && (!known || !contest_has_begun(record, old)))
        contest_call_off(record, old);
}
