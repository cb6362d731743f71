/*
 * Opens and closes the record, and keeps these invariants.
 *
 * 1. The table `changes` is the truth. A change is never altered or deleted, and `rounds` and
 *    `edits` follow from the set of changes alone, not from their order.
 * 2. A writer holds flock(2) on the directory from before it reads until it closes the record,
 *    and makes one transaction. With a rollback journal, a copy made under that lock is whole.
 * 3. A round is saved once its transaction has committed. Its replay is written before that.
 * 4. COPY_DIRECTORY and TABLE_FILE are written after the commit, so they are never ahead of the
 *    database. If they fall behind, the next writer brings them up to date.
 * 5. TABLE_FILE is replaced only after its edits are in the same transaction, and never while it
 *    cannot be understood. Taking the same edits in again changes nothing.
 * 6. A reader does what a writer would, in memory, and so shows the same tables.
 * 7. A damaged database is renamed, and one from a newer release is left alone.
 */
#include "database.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/embed.h>

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define JOURNAL_FILE RECORD_FILE "-journal"

enum { SCHEMA_VERSION = 1 };

EMBED(schema, SCHEMA_FILE);

/* Returns the schema's version, which is 0 until the first commit. */
static int64_t begin(struct record *record, const char *path)
{
    bool writes = record->access == RECORD_WRITE;
    sql_close(&record->sql);
    sql_open(&record->sql, path, writes ? SQL_WRITE : SQL_PRIVATE);
    /* A table's rows lie far apart, and small pages make them cheap to read and to journal. */
    sql_script(&record->sql, "PRAGMA main.page_size = 1024;"
                             "BEGIN; CREATE TEMP TABLE chosen (key INTEGER PRIMARY KEY);"
                             "CREATE TEMP TABLE kept (key INTEGER PRIMARY KEY);"
                             "CREATE TEMP TABLE seen (key INTEGER PRIMARY KEY);"
                             "CREATE TEMP TABLE names (hash INTEGER PRIMARY KEY)");
    int64_t version = sql_number(&record->sql, "PRAGMA user_version");
    if (version > SCHEMA_VERSION)
        record_fail(record, "%s is from a newer release of catchcourt; upgrade this cabinet",
                    record->path);
    return version;
}

/* A journal that a power cut has left can only be played back by someone who may write. */
static void recover_journal(struct record *record)
{
    struct sql sql;
    int directory =
        record->directory >= 0 ? dup(record->directory) : directory_take(record->config->directory);
    if (directory < 0)
        return;
    sql_open(&sql, record->path, SQL_WRITE);
    sql_number(&sql, "PRAGMA user_version");
    sql_close(&sql);
    close(directory);
}

static int64_t begin_reading(struct record *record)
{
    const char *directory = record->config->directory;
    bool stored = record->access == RECORD_READ || record->access == RECORD_READ_STORED;
    if (!stored || file_is_missing(directory, RECORD_FILE))
        return begin(record, NULL);
    int64_t version = begin(record, record->path);
    bool interrupted = record_failed(record) && file_exists(directory, JOURNAL_FILE);
    if (interrupted) {
        sql_close(&record->sql);
        recover_journal(record);
        version = begin(record, record->path);
    }
    bool has_copy = interrupted && record_failed(record) && record->access == RECORD_READ;
    return has_copy || (!record_failed(record) && version == 0) ? begin(record, NULL) : version;
}

static int64_t begin_writing(struct record *record)
{
    const char *directory = record->config->directory;
    int errnum = record->directory < 0 ? errno : 0;
    if (!errnum && file_is_missing(directory, RECORD_FILE))
        errnum = file_replace(record->directory, RECORD_FILE, "", 0); /* for its owner and mode */
    if (!errnum)
        return begin(record, record->path);
    file_save_failed(&record->error, directory, "", errnum);
    sql_fail(&record->sql, "");
    return 0;
}

/* A new record starts from whatever is at hand: the copy, or the files of an earlier release. */
static void catch_up(struct record *record, bool is_new)
{
    bool lone = record->access == RECORD_READ_FILE;
    csv_load(record);
    bool copied = is_new && !lone && copy_read(record);
    if ((is_new && !copied) || migrate_is_due(record->config->directory))
        migrate(record, is_new && !copied);
    contests_load(record);
    csv_import(record);
    contests_follow_settings(record);
}

struct record *record_open_file(const struct score_config *config, const char *name,
                                enum record_access access, time_t now)
{
    char real[PATH_MAX];
    struct record *record = must_have(malloc(sizeof *record));
    *record = (struct record){.config = config, .access = access, .file_name = name};
    bool locks = access == RECORD_WRITE ||
                 (access == RECORD_READ_STORED && file_exists(config->directory, RECORD_FILE));
    record->directory = locks ? directory_take(config->directory) : -1;
    int errnum = errno;
    /* SQLite is told to follow no link, so that the service cannot lead root astray. */
    snprintf(record->path, PATH_MAX, "%s/" RECORD_FILE,
             realpath(config->directory, real) ? real : config->directory);
    errno = errnum;
    bool is_new = (access == RECORD_WRITE ? begin_writing(record) : begin_reading(record)) == 0;
    if (is_new) {
        char *script = must_have(strndup((const char *)schema_start, schema_end - schema_start));
        sql_script(&record->sql, script);
        sql_script(&record->sql, "PRAGMA user_version = 1");
        free(script);
    }
    record->clock_shift = clocks_shift_for(record, clock_base(), now);
    record->now = now + record->clock_shift;
    if (access == RECORD_READ_STORED || access == RECORD_BLANK)
        contests_load(record);
    else if (!record_failed(record))
        catch_up(record, is_new);
    return record;
}

struct record *record_open(const struct score_config *config, enum record_access access, time_t now)
{
    return record_open_file(config, TABLE_FILE, access, now);
}

bool record_exists(const struct score_config *config)
{
    const char *directory = config->directory;
    return file_exists(directory, RECORD_FILE) || file_exists(directory, COPY_DIRECTORY) ||
           file_exists(directory, TABLE_FILE) || migrate_is_due(directory) ||
           config->contest.ends.precision != DATE_NONE;
}

bool record_commit(struct record *record)
{
    assert(record->access == RECORD_WRITE);
    contests_load(record);
    clocks_note_end(record);
    struct contents table = csv_prepare(record);
    bool prunes = replay_files_are_due(record);
    sql_script(&record->sql, "COMMIT; BEGIN");
    bool committed = !record_failed(record);
    if (committed) {
        copy_write(record);
        if (migrate_move_files(record))
            csv_export(record, table);
        if (prunes)
            replay_files_prune(record);
    }
    free(table.bytes);
    return committed;
}

/* SQLite also calls one failed read damage, so it is looked at again before it is believed. */
static void set_aside(struct record *record)
{
    struct sql sql;
    sql_open(&sql, record->path, SQL_WRITE);
    sqlite3_stmt *verdict = sql_row(&sql, "PRAGMA integrity_check(1)");
    bool damaged = sql_is_damaged(&sql) || (verdict && strcmp(sql_text(verdict, 0), "ok") != 0);
    sql_close(&sql);
    if (damaged)
        renameat(record->directory, RECORD_FILE, record->directory,
                 file_unused_name(record->config->directory, DAMAGED_FILE).text);
}

void record_abandon(struct record *record, struct error *error)
{
    bool good = !record_failed(record), writes = record->access == RECORD_WRITE;
    sql_close(&record->sql);
    if (record->error.text[0])
        *error = record->error;
    else if (record_is_damaged(record))
        error_set(error,
                  "%s is damaged; when the game next starts, it sets that aside and makes it "
                  "again from %s/" COPY_DIRECTORY,
                  record->path, record->config->directory);
    else if (writes && record->sql.code == SQLITE_READONLY)
        file_save_failed(error, record->config->directory, RECORD_FILE,
                         access(record->path, W_OK) ? errno : EACCES);
    else if (!good)
        error_set(error, "cannot %s %s: %s", writes ? "save" : "read", record->path,
                  record->sql.cause.text);
    if (writes && record_is_damaged(record))
        set_aside(record);
    if (record->directory >= 0)
        close(record->directory);
    score_file_finish(&record->file);
    free(record->file_text.bytes);
    free(record->contests);
    free(record->stored);
    free(record);
}

bool record_close(struct record *record, struct error *error)
{
    bool good = !record_failed(record);
    record_abandon(record, error);
    return good;
}

bool record_commit_and_close(struct record *record, struct error *error)
{
    bool committed = record_commit(record);
    if (committed && record->warning.text[0])
        log_line(LOG_WARN, "%s", record->warning.text);
    struct error later;
    record_abandon(record, committed ? &later : error);
    return committed;
}
