/*
 * Takes in what the operator has changed in TABLE_FILE. A row's revision says which writing it came
 * from, and `listed` what that writing showed: only a difference from that is an edit. `taken`
 * remembers each, so that saving the same copy again undoes nothing that has been done since.
 */
#include "database.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/hash.h>

#include <errno.h>
#include <stdlib.h>

enum { MOST_DELETED = 20 };

static int load(struct record *record)
{
    const char *directory = record->config->directory;
    free(record->file_text.bytes);
    record->file_version = file_version_of(directory, record->file_name);
    struct contents *text = &record->file_text;
    int errnum = file_read_in(directory, record->file_name, SCORE_FILE_LIMIT, text);
    record->file_is_ours = !errnum && hash_bytes(HASH_START, text->bytes, text->size) ==
                                          (uint64_t)note_number(record, "file");
    return errnum;
}

void csv_load(struct record *record)
{
    const char *directory = record->config->directory;
    struct contents *text = &record->file_text;
    struct error why;
    int errnum = load(record);
    /* An editor takes no lock and writes in several steps. Half of its file would remove rows. */
    if (record->access == RECORD_WRITE && !record->file_is_ours &&
        file_await_quiet(directory, record->file_name, record->file_version))
        errnum = load(record);

    if (record->file_is_ours && !note_number(record, "mistakes"))
        return;
    if (errnum == EFBIG)
        error_set(&why, "it is over the limit of 16 MB; move rows out of it");
    else if (errnum)
        error_set(&why, "%s; it should be a file that everyone may read", file_error_text(errnum));
    bool empty = errnum == ENOENT || errnum == ENOTDIR || contents_are_zeros(*text);
    record->file_unreadable =
        !empty && (errnum || !score_file_parse(&record->file, &table_form, *text, &why));
    if (record->file_unreadable)
        error_set(&record->warning, "cannot read %s/%s: %s", directory, record->file_name,
                  why.text);
}

/* That of most rows: a few may have been pasted from another copy. */
static int64_t revision_of_file(struct record *record)
{
    int64_t leader = 0, lead = 0;
    EACH_ROW (row, &record->file) {
        int64_t revision = csv_revision_of(record, row);
        leader = revision && lead == 0 ? revision : leader;
        lead += !revision ? 0 : revision == leader ? 1 : -1;
    }
    bool has_column =
        record->file.layout.form && record->file.layout.columns[COLUMN_REVISION] != UNKNOWN;
    return leader || !has_column || csv_lists_any(record)
               ? leader
               : sql_number(&record->sql, "SELECT max(revision) FROM revisions");
}

/* A row that its replay proves was played, as when an old score file is put back. */
static void add_row(struct record *record, struct score score, const char *id, int64_t revision)
{
    score.id = id;
    score.stamp = "";
    score.played_mode = score.mode;
    score.played_points = score.points;
    struct replay_proof proof = replay_file_prove(record->config->directory, &score);
    free(proof.replay.bytes);
    change_add_round(record, &score,
                     score.number && proof.proof == PROOF_GOOD ? ORIGIN_FILE : ORIGIN_TYPED,
                     changes_last(record) + SCORE_ROW_LIMIT);
    edit_note_new_round(record, id);
    edit_set(record, id, FIELD_NOTES, score.notes);
    csv_take_once(record, revision, id, TYPED, "");
}

static void take_typed_row(struct record *record, const struct score_row *row, int64_t revision)
{
    struct score score = row->score, round;
    struct id id = score_row_id(row);
    if (*score.id && rounds_find(record, score.id, &round))
        score = csv_as_typed(row, &id);
    /* The file may have lost the columns that tell rounds apart. */
    sqlite3_stmt *same =
        *row->score.id ? NULL
                       : sql_row(&record->sql,
                                 "SELECT id FROM rounds INDEXED BY by_points "
                                 "WHERE removed = 0 AND mode = ?1 AND points = ?2 AND name = ?3 "
                                 "AND (?4 = 0 OR date / 60 = ?4 / 60) AND key NOT IN seen "
                                 "AND EXISTS (SELECT 1 FROM listed WHERE listed.key = rounds.key)",
                                 NUMBER(score.mode), NUMBER(score.points), TEXT(score.name),
                                 NUMBER(score.date.when));
    if (same)
        snprintf(id.text, sizeof id.text, "%s", sql_text(same, 0));
    else if (!rounds_find(record, id.text, &round))
        add_row(record, score, id.text, revision);
    csv_see(record, id.text);
}

/*
 * A row that is typed into an open copy never gets its id there, so mending it makes another. If a
 * row from an earlier save is gone, and a typed one has its name or its score, that is what
 * happened.
 */
static void take_mended_rows(struct record *record, int64_t revision)
{
    sqlite3_stmt *gone = sql_query(
        &record->sql,
        "WITH typed AS (SELECT key, id, name, points FROM taken JOIN rounds USING (id) "
        "WHERE revision = ?1 AND ?1 > 0 AND field = '" TYPED "' AND origin = 0 AND removed = 0) "
        "SELECT DISTINCT old.id FROM typed old JOIN typed new "
        "ON old.name = new.name OR old.points = new.points "
        "WHERE old.key NOT IN seen AND new.key IN seen AND new.id IN "
        "(SELECT target FROM undo WHERE step = ?2) ORDER BY 1",
        NUMBER(revision), NUMBER(record->step));
    while (sql_next(&record->sql, gone)) {
        edit_set(record, sql_text(gone, 0), FIELD_REMOVED, "1");
        sql_run(&record->sql, "DELETE FROM taken WHERE revision = ? AND id = ?", NUMBER(revision),
                TEXT(sql_text(gone, 0)));
    }
}

#define SHOWN                                                                                      \
    "FROM listed INDEXED BY listed_until JOIN rounds USING (key) WHERE until > ?1 AND since <= ?1"
#define DELETED                                                                                    \
    SHOWN " AND key NOT IN seen AND NOT EXISTS (SELECT 1 FROM taken "                              \
          "WHERE revision = ?1 AND taken.id = rounds.id AND field = 'deleted')"

static void take_deletions(struct record *record, int64_t file_revision)
{
    struct sql *sql = &record->sql;
    int64_t revision =
        file_revision ? file_revision : sql_number(sql, "SELECT max(revision) FROM revisions");
    int64_t shown = sql_number(sql, "SELECT count(*) " SHOWN, NUMBER(revision));
    int64_t deleted = sql_number(sql, "SELECT count(*) " DELETED, NUMBER(revision));
    if (deleted > 0 && (!file_revision || deleted > MOST_DELETED || 2 * deleted > shown)) {
        log_line(LOG_WARN,
                 "%s/" TABLE_FILE " has lost %d of its %d rows, so none is removed, and it is "
                 "written again; to empty the tables, run \"catchcourt scores reset\"",
                 record->config->directory, (int)deleted, (int)shown);
        return;
    }
    sqlite3_stmt *rows =
        sql_query(sql, "SELECT id " DELETED " ORDER BY rounds.points", NUMBER(revision));
    while (sql_next(sql, rows)) {
        csv_take_once(record, revision, sql_text(rows, 0), "deleted", "");
        edit_set(record, sql_text(rows, 0), FIELD_REMOVED, "1");
    }
}

/* A copy in which an edit was taken back is, to the byte, an old copy that has been put back. */
static void name_edits_that_stay(struct record *record, int64_t revision)
{
    sqlite3_stmt *rows =
        sql_query(&record->sql,
                  "SELECT name, points, iif(field IN ('deleted', '" TYPED "'), field, 'changed') "
                  "FROM taken JOIN rounds USING (id) WHERE revision = ?1 AND ?1 > 0 AND CASE field "
                  "WHEN 'deleted' THEN removed AND key IN seen "
                  "WHEN '" TYPED "' THEN NOT removed AND key NOT IN seen "
                  "ELSE NOT removed AND key IN seen AND (id, field) NOT IN carried "
                  "AND (field, value) IN (VALUES ('name', name), ('score', points || ''), ('mode', "
                  "mode || '')) END "
                  "LIMIT ?2",
                  NUMBER(revision), NUMBER(MOST_DELETED));
    while (sql_next(&record->sql, rows))
        log_line(
            LOG_WARN,
            "%s/" TABLE_FILE ": an earlier save %s the row of %s, %s, and that stands; to take "
            "it back, run \"catchcourt scores undo\", or open the file again and edit that",
            record->config->directory, sql_text(rows, 2), sql_text(rows, 0), sql_text(rows, 1));
}

void csv_import(struct record *record)
{
    struct score_file *file = &record->file;
    if (record->file_unreadable || record->file_taken_in || record->file_is_ours)
        return;
    bool *taken = must_have(calloc(file->count + 1, sizeof *taken));
    int64_t revision = revision_of_file(record), before = changes_last(record);
    sql_script(&record->sql,
               "CREATE TEMP TABLE claimed (key, revision, PRIMARY KEY (key, revision));"
               "CREATE TEMP TABLE carried (id, field, PRIMARY KEY (id, field))");
    edit_begin_step(record, "the edits that were saved in " TABLE_FILE);
    /* Of rows with one id, the one that is unchanged is the round, and any other is a new one. */
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < file->count; i++) {
            const struct score_row *row = &file->rows[i];
            if (!row->readable)
                csv_see(record, row->score.id);
            else if (!taken[i] && pass < 2)
                taken[i] = csv_take_row(record, row, revision, pass == 1);
            else if (!taken[i])
                take_typed_row(record, row, revision);
        }
    }
    take_mended_rows(record, revision);
    take_deletions(record, revision);
    name_edits_that_stay(record, revision);
    edit_begin_step(record, "");
    record->file_edited = changes_last(record) != before;
    free(taken);
}
