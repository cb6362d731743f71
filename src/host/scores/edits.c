#include <catchcourt/scores/edits.h>

#include "database.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { UNDO_STEPS = 100 };

bool score_name_is_fit(const char *name)
{
    char shown[NAME_BYTES];
    text_printable(shown, sizeof shown, name, NAME_LETTERS);
    return *name && !strstr(name, NO_BREAK_SPACE) && strcmp(text_trim(shown), name) == 0;
}

bool score_name_is(const struct score *score, const char *name)
{
    return text_hash_any_case(score->name) == text_hash_any_case(name);
}

/* The step is stored with its first edit, so that one that changes nothing is not there to undo. */
void edit_begin_step(struct record *record, const char *description)
{
    record->step = 0;
    text_printable(record->step_description, sizeof record->step_description, description, INT_MAX);
}

static void remember(struct record *record, const char *target, enum field field,
                     const char *before, const char *after)
{
    struct sql *sql = &record->sql;
    if (!record->step_description[0])
        return;
    if (!record->step) {
        record->step = sql_number(sql, "INSERT INTO undo_steps VALUES (NULL, ?) RETURNING step",
                                  TEXT(record->step_description));
        sql_run(sql, "DELETE FROM undo_steps WHERE step <= ?", NUMBER(record->step - UNDO_STEPS));
        sql_run(sql, "DELETE FROM undo WHERE step <= ?", NUMBER(record->step - UNDO_STEPS));
    }
    sql_run(sql, "INSERT INTO undo VALUES (?, ?, ?, ?, ?)", NUMBER(record->step), TEXT(target),
            NUMBER(field), TEXT(before), TEXT(after));
}

void edit_note_new_round(struct record *record, const char *id)
{
    remember(record, id, FIELD_REMOVED, "1", "0");
}

void edit_set(struct record *record, const char *target, enum field field, const char *value)
{
    const char *before = change_value(record, target, field);
    if (strcmp(before, value) == 0)
        return;
    remember(record, target, field, before, value);
    if (field == FIELD_LOWER &&
        sql_number(&record->sql, "SELECT ?2 + 0 > played_points FROM rounds WHERE id = ?1",
                   TEXT(target), TEXT(value)))
        field = FIELD_RAISE;
    change_add_edit(record, target, field, change_next_version(record, target), value, record->now);
}

void edit_set_number(struct record *record, const char *target, enum field field, int64_t value)
{
    char text[32];
    snprintf(text, sizeof text, "%" PRId64, value);
    edit_set(record, target, field, text);
}

static void edit_one(struct record *record, uint64_t handle, const char *name)
{
    struct id id = rounds_id_of(record, handle);
    struct score score;
    struct error description;
    if (!rounds_find(record, id.text, &score)) {
        record_fail(record, "that row has just been changed or removed; list the scores again");
        return;
    }
    error_set(&description, "the %s of %.64s, %d in %s%s%s", name ? "renaming" : "removal",
              score.name, score.points, game_mode_name(score.mode), name ? ", to " : "",
              name ? name : "");
    edit_begin_step(record, description.text);
    edit_set(record, id.text, name ? FIELD_NAME : FIELD_REMOVED, name ? name : "1");
}

void edit_remove(struct record *record, uint64_t handle)
{
    edit_one(record, handle, NULL);
}

void edit_rename(struct record *record, uint64_t handle, const char *name)
{
    edit_one(record, handle, name);
}

/* The best go last, because REMOVED_FILE has the latest removals. */
static void edit_all(struct record *record, const struct score_table *tables, int count,
                     const char *name, enum field field, const char *value)
{
    sql_run(&record->sql, "DELETE FROM kept");
    for (int i = 0; i < count; i++)
        rounds_collect(record, tables[i], INT_MAX);
    sqlite3_stmt *rows = sql_query(
        &record->sql, "SELECT id, name FROM rounds NOT INDEXED WHERE key IN kept ORDER BY points");
    while (sql_next(&record->sql, rows)) {
        if (!name || text_hash_any_case(sql_text(rows, 1)) == text_hash_any_case(name))
            edit_set(record, sql_text(rows, 0), field, value);
    }
}

void edit_remove_all(struct record *record, const struct score_table *tables, int count,
                     const char *name)
{
    struct error description;
    error_set(&description, "the %s%.64s",
              name ? "removal of every round of " : "reset of the scores", name ? name : "");
    edit_begin_step(record, description.text);
    edit_all(record, tables, count, name, FIELD_REMOVED, "1");
}

void edit_rename_all(struct record *record, const char *name, const char *new_name)
{
    struct error description;
    struct score_table tables[MODE_COUNT];
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        tables[mode] = table_all_time(mode);
    error_set(&description, "the renaming of every round of %.64s, to %s", name, new_name);
    edit_begin_step(record, description.text);
    edit_all(record, tables, MODE_COUNT, name, FIELD_NAME, new_name);
}

#define BLOCKED_NAMES                                                                              \
    "FROM edits WHERE target > 'name ' AND target < 'name!' AND field = 'blocked' AND value != ''"

void edit_block(struct record *record, const char *name, bool blocked)
{
    struct error description;
    char target[32];
    snprintf(target, sizeof target, "name %016" PRIx64, text_hash_any_case(name));
    if (blocked && sql_number(&record->sql, "SELECT count(*) " BLOCKED_NAMES) >= BLOCKED_LIMIT)
        record_fail(record, "%d names are blocked already; allow one again first", BLOCKED_LIMIT);
    error_set(&description, "the %s of the name %.64s", blocked ? "blocking" : "allowing", name);
    edit_begin_step(record, description.text);
    edit_set(record, target, FIELD_BLOCKED, blocked ? name : "");
}

int edit_list_blocked(struct record *record, char names[BLOCKED_LIMIT][NAME_BYTES])
{
    sqlite3_stmt *rows =
        sql_query(&record->sql, "SELECT value " BLOCKED_NAMES " ORDER BY version DESC");
    int count = 0;
    while (count < BLOCKED_LIMIT && sql_next(&record->sql, rows))
        text_printable(names[count++], NAME_BYTES, sql_text(rows, 0), NAME_LETTERS);
    return count;
}

void edit_reset_current(struct record *record, const bool modes[MODE_COUNT])
{
    const struct contest *on = contest_on(record);
    char reset[64];
    int64_t tie = rounds_last_tie(record);
    snprintf(reset, sizeof reset, "%" PRId64 " %d", MAX((int64_t)record->now, tie),
             rounds_last_number(record));
    edit_begin_step(record, "the emptying of the current table");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (modes[mode] && on && on->plan.modes[mode])
            record_fail(record, "the current table is that of \"%s\"; end that contest first",
                        on->label);
        if (modes[mode] && game_mode_has_tables(mode))
            edit_set(record, game_mode_name(mode), FIELD_RESET, reset);
    }
}

struct last_edit edit_last(struct record *record)
{
    sqlite3_stmt *row = sql_row(
        &record->sql, "SELECT step, description FROM undo_steps ORDER BY step DESC LIMIT 1");
    struct last_edit last = {.number = sql_integer(row, 0)};
    snprintf(last.description, sizeof last.description, "%s", sql_text(row, 1));
    return last;
}

void edit_undo(struct record *record, int64_t number)
{
    struct sql *sql = &record->sql;
    if (edit_last(record).number != number)
        record_fail(record, "there has just been another edit; run this again");
    edit_begin_step(record, "");
    sqlite3_stmt *rows = sql_query(
        sql, "SELECT target, field, before, after FROM undo WHERE step = ? ORDER BY rowid DESC",
        NUMBER(number));
    while (sql_next(sql, rows)) {
        enum field field = (uint64_t)sql_integer(rows, 1) % FIELD_COUNT;
        if (strcmp(change_value(record, sql_text(rows, 0), field), sql_text(rows, 3)) == 0)
            edit_set(record, sql_text(rows, 0), field, sql_text(rows, 2));
    }
    sql_run(sql, "DELETE FROM undo WHERE step = ?", NUMBER(number));
    sql_run(sql, "DELETE FROM undo_steps WHERE step = ?", NUMBER(number));
}
