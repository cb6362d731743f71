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

/* Of one mode: the winners' names in order, with their scores. */
static struct error winners_of(struct record *record, const char *id, enum game_mode mode,
                               uint64_t *rounds)
{
    const struct contest *contest = contest_with_id(record, id);
    struct error list = {""};
    *rounds = 0;
    if (!contest)
        return list;
    for (struct round_cursor best =
             rounds_best(record, table_of_contest(contest, mode), contest->plan.winners);
         rounds_next(&best);) {
        struct error row;
        error_set(&row, "%s%.32s %d", best.rank > 1 ? ", " : "", best.score.name,
                  best.score.points);
        error_add(&list, row.text);
        *rounds = *rounds * 31 + text_hash_any_case(best.score.id);
    }
    return list;
}

static void edit_and_compare(struct edit *edit, record_editor *editor)
{
    const struct contest *latest = contest_latest(edit->record);
    struct contest watched = latest ? *latest : (struct contest){0};
    uint64_t before[MODE_COUNT], after;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        winners_of(edit->record, watched.id, mode, &before[mode]);
    editor(edit);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        struct error list = winners_of(edit->record, watched.id, mode, &after);
        if (after != before[mode])
            edit_say(edit, "That changes who wins %s in %s: %s.", watched.label,
                     game_mode_name(mode), list.text[0] ? list.text : "nobody");
    }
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
