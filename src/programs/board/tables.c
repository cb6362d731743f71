/* scores.json. Only what is named here leaves the machine, so no ticket does. */
#include "json_text.h"
#include "site.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/scores/changes.h>
#include <catchcourt/scores/replay_files.h>

#include <inttypes.h>
#include <stdlib.h>

enum { RETRY_SECONDS = 2 };

static void add_date(cJSON *object, const char *key, struct date date)
{
    char text[DATE_BYTES];
    date_format(date, text);
    cJSON_AddItemToObject(object, key, *text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void add_table(cJSON *object, const struct site *site, struct record *record,
                      struct score_table table, int limit)
{
    cJSON *rows = cJSON_AddArrayToObject(object, game_mode_name(table.mode));
    for (struct round_cursor best = rounds_best(record, table, limit); rounds_next(&best);) {
        cJSON *each = json_add_row(rows, &best);
        add_date(each, "date", best.score.date);
        cJSON_AddBoolToObject(each, "replay",
                              replay_file_exists(site->config.directory, &best.score));
    }
}

static bool is_provisional(struct record *record, const struct contest *contest, time_t until)
{
    return record_now(record) >= until && !result_is_final(record, contest, until);
}

static cJSON *object_of(struct record *record, const struct contest *contest)
{
    if (!contest)
        return cJSON_CreateNull();
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", contest->plan.name);
    cJSON_AddStringToObject(object, "prize", contest->plan.prize);
    add_date(object, "starts", contest->plan.starts);
    add_date(object, "ends", contest->plan.ends);
    cJSON_AddBoolToObject(object, "over", contest_phase(record, contest) == CONTEST_OVER);
    cJSON_AddNumberToObject(object, "winners", contest->plan.winners);
    cJSON_AddBoolToObject(object, "provisional",
                          is_provisional(record, contest, contest->plan.ends.when));
    cJSON_AddStringToObject(object, "daily_prize", contest->plan.daily_prize);
    cJSON_AddBoolToObject(object, "one_each", contest->plan.one_each);
    cJSON *modes = cJSON_AddArrayToObject(object, "modes");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (contest->plan.modes[mode])
            cJSON_AddItemToArray(modes, cJSON_CreateString(game_mode_name(mode)));
    }
    return object;
}

static void add_day_tables(cJSON *object, const struct site *site, struct record *record,
                           const struct contest *contest, long day, int limit)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (contest->plan.modes[mode])
            add_table(object, site, record, table_of_contest_day(record, contest, mode, day),
                      limit);
    }
}

/* Returns true if a day's result is provisional. */
static bool add_days(cJSON *all, const struct site *site, struct record *record,
                     const struct contest *contest)
{
    struct day_range days = contest_days(record, contest);
    bool any_provisional = false;
    if (days.first > days.last)
        return false;
    if (contest_phase(record, contest) == CONTEST_ON)
        add_day_tables(cJSON_AddObjectToObject(all, "today"), site, record, contest, days.last--,
                       SHARED_BEST);
    cJSON *list = cJSON_AddArrayToObject(all, "days");
    for (long day = days.first; day <= days.last; day++) {
        char date[DATE_BYTES];
        bool provisional = is_provisional(record, contest, contest_day_end(record, contest, day));
        cJSON *each = cJSON_CreateObject();
        day_format(day, date);
        cJSON_AddStringToObject(each, "day", date);
        cJSON_AddNumberToObject(each, "number", (double)(day - days.first + 1));
        cJSON_AddBoolToObject(each, "provisional", provisional);
        add_day_tables(cJSON_AddObjectToObject(each, "winners"), site, record, contest, day, 1);
        cJSON_AddItemToArray(list, each);
        any_provisional |= provisional;
    }
    return any_provisional;
}

static cJSON *tables_of(const struct site *site, struct record *record, bool *provisional)
{
    static const char *const periods[] = {
        [PERIOD_DAY] = "day", [PERIOD_WEEK] = "week", [PERIOD_MONTH] = "month"};
    const struct contest *latest = contest_latest(record);
    latest = latest && contest_is_news(record, latest) ? latest : NULL;
    cJSON *all = must_have(cJSON_CreateObject()), *modes = cJSON_AddArrayToObject(all, "modes");
    cJSON_AddStringToObject(all, "period", periods[site->config.rule.length]);
    cJSON_AddItemToObject(all, "contest", object_of(record, latest));
    cJSON_AddItemToObject(all, "next_contest", object_of(record, contest_next(record)));
    cJSON *current = cJSON_AddObjectToObject(all, "current"),
          *all_time = cJSON_AddObjectToObject(all, "all_time");
    cJSON *final = contest_phase(record, latest) == CONTEST_OVER
                       ? cJSON_AddObjectToObject(all, "final")
                       : NULL;
    cJSON *period = contest_on(record) ? cJSON_AddObjectToObject(all, "this_period") : NULL;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!game_mode_has_tables(mode))
            continue;
        add_table(current, site, record, table_current(record, mode), SHARED_BEST);
        add_table(all_time, site, record, table_all_time(mode), SHARED_BEST);
        if (period)
            add_table(period, site, record, table_of_period(record, mode), SHARED_BEST);
        if (final)
            add_table(final, site, record, table_of_contest(latest, mode), SHARED_BEST);
        if (site->settings.cabinet.modes[mode] ||
            cJSON_GetObjectItem(current, game_mode_name(mode))->child)
            cJSON_AddItemToArray(modes, cJSON_CreateString(game_mode_name(mode)));
    }
    *provisional = latest && (add_days(all, site, record, latest) ||
                              is_provisional(record, latest, latest->plan.ends.when));
    cJSON_AddStringToObject(all, "look", site->look);
    return all;
}

/* False if the record cannot be read in this way. */
static bool read_tables(struct site *site, enum record_access access, struct error *error)
{
    struct record *record = record_open(&site->config, access, time(NULL));
    bool provisional;
    cJSON *tables = tables_of(site, record, &provisional);
    const struct contest *latest = contest_latest(record), *next = contest_next(record);
    time_t ends = latest ? latest->plan.ends.when - record_clock_shift(record) : 0;
    time_t starts = next ? next->plan.starts.when - record_clock_shift(record) : 0;
    /* A round that scores nothing makes a result final without changing any file. */
    site->next_turn = provisional ? time(NULL) + RETRY_SECONDS : contests_next_turn(record);
    if (*record_warning(record))
        error_set(error, "%s", record_warning(record));
    if (error->text[0] && changes_last(record) == 0 && access != RECORD_BLANK)
        record_fail(record, "%s", error->text);
    if (!record_close(record, error)) {
        cJSON_Delete(tables);
        return false;
    }
    char *text = must_have(cJSON_PrintUnformatted(tables));
    resource_set(&site->scores, JSON_TYPE, (struct contents){.bytes = text, .size = strlen(text)});
    cJSON_Delete(site->tables);
    site->tables = tables;
    site->contest_ends = ends;
    if (cJSON_IsTrue(cJSON_GetObjectItem(cJSON_GetObjectItem(tables, "contest"), "provisional")))
        site->last_provisional = time(NULL);
    site->next_contest_starts = starts;
    return true;
}

struct news site_news(const struct site *site)
{
    struct news news;
    snprintf(news.text, sizeof news.text, "%" PRId64 "-%" PRId64, site->edition,
             (int64_t)(time(NULL) - site->contest_ends % 60) / 60);
    return news;
}

/* While the record cannot be read, the last good tables are shown. */
void site_read_tables(struct site *site, bool regardless)
{
    struct error error = {""};
    struct resource before = site->scores;
    bool changed = file_watch_changed(&site->watch, site->config.directory) || regardless;
    if (!changed && time(NULL) < site->next_turn)
        return;
    if (!read_tables(site, RECORD_READ, &error)) {
        if (!site->scores.response && !read_tables(site, RECORD_READ_COPY, &error))
            read_tables(site, RECORD_BLANK, &error);
        site->next_turn = time(NULL) + RETRY_SECONDS;
    }
    /* By the clock, so that a restart does not count from the same numbers again. */
    if (changed || strcmp(before.tag, site->scores.tag) != 0)
        site->edition = clock_now();
    if (error.text[0])
        fault_raise(&site->fault, error.text);
    else
        fault_clear(&site->fault, "the scores can be read again");
}
