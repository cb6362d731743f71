/* Compares one row of TABLE_FILE with what its revision showed, and makes the edits. */
#include "database.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

/* A played round whose id cell was deleted is known by its number, and its ticket or minute. */
struct id csv_round_of(struct record *record, const struct score_row *row)
{
    const struct score *score = &row->score;
    struct id id = score_row_id(row);
    sqlite3_stmt *found =
        *score->id || !score->number || row->hash != score_hash(score) ||
                rounds_find(record, id.text, &(struct score){0})
            ? NULL
            : sql_row(&record->sql,
                      "SELECT id FROM rounds WHERE number = ?1 AND origin > 0 AND iif(?2 <> '', "
                      "ticket = ?2,"
                      " date / 60 = ?3 / 60 AND ?4 IN (points, played_points) AND mode = ?5)",
                      NUMBER(score->number), TEXT(score->ticket), NUMBER(score->date.when),
                      NUMBER(score->points), NUMBER(score->mode));
    if (found)
        snprintf(id.text, sizeof id.text, "%s", sql_text(found, 0));
    return id;
}

int64_t csv_revision_of(struct record *record, const struct score_row *row)
{
    return sql_number(
        &record->sql,
        "SELECT revision FROM revisions WHERE revision = substr(?1, 2) + 0 AND token = ?1",
        TEXT(row->revision));
}

bool csv_take_once(struct record *record, int64_t revision, const char *id, const char *field,
                   const char *value)
{
    sql_run(&record->sql, "INSERT OR IGNORE INTO carried VALUES (?, ?)", TEXT(id), TEXT(field));
    return sql_run(&record->sql,
                   "INSERT INTO taken VALUES (?1, ?2, ?3, ?4) "
                   "ON CONFLICT DO UPDATE SET value = ?4 WHERE value <> ?4",
                   NUMBER(revision), TEXT(id), TEXT(field), TEXT(value));
}

/* A spreadsheet turns the name 007 into 7. */
static bool is_same_name(const char *typed, const char *shown)
{
    double a, b;
    char *as_read = score_cell_as_read(shown), *as_typed = score_cell_as_read(typed);
    bool same = strcmp(as_typed, as_read) == 0 ||
                (text_to_decimal(typed, &a) && text_to_decimal(shown, &b) && a == b);
    free(as_read);
    free(as_typed);
    return same;
}

struct differences {
    bool name, points, mode;
    char *old_notes; /* NULL if no writing has shown the row */
};

/* With no revision to go by, a value is an edit only if no writing has ever shown it. */
static struct differences compare(struct record *record, const struct score_row *row,
                                  const struct score *round, int64_t revision)
{
    const struct score *typed = &row->score;
    struct differences found = {.name = strcmp(typed->name, UNNAMED) != 0 || revision,
                                .points = true,
                                .mode = row->has_mode};
    sqlite3_stmt *shown =
        sql_query(&record->sql,
                  "SELECT name, points, mode, notes FROM listed WHERE key = ?1 AND (?2 = 0 OR ?2 "
                  ">= since AND ?2 < until) "
                  "UNION ALL SELECT name, points, mode, NULL FROM rounds WHERE key = ?1 AND ?2 = 0",
                  NUMBER(round->key), NUMBER(revision));
    bool any = false;
    while (sql_next(&record->sql, shown)) {
        any = true;
        found.name &= !is_same_name(typed->name, sql_text(shown, 0));
        found.points &= typed->points != sql_integer(shown, 1);
        found.mode &= typed->mode != sql_integer(shown, 2);
        if (revision && !found.old_notes)
            found.old_notes = must_have(strdup(sql_text(shown, 3)));
    }
    return any ? found : (struct differences){0};
}

static const char *note_in(const cJSON *notes, const char *heading)
{
    const char *note = cJSON_GetStringValue(cJSON_GetObjectItem(notes, heading));
    return note ? note : "";
}

/* Each of the operator's own cells is an edit of its own. */
static void take_notes(struct record *record, const char *id, const char *typed_text,
                       const char *old_text, int64_t revision)
{
    cJSON *typed = cJSON_Parse(typed_text), *old = cJSON_Parse(old_text ? old_text : "");
    cJSON *notes = cJSON_Parse(change_value(record, id, FIELD_NOTES)), *both[] = {typed, old};
    notes = notes ? notes : must_have(cJSON_CreateObject());
    for (int i = 0; i < 2; i++) {
        for (const cJSON *each = both[i] ? both[i]->child : NULL; each; each = each->next) {
            const char *heading = each->string, *note = heading ? note_in(typed, heading) : "";
            if (!heading || strcmp(note, note_in(old, heading)) == 0 ||
                !csv_take_once(record, revision, id, heading, note) ||
                strcmp(note, note_in(notes, heading)) == 0)
                continue;
            cJSON_DeleteItemFromObject(notes, heading);
            if (*note)
                cJSON_AddStringToObject(notes, heading, note);
        }
    }
    char *text = must_have(cJSON_PrintUnformatted(notes));
    edit_set(record, id, FIELD_NOTES, notes->child ? text : "");
    free(text);
    cJSON_Delete(notes);
    cJSON_Delete(old);
    cJSON_Delete(typed);
}

void csv_see(struct record *record, const char *id)
{
    sql_run(&record->sql, "INSERT OR IGNORE INTO seen SELECT key FROM rounds WHERE id = ?",
            TEXT(id));
}

struct score csv_as_typed(const struct score_row *row, struct id *id)
{
    struct score score = row->score;
    score.id = score.ticket = "";
    score.number = 0;
    *id = id_from_hash(score_hash(&score));
    return score;
}

static void take_differences(struct record *record, const char *id, const struct score *typed,
                             struct differences found, int64_t revision)
{
    char points[16], mode[16];
    snprintf(mode, sizeof mode, "%d", typed->mode);
    snprintf(points, sizeof points, "%d", typed->points);
    if (found.name && csv_take_once(record, revision, id, "name", typed->name))
        edit_set(record, id, FIELD_NAME, typed->name);
    if (found.points && csv_take_once(record, revision, id, "score", points))
        edit_set(record, id, FIELD_LOWER, points);
    if (found.mode && csv_take_once(record, revision, id, "mode", mode))
        edit_set(record, id, FIELD_MODE, mode);
}

/* A row that is pasted from REMOVED_FILE, or typed again. It can then be deleted again too. */
static void restore(struct record *record, const struct score_row *row, const char *id,
                    int64_t file_revision)
{
    bool pasted = strncmp(row->revision, REMOVED_TOKEN, strlen(REMOVED_TOKEN)) == 0;
    if (pasted ? !csv_take_once(record, 0, id, row->revision, "")
               : *row->revision || !file_revision ||
                     !csv_take_once(record, file_revision, id, TYPED, ""))
        return;
    edit_set(record, id, FIELD_REMOVED, "0");
    sql_run(&record->sql, "DELETE FROM taken WHERE revision = ? AND id = ? AND field = 'deleted'",
            NUMBER(file_revision), TEXT(id));
}

/* An earlier save of the same copy has shown that this row is a new one, with another's id. */
static bool is_known_copy(struct record *record, const struct score_row *row, int64_t revision)
{
    struct id id;
    csv_as_typed(row, &id);
    return sql_number(&record->sql,
                      "SELECT 1 FROM taken WHERE revision = ? AND id = ? AND field = '" TYPED "'",
                      NUMBER(revision), TEXT(id.text));
}

bool csv_take_row(struct record *record, const struct score_row *row, int64_t file_revision,
                  bool edited)
{
    const struct score *typed = &row->score;
    struct id id = csv_round_of(record, row);
    struct score round;
    if (!rounds_find(record, *typed->id ? typed->id : id.text, &round))
        return false;
    snprintf(id.text, sizeof id.text, "%s", round.id);
    int64_t revision = csv_revision_of(record, row);
    struct differences found = compare(record, row, &round, revision);
    /* A typed row with no id was found by its name and score, so those are not edits. */
    bool differs = (*typed->id || typed->number) && (found.name || found.points || found.mode);
    /* Another record wrote it, or one that has since been made again, so it may be only old. */
    bool foreign = !revision && *row->revision == 'v';
    if (differs && foreign)
        log_line(LOG_WARN,
                 "%s/" TABLE_FILE ":%d: this row is from another record's file, so it "
                 "changes nothing; open the file again, and edit that",
                 record->config->directory, row->line);
    differs &= !foreign;
    bool taken = differs == edited && !(differs && is_known_copy(record, row, revision)) &&
                 (sql_run(&record->sql, "INSERT OR IGNORE INTO claimed VALUES (?, ?)",
                          NUMBER(round.key), TEXT(row->revision)) ||
                  !differs);
    if (taken) {
        csv_see(record, id.text);
        if (round.removed)
            restore(record, row, id.text, file_revision);
        if (differs)
            take_differences(record, id.text, typed, found, revision);
        if (!foreign && (*typed->notes || (found.old_notes && *found.old_notes)))
            take_notes(record, id.text, typed->notes, found.old_notes, revision);
    }
    free(found.old_notes);
    return taken;
}
