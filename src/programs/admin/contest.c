/* A contest's keys are those of [contest], and are read and written as that section's are. */
#include "admin.h"

#include <catchcourt/model/ticket.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/tables/date_text.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>
#include <string.h>

static struct settings scratch;

static cJSON *plan_as_json(const struct contest_plan *plan)
{
    cJSON *object = must_have(cJSON_CreateObject());
    scratch.contest = *plan;
    for (const struct setting *each = settings_list; each < settings_list + settings_count;
         each++) {
        char value[SETTING_BYTES];
        if (strcmp(each->section, "contest") != 0)
            continue;
        settings_format(&scratch, each, value);
        cJSON_AddStringToObject(object, each->key, value);
    }
    return object;
}

static cJSON *contest_as_json(struct admin *admin, struct record *record,
                              const struct contest *contest)
{
    enum contest_phase phase = contest_phase(record, contest);
    int unproved;
    cJSON *object = must_have(cJSON_CreateObject());
    cJSON_AddStringToObject(object, "id", contest->id);
    cJSON_AddStringToObject(object, "label", contest->label);
    cJSON_AddStringToObject(object, "phase",
                            phase == CONTEST_ON     ? "on"
                            : phase == CONTEST_SOON ? "soon"
                                                    : "over");
    cJSON_AddItemToObject(object, "plan", plan_as_json(&contest->plan));
    if (phase != CONTEST_SOON) {
        cJSON_AddItemToObject(object, "result",
                              result_as_json(record, admin->config.directory, contest, &unproved));
        cJSON_AddStringToObject(object, "silent", result_silent_cabinet(record, contest).name);
    }
    return object;
}

struct answer show_contests(struct admin *admin, struct http_request *request)
{
    struct record *record = record_open(&admin->config, RECORD_READ, time(NULL));
    struct contest_plan blank = contest_plan_default();
    cJSON *all = must_have(cJSON_CreateObject()), *list = cJSON_AddArrayToObject(all, "contests");
    const struct contest *each;
    (void)request;
    cJSON_AddItemToObject(all, "blank", plan_as_json(&blank));
    for (int i = 0; (each = contest_at(record, i)); i++) {
        if (each == contest_latest(record) || contest_phase(record, each) != CONTEST_OVER)
            cJSON_AddItemToArray(list, contest_as_json(admin, record, each));
    }
    return answer_from_record(admin, record, all);
}

/* `part` is the result, or one day of it. */
static void add_prize(cJSON *prizes, const cJSON *part, const char *title, const char *id)
{
    for (const cJSON *row = cJSON_GetObjectItem(part, "winners")->child; row; row = row->next) {
        if (strcmp(json_string(row, "id"), id) != 0)
            continue;
        cJSON *prize = cJSON_Duplicate(row, true);
        cJSON_AddStringToObject(prize, "title", title);
        cJSON_AddStringToObject(prize, "prize", json_string(part, "prize"));
        cJSON_AddStringToObject(prize, "status", json_string(part, "status"));
        cJSON_AddBoolToObject(prize, "final", json_is_true(part, "final"));
        cJSON_AddItemToArray(prizes, prize);
    }
}

static void add_prizes(struct admin *admin, struct record *record, cJSON *round)
{
    const struct contest *contest = contest_with_id(record, json_string(round, "contest_id"));
    cJSON *prizes = cJSON_AddArrayToObject(round, "prizes");
    int unproved;
    if (!contest)
        return;
    cJSON *result = result_as_json(record, admin->config.directory, contest, &unproved);
    add_prize(prizes, result, contest->label, json_string(round, "id"));
    for (const cJSON *day = cJSON_GetObjectItem(result, "days")->child; day; day = day->next)
        add_prize(prizes, day, json_string(day, "day"), json_string(round, "id"));
    cJSON_Delete(result);
}

struct answer check_ticket(struct admin *admin, struct http_request *request)
{
    const char *typed = request_query(request, "code");
    struct ticket ticket;
    if (!typed || !ticket_parse(typed, &ticket))
        return answer_refusal(
            admin, MHD_HTTP_UNPROCESSABLE_CONTENT,
            "that is no ticket; type the six letters and digits that the player was shown");
    struct record *record = record_open(&admin->config, RECORD_READ, time(NULL));
    cJSON *all = must_have(cJSON_CreateArray());
    for (struct round_cursor found = rounds_with_ticket(record, ticket.text);
         rounds_next(&found);) {
        const struct contest *contest = contest_of(record, &found.score);
        cJSON *round = cJSON_CreateObject();
        cJSON_AddStringToObject(round, "id", found.score.id);
        cJSON_AddStringToObject(round, "contest_id", contest ? contest->id : "");
        cJSON_AddStringToObject(round, "words",
                                score_in_words(record, admin->config.rule, &found.score).text);
        cJSON_AddItemToArray(all, round);
    }
    for (cJSON *round = all->child; round; round = round->next)
        add_prizes(admin, record, round);
    if (!all->child)
        record_fail(record, "%s", ticket_not_found(ticket.text).text);
    return answer_from_record(admin, record, all);
}

/* NULL for a new one, and on failure. */
static const struct contest *contest_asked(struct edit *edit)
{
    const char *id = json_string(edit->asked, "id");
    const struct contest *contest = contest_with_id(edit->record, id);
    if (*id && !contest)
        record_fail(edit->record, "that contest has been called off");
    return contest;
}

static int count_rounds(struct record *record, const struct contest *contest)
{
    int count = 0;
    for (enum game_mode mode = 0; contest && mode < MODE_COUNT; mode++)
        count += rounds_count(record, table_of_contest(contest, mode));
    return count;
}

/* A weekday shows up a slip of the thumb. */
static struct error value_in_words(const cJSON *plan, const char *key)
{
    struct error words;
    struct date date;
    char weekday[16] = "";
    const char *value = json_string(plan, key);
    if ((strcmp(key, "starts") == 0 || strcmp(key, "ends") == 0) && !date_parse(value, &date))
        strftime(weekday, sizeof weekday, "%A ", localtime(&date.when));
    error_set(&words, "%s%s", weekday, *value ? value : "none");
    return words;
}

static int count_prizes(const struct contest_plan *plan)
{
    int count = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        count += plan->modes[mode] && game_mode_has_tables(mode) ? plan->winners : 0;
    return count;
}

static void say_changes(struct edit *edit, const struct contest_plan *old,
                        const struct contest_plan *plan, bool is_new)
{
    static const char *const titles[][2] = {{"name", "Name"},
                                            {"prize", "Prize"},
                                            {"starts", "Starts"},
                                            {"ends", "Ends"},
                                            {"winners", "Winners in each mode"},
                                            {"modes", "Modes"},
                                            {"daily_prize", "Daily prize"},
                                            {"one_each", "One place for each name"},
                                            {"entry_url", "Entry form"}};
    cJSON *before = plan_as_json(old), *after = plan_as_json(plan);
    for (int i = 0; i < COUNT(titles); i++) {
        const char *key = titles[i][0];
        if (is_new && *json_string(after, key))
            edit_say(edit, "%s: %s", titles[i][1], value_in_words(after, key).text);
        else if (strcmp(json_string(before, key), json_string(after, key)) != 0)
            edit_say(edit, "%s: %s, in place of %s", titles[i][1], value_in_words(after, key).text,
                     value_in_words(before, key).text);
    }
    if (is_new || count_prizes(plan) != count_prizes(old))
        edit_say(edit, "Winners in all: %d", count_prizes(plan));
    cJSON_Delete(before);
    cJSON_Delete(after);
}

static void say_effects(struct edit *edit, const struct contest *contest, enum contest_phase was,
                        int rounds)
{
    enum contest_phase phase = contest_phase(edit->record, contest);
    int gained = count_rounds(edit->record, contest) - rounds;
    if (phase != was && phase == CONTEST_SOON)
        edit_say(edit, "No round counts until it starts, at %s.",
                 date_to_minute(contest->plan.starts).text);
    else if (phase != was)
        edit_say(edit, "%s",
                 phase == CONTEST_OVER ? "That end has passed, so the contest is over at once."
                 : was == CONTEST_OVER ? "That opens the contest again, and its winners may change."
                                       : "It is on at once, on every linked cabinet.");
    if (gained != 0)
        edit_say(edit, "Rounds already played that %s: %d.",
                 gained > 0 ? "will now count" : "will no longer count", abs(gained));
}

/* Only the keys that were changed come, so what another phone has changed meanwhile stays. */
void set_contest(struct edit *edit)
{
    const struct contest *same = contest_asked(edit);
    struct contest_plan old = same ? same->plan : contest_plan_default();
    enum contest_phase was = same ? contest_phase(edit->record, same) : CONTEST_NONE;
    const cJSON *change;
    scratch.contest = old;
    cJSON_ArrayForEach(change, cJSON_GetObjectItem(edit->asked, "changes"))
    {
        struct error error;
        if (!change->string || !cJSON_IsString(change))
            record_fail(edit->record, "a change is a key and a text");
        else if (!settings_override(&scratch, "contest", change->string,
                                    text_tidy(change->valuestring), &error))
            record_fail(edit->record, "%s", error.text);
    }
    struct contest_plan plan = scratch.contest;
    if (plan.ends.precision == DATE_NONE || (same && plan.starts.precision == DATE_NONE))
        record_fail(edit->record, "choose when the contest %s",
                    plan.ends.precision == DATE_NONE ? "ends" : "starts");
    int rounds = count_rounds(edit->record, same);
    say_changes(edit, &old, &plan, !same);
    const struct contest *contest =
        record_failed(edit->record) ? NULL : contests_set(edit->record, same, plan);
    if (contest)
        say_effects(edit, contest, was, rounds);
}

void end_contest(struct edit *edit)
{
    const struct contest *contest = contest_asked(edit);
    if (!contest || contest_phase(edit->record, contest) == CONTEST_OVER)
        return;
    edit_say(edit,
             contest_phase(edit->record, contest) == CONTEST_ON
                 ? "End %s now, on every linked cabinet. Rounds that have begun still count."
                 : "Call off %s, which has not begun.",
             contest->label);
    contest_call_off(edit->record, contest);
}

void stop_waiting(struct edit *edit)
{
    const struct contest *contest = contest_latest(edit->record);
    struct report silent =
        contest ? result_silent_cabinet(edit->record, contest) : (struct report){0};
    if (!silent.node[0])
        return;
    edit_say(edit,
             "Stop waiting for %s. Any rounds that only it has are left out, unless it is heard "
             "from again.",
             silent.name);
    result_stop_waiting(edit->record);
}
