/* The record's insides. schema.sql has its tables. */
#pragma once

#include <catchcourt/peers/peers.h>
#include <catchcourt/scores/changes.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/sql/sql.h>
#include <catchcourt/tables/date_text.h>
#include <catchcourt/util/text.h>

#define DAMAGED_FILE RECORD_FILE ".damaged"

/* How far a round's details can be trusted. Of two accounts of one round, the higher stands. */
enum round_origin { ORIGIN_TYPED, ORIGIN_FILE, ORIGIN_PLAYED };

enum field {
    FIELD_NAME,
    FIELD_LOWER, /* the score, but never above what was played; edit_set raises it if need be */
    FIELD_RAISE,
    FIELD_MODE,
    FIELD_REMOVED,
    FIELD_NOTES,
    FIELD_SHIFT,    /* seconds, added to the dates */
    FIELD_RESET,    /* of a mode's current table */
    FIELD_CONTEST,  /* one key of it */
    FIELD_SETTINGS, /* which contest a [contest] section has stood for */
    FIELD_GONE,     /* of a linked cabinet: when the operator stopped waiting for it */
    FIELD_BLOCKED,  /* of a name's hash: the name, or "" once it is allowed again */
    FIELD_COUNT,
};

struct record {
    struct sql sql;
    const struct score_config *config;
    enum record_access access;
    char path[PATH_MAX]; /* of the database */
    int directory;       /* holds the writers' lock; or -1 */
    time_t now;
    int64_t clock_shift;
    struct error error, warning;

    int contest_count, stored_count;
    struct contest *stored;   /* with those that are called off, or that another stands for */
    struct contest *contests; /* earliest first */

    const char *file_name;  /* TABLE_FILE, except for a lone score file */
    struct score_file file; /* as it was at the opening */
    struct contents file_text;
    struct file_version file_version;
    bool file_is_ours; /* as it was last written; it is then parsed only if it has mistakes */
    bool file_unreadable;
    bool file_taken_in; /* by the migration */
    bool file_edited;   /* and the edits have changed the record */

    int64_t chosen_at; /* the count of changes for which temp.chosen is right, plus one */

    char step_description[256]; /* empty while edits are not to be undone */
    int64_t step;
};

/* record.c */

struct record *record_open_file(const struct score_config *config, const char *name,
                                enum record_access access, time_t now);

/* database.c */

void record_warn_unsaved(struct record *record, const char *name, int errnum);

/* Logs it, and keeps it for record_notice while `file` is in the directory. */
void record_add_notice(struct record *record, const char *file, struct error notice);

/* Small values, by name. */
int64_t note_number(struct record *record, const char *name);
const char *note_text(struct record *record, const char *name);
void note_set(struct record *record, const char *name, struct sql_value value);

/* changes.c */

void change_add_round(struct record *record, const struct score *score, enum round_origin origin,
                      int64_t tie);

/* Of two edits of a field, the higher version stands. `when` only gives it its position. */
void change_add_edit(struct record *record, const char *target, enum field field, int64_t version,
                     const char *value, time_t when);

/* A version that is above every edit of the target so far. */
int64_t change_next_version(struct record *record, const char *target);

/* What the field shows now. It is good until the next call. */
const char *change_value(struct record *record, const char *target, enum field field);

/* digests.c */

uint64_t change_hash(const char *line);

/* Lists a change, and returns its sequence; or 0 if it was there already. */
int64_t digests_add(struct record *record, const char *line, uint64_t hash, bool shared,
                    enum change_source source, time_t when, const char *maker);

/* copy.c */

/* Fills a new record from the copy, and from any damaged database. False if there is no copy. */
bool copy_read(struct record *record);
void copy_write(struct record *record);

/* Applies as many of the other's changes as it gives. */
void copy_changes(struct record *record, struct sql *other);

/* edits.c */

void edit_begin_step(struct record *record, const char *description);

/* These do nothing if the field has that value. */
void edit_set(struct record *record, const char *target, enum field field, const char *value);
void edit_set_number(struct record *record, const char *target, enum field field, int64_t value);

/* A round that has just been typed in is taken back by removing it. */
void edit_note_new_round(struct record *record, const char *id);

/* rounds.c */

#define SCORE_COLUMNS                                                                              \
    "key, id, name, input, cabinet, ticket, stamp, notes, mode, points, catches, number, "         \
    "seconds, date, utc_offset, precision, began, removed, played_mode, played_points, origin"

/* The query's columns are SCORE_COLUMNS. */
struct round_cursor rounds_of(struct record *record, sqlite3_stmt *rows);

/* Adds the keys of a table's best to temp.kept. */
void rounds_collect(struct record *record, struct score_table table, int limit);

struct table_reset {
    time_t when;
    int64_t last_number;
};
struct table_reset rounds_last_reset(struct record *record, enum game_mode mode);

/* "" unless that round is still as the score_handle has it. */
struct id rounds_id_of(struct record *record, uint64_t handle);

int rounds_last_number(struct record *record);

/* The latest `tie` so far. It never goes back, whatever the clock does. */
int64_t rounds_last_tie(struct record *record);

enum { RECENT_ROUNDS = 5000 }; /* that keep their replays */

/* leaders.c: fills temp.chosen with the rows for TABLE_FILE. */
void leaders_choose(struct record *record);

/* contest_store.c */

enum { KEY_STARTS, KEY_ENDS, KEY_SET_BY = 10, CONTEST_KEYS = 12 };
extern const char *const contest_keys[CONTEST_KEYS];

/* Of a contest that is known only from the rows of a score file. Any other outranks it. */
#define GUESSED_VERSION (-((int64_t)1 << 40))

struct contest_value {
    char text[URL_BYTES];
} contest_get(const struct contest *contest, int key);
void contest_set(struct contest *contest, int key, const char *value);

void contests_load(struct record *record);

/* Stores the keys that have changed, and loads the contests again. Pass it a copy. */
void contest_store(struct record *record, const struct contest *contest);

/* Gives the contest that stands for that one, or NULL. */
struct contest *contest_standing_for(const struct record *record, const struct contest *contest);

struct contest_label {
    char text[CONTEST_LABEL_BYTES];
} contest_dated_name(const struct contest *contest);

/* contests.c: the one that [contest] last stood for, or NULL. */
const struct contest *contest_followed(struct record *record);

/* contest_changes.c */

/* With no `same`, it is a new one. Returns it as it now is. */
struct contest contest_change(struct record *record, const struct contest *same,
                              struct contest_plan plan);

bool contest_has_begun(struct record *record, const struct contest *contest);
struct date contest_start_now(struct record *record, time_t ends);

/* contest_settings.c: takes in [contest], if it has changed. */
void contests_follow_settings(struct record *record);

/* clocks.c */

/* Of the last few rounds; with a `cabinet`, only of its own. 0 if there is none. */
time_t clocks_newest_round(struct record *record, const char *cabinet);

/* What to add to a time that this machine's clock gave, when it had that base. */
int64_t clocks_shift_for(struct record *record, int64_t base, time_t when);
void clocks_note_round(struct record *record, const char *id, time_t ended, int64_t base,
                       int64_t shift);

/* Remembers the last result that has come due, so that a restart with a slow clock cannot reopen
 * it. */
void clocks_note_end(struct record *record);

/* csv_import.c */

void csv_load(struct record *record);
void csv_import(struct record *record);

/* csv_rows.c */

#define TYPED "typed" /* the field, in `taken`, of a row that was typed in */

/* The id of the round that a row is, if the record has it; otherwise the row's own. */
struct id csv_round_of(struct record *record, const struct score_row *row);

/* 0 if this record never wrote it. */
int64_t csv_revision_of(struct record *record, const struct score_row *row);

/* Notes that copies of this revision have given the value. False if they already had. */
bool csv_take_once(struct record *record, int64_t revision, const char *id, const char *field,
                   const char *value);

/* Notes in temp.seen that the file has this round. */
void csv_see(struct record *record, const char *id);

/* A row that was made by copying another, without what it has of that one. */
struct score csv_as_typed(const struct score_row *row, struct id *id);

/*
 * Takes a row of a known round. It is called for the rows that are as they were written, and then
 * with `edited` for the rest. False if the row is not of that kind, or its round has been taken.
 */
bool csv_take_row(struct record *record, const struct score_row *row, int64_t file_revision,
                  bool edited);

/* csv_export.c */

#define REMOVED_TOKEN "removed" /* begins the revision of a row of REMOVED_FILE */
#define LATEST_REMOVED "SELECT key FROM rounds WHERE removed > 0 ORDER BY removed DESC LIMIT 5000"

bool csv_lists_any(struct record *record);

/* The first is before the commit, and returns the text for the second, or none. */
struct contents csv_prepare(struct record *record);
void csv_export(struct record *record, struct contents text);

void csv_export_removed(struct record *record);

/* old_files.c */

#define ARCHIVE_DIRECTORY "archive"
#define PREVIOUS_FILE "highscores.previous.csv"
#define WAITING_FILE "highscores.waiting.csv"
#define LAST_ROUND_FILE "last-round"
#define MOVED_DIRECTORY "before-upgrade"
#define OLD_CONTESTS_FILE "contests.csv"
#define OLD_RESETS_FILE "contest"

bool migrate_is_due(const char *directory);

/* False if the file is missing, or if the record has failed. */
bool migrate_read(struct record *record, const char *name, struct contents *text);
void migrate_skip(struct record *record, const char *name, const char *why);

/* False if some are still there. */
bool migrate_move_files(struct record *record);

/* migrate.c */
void migrate(struct record *record, bool with_table);

/* migrate_contests.c */

struct old_contests {
    int count;
    struct old_contest {
        struct contest contest;
        char stamp[CONTEST_LABEL_BYTES];
    } * all;
};

struct old_contests migrate_contests(struct record *record);

/* Makes the round's stamp and beginning those of its contest. */
void migrate_place_in_contest(const struct old_contests *contests, struct score *score);

/* After the rounds. */
void migrate_stray_stamps(struct record *record);
void migrate_resets(struct record *record);

/* replay_files.c */

/* A row may have been edited since it was played. This sets what its replay says it was. */
void replay_file_claim(const char *directory, struct score *score, bool has_own_id);

/* The first is before the commit, and says whether to do the second after it. */
bool replay_files_are_due(struct record *record);
void replay_files_prune(struct record *record);
