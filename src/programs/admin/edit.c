#include "admin.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/text.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void edit_begin(struct edit *edit, struct admin *admin, struct http_request *request)
{
    char *text = must_have(calloc(request->length + 1, 1));
    rewind(request->body);
    bool whole = fread(text, 1, request->length, request->body) == (size_t)request->length;
    *edit = (struct edit){.admin = admin,
                          .asked = whole && text_is_utf8(text) ? cJSON_Parse(text) : NULL};
    edit->out = contents_start(&edit->sentences);
    free(text);
}

void edit_say(struct edit *edit, const char *format, ...)
{
    char raw[1024], line[sizeof raw];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    text_printable(line, sizeof line, raw, INT_MAX);
    fprintf(edit->out, "%s\n", line);
}

bool edit_is_agreed(struct edit *edit)
{
    fflush(edit->out);
    return edit->sentences.size > 0 &&
           strcmp(edit->sentences.bytes, json_string(edit->asked, "agreed")) == 0;
}

struct answer edit_finish(struct edit *edit, const char *failure)
{
    bool done = edit_is_agreed(edit);
    contents_end(edit->out, &edit->sentences);
    if (!cJSON_IsObject(edit->asked))
        failure = "that is not a JSON object in UTF-8";
    else if (!*failure && edit->sentences.size == 0)
        failure = "that would change nothing";
    struct answer answer;
    if (*failure) {
        answer = answer_refusal(edit->admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", failure);
    } else {
        cJSON *object = must_have(cJSON_CreateObject());
        cJSON_AddStringToObject(object, "says", edit->sentences.bytes);
        cJSON_AddBoolToObject(object, "done", done);
        answer = answer_json(edit->admin, object);
        if (done)
            log_line(LOG_NOTE, "from a phone: %.*s", (int)strcspn(edit->sentences.bytes, "\n"),
                     edit->sentences.bytes);
    }
    cJSON_Delete(edit->asked);
    free(edit->sentences.bytes);
    return answer;
}

/* The winners of one table: their names in order with their scores, and a hash of their rounds. */
struct winners {
    struct error title, list;
    uint64_t rounds;
};

/* Of the whole contest for the day before its first. There are none once it has been called off. */
static struct winners winners_of(struct record *record, const struct contest *watched,
                                 struct day_range days, long day, enum game_mode mode)
{
    const struct contest *contest = contest_with_id(record, watched->id);
    struct winners winners = {0};
    bool whole = day < days.first;
    char date[DATE_BYTES];
    day_format(day, date);
    error_set(&winners.title, "%s%s", whole ? "" : "the daily prize of ",
              whole ? watched->label : date);
    if (!contest || (!whole && !contest->plan.daily_prize[0]))
        return winners;
    struct round_cursor best =
        whole ? rounds_best(record, table_of_contest(contest, mode), contest->plan.winners)
              : rounds_best(record, table_of_contest_day(record, contest, mode, day), 1);
    while (rounds_next(&best)) {
        struct error row;
        error_set(&row, "%s%.32s %d", best.rank > 1 ? ", " : "", best.score.name,
                  best.score.points);
        error_add(&winners.list, row.text);
        winners.rounds = winners.rounds * 31 + text_hash_any_case(best.score.id);
    }
    return winners;
}

static void edit_and_compare(struct edit *edit, record_editor *editor)
{
    const struct contest *latest = contest_latest(edit->record);
    struct contest watched = latest ? *latest : (struct contest){0};
    struct day_range days = contest_days(edit->record, &watched);
    int tables = (int)(days.last - days.first + 2) * MODE_COUNT;
    uint64_t *before = must_have(calloc(tables, sizeof *before));
    for (int i = 0; i < tables; i++)
        before[i] = winners_of(edit->record, &watched, days, days.first - 1 + i / MODE_COUNT,
                               i % MODE_COUNT)
                        .rounds;
    editor(edit);
    for (int i = 0; i < tables; i++) {
        struct winners after = winners_of(edit->record, &watched, days,
                                          days.first - 1 + i / MODE_COUNT, i % MODE_COUNT);
        if (after.rounds != before[i])
            edit_say(edit, "That changes who wins %s in %s: %s.", after.title.text,
                     game_mode_name(i % MODE_COUNT),
                     after.list.text[0] ? after.list.text : "nobody");
    }
    free(before);
}

struct answer edit_record(struct admin *admin, struct http_request *request, record_editor *editor)
{
    struct edit edit;
    struct error error;
    edit_begin(&edit, admin, request);
    edit.record =
        record_open(&admin->config, *json_string(edit.asked, "agreed") ? RECORD_WRITE : RECORD_READ,
                    time(NULL));
    if (!record_failed(edit.record))
        edit_and_compare(&edit, editor);
    bool good = edit_is_agreed(&edit) ? record_commit_and_close(edit.record, &error)
                                      : record_close(edit.record, &error);
    return edit_finish(&edit, good ? "" : error.text);
}
