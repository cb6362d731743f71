/* The latest rounds, and the edits of names and rows. */
#include "admin.h"

#include <catchcourt/model/ticket.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/scores/edits.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <string.h>

enum { ROUNDS_SHOWN = 50 };

struct search {
    int length;
    int32_t letters[NAME_LETTERS];
    const char *typed;
    struct ticket ticket;
};

static bool is_found(const struct search *search, const struct score *score)
{
    int32_t name[NAME_LETTERS];
    int length = text_to_capitals(name, NAME_LETTERS, score->name);
    for (int at = 0; at + search->length <= length; at++) {
        if (memcmp(name + at, search->letters, search->length * sizeof *name) == 0)
            return true;
    }
    return (search->ticket.text[0] && strcmp(search->ticket.text, score->ticket) == 0) ||
           strcmp(search->typed, decimal_whole(score->points).text) == 0;
}

static void add_rounds(cJSON *all, struct record *record, const char *typed)
{
    struct search search = {.typed = typed};
    cJSON *rows = cJSON_AddArrayToObject(all, "rounds");
    int count = 0;
    search.length = text_to_capitals(search.letters, NAME_LETTERS, typed);
    if (!ticket_parse(typed, &search.ticket))
        search.ticket = (struct ticket){""};
    for (struct round_cursor latest = rounds_latest(record);
         count <= ROUNDS_SHOWN && rounds_next(&latest);) {
        if (is_found(&search, &latest.score) && ++count <= ROUNDS_SHOWN)
            cJSON_AddItemToArray(rows, score_as_json(record, &latest.score, count));
    }
    cJSON_AddBoolToObject(all, "more", count > ROUNDS_SHOWN);
}

struct answer list_rounds(struct admin *admin, struct http_request *request)
{
    static char blocked[BLOCKED_LIMIT][NAME_BYTES];
    const char *typed = request_query(request, "find");
    struct record *record = record_open(&admin->config, RECORD_READ, time(NULL));
    cJSON *all = must_have(cJSON_CreateObject()), *names = cJSON_AddArrayToObject(all, "blocked");
    cJSON_AddStringToObject(all, "last_edit", edit_last(record).description);
    for (int i = 0, count = edit_list_blocked(record, blocked); i < count; i++)
        cJSON_AddItemToArray(names, cJSON_CreateString(blocked[i]));
    add_rounds(all, record, typed ? typed : "");
    return answer_from_record(admin, record, all);
}

struct name {
    char text[4 * NAME_BYTES];
};

/* A phone's keyboard adds a space after a word. */
static struct name name_typed(struct edit *edit, const char *key)
{
    struct name typed, name;
    snprintf(typed.text, sizeof typed.text, "%s", json_string(edit->asked, key));
    snprintf(name.text, sizeof name.text, "%s", text_tidy(typed.text));
    if (!score_name_is_fit(name.text))
        record_fail(edit->record, "a name has 1 to %d printable characters", NAME_LETTERS);
    return name;
}

static bool find_round(struct edit *edit, struct score *score)
{
    if (!rounds_find(edit->record, json_string(edit->asked, "id"), score) || score->removed)
        record_fail(edit->record, "that round has been removed");
    return !record_failed(edit->record);
}

void rename_round(struct edit *edit)
{
    struct score score;
    struct name name = name_typed(edit, "new_name");
    if (!find_round(edit, &score) || strcmp(score.name, name.text) == 0)
        return;
    edit_say(edit, "Rename %s, %d in %s, to %s.", score.name, score.points,
             game_mode_name(score.mode), name.text);
    edit_rename(edit->record, score_handle(&score), name.text);
}

void remove_round(struct edit *edit)
{
    struct score score;
    if (!find_round(edit, &score))
        return;
    edit_say(edit, "Remove %s, %d in %s, from every table.", score.name, score.points,
             game_mode_name(score.mode));
    edit_remove(edit->record, score_handle(&score));
}

/* Such as "all 3 rounds of ADA, the best of them 182". */
static struct error rounds_named(struct edit *edit, const char *name)
{
    int count = 0, best = 0;
    struct error words;
    for (struct round_cursor all = rounds_latest(edit->record); rounds_next(&all);) {
        if (score_name_is(&all.score, name)) {
            count++;
            best = MAX(best, all.score.points);
        }
    }
    if (count == 0)
        record_fail(edit->record, "no round has that name");
    if (count == 1)
        error_set(&words, "the one round of %.64s (%d)", name, best);
    else
        error_set(&words, "all %d rounds of %.64s (the best is %d)", count, name, best);
    return words;
}

void rename_all(struct edit *edit)
{
    const char *old = json_string(edit->asked, "name");
    struct name name = name_typed(edit, "new_name");
    if (strcmp(old, name.text) == 0)
        return;
    edit_say(edit, "Rename %s to %s.", rounds_named(edit, old).text, name.text);
    edit_rename_all(edit->record, old, name.text);
}

void remove_all(struct edit *edit)
{
    const char *name = json_string(edit->asked, "name");
    struct score_table tables[MODE_COUNT];
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        tables[mode] = table_all_time(mode);
    edit_say(edit, "Remove %s from every table.", rounds_named(edit, name).text);
    edit_remove_all(edit->record, tables, MODE_COUNT, name);
}

void block_name(struct edit *edit)
{
    struct name name = name_typed(edit, "name");
    bool allow = json_is_true(edit->asked, "allow");
    edit_say(
        edit,
        allow ? "Let players use the name %s again."
              : "No cabinet will accept the name %s. Rounds that have it already stay as they are.",
        name.text);
    edit_block(edit->record, name.text, !allow);
}

void undo_last(struct edit *edit)
{
    struct last_edit last = edit_last(edit->record);
    if (!last.number)
        record_fail(edit->record, "this cabinet has no edit to take back");
    edit_say(edit, "Take back %s.", last.description);
    edit_undo(edit->record, last.number);
}
