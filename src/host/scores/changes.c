/* Writes changes as lines, and applies them. Only this file writes `rounds` and `edits`. */
#include "database.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>

#define ROUND "round"
#define ROUND_SHAPE                                                                                \
    "sns"                                                                                          \
    "nsnnnnnnnnsnsss" /* s is a string, and n a number */
#define EDIT_SHAPE                                                                                 \
    "sns"                                                                                          \
    "ns"
#define LARGEST_NUMBER 9e15 /* that JSON holds exactly */

enum { LINE_KIND, LINE_WHEN, LINE_TARGET, LINE_VERSION, LINE_VALUE };
enum {
    LINE_ORIGIN = LINE_TARGET + 1,
    LINE_NAME,
    LINE_MODE,
    LINE_POINTS,
    LINE_CATCHES,
    LINE_SECONDS,
    LINE_UTC_OFFSET,
    LINE_PRECISION,
    LINE_BEGAN,
    LINE_TIE,
    LINE_INPUT,
    LINE_NUMBER,
    LINE_CABINET,
    LINE_TICKET,
    LINE_STAMP,
    LINE_CELLS,
};

/* A longer line would swell every cabinet's files, and so stays at home. */
enum { LONGEST_SHARED_LINE = 4096 };

#define SET(assignments) "UPDATE rounds SET " assignments " WHERE id = ?1"
#define GET(column) "SELECT " column " FROM rounds WHERE id = ?1"
#define GET_EDIT "SELECT value FROM edits WHERE target = ?1 AND field = ?2"
#define SET_POINTS                                                                                 \
    SET("points = (SELECT iif(field = 'raise', value + 0, min(value + 0, played_points)) "         \
        "FROM edits WHERE target = ?1 AND field IN ('lower', 'raise') ORDER BY version DESC, "     \
        "field)")

/* `show` puts the edit that stands into its round. It gets the id, the value and the sequence. */
static const struct {
    const char *name;
    bool shared;
    int low, high; /* of a number; a text has neither */
    const char *show, *get;
} fields[FIELD_COUNT] = {
    [FIELD_NAME] = {"name", true, 0, 0, SET("name = ?2"), GET("name")},
    [FIELD_LOWER] = {"lower", true, 0, SCORE_LIMIT, SET_POINTS, GET("points")},
    [FIELD_RAISE] = {"raise", false, 0, SCORE_LIMIT, SET_POINTS, GET("points")},
    [FIELD_MODE] = {"mode", false, 0, MODE_COUNT - 1, SET("mode = ?2 + 0"), GET("mode")},
    [FIELD_REMOVED] = {"removed", true, 0, 1, SET("removed = iif(?2 + 0, ?3, 0)"),
                       GET("removed > 0")},
    [FIELD_NOTES] = {"notes", false, 0, 0, SET("notes = ?2"), GET("notes")},
    [FIELD_SHIFT] = {"shift", true, INT_MIN, INT_MAX,
                     SET("date = date - shift + ?2, began = began - shift + ?2, shift = ?2 + 0"),
                     GET("shift")},
    [FIELD_RESET] = {"reset", true, 0, 0, NULL, GET_EDIT},
    [FIELD_CONTEST] = {"contest", true, 0, 0, NULL, GET_EDIT},
    [FIELD_SETTINGS] = {"settings", true, 0, 0, NULL, GET_EDIT},
    [FIELD_GONE] = {"gone", true, 0, 0, NULL, GET_EDIT},
    [FIELD_BLOCKED] = {"blocked", true, 0, 0, NULL, GET_EDIT},
};

struct line {
    int count;
    const char *texts[LINE_CELLS];
    double numbers[LINE_CELLS];
};

static bool split(struct line *line, const cJSON *array, const char *shape)
{
    *line = (struct line){0};
    for (const cJSON *cell = cJSON_IsArray(array) ? array->child : NULL; cell; cell = cell->next) {
        char wanted = shape[line->count];
        if (wanted == 's'
                ? !cJSON_IsString(cell) || !text_is_utf8(cell->valuestring)
                : !wanted || !cJSON_IsNumber(cell) || !(fabs(cell->valuedouble) < LARGEST_NUMBER))
            return false;
        line->texts[line->count] = cell->valuestring;
        line->numbers[line->count++] = cell->valuedouble;
    }
    return !shape[line->count];
}

static bool is_within(double number, double low, double high)
{
    return number >= low && number <= high && number == floor(number);
}

static bool is_a_round(const struct line *line)
{
    const double *numbers = line->numbers;
    return strcmp(line->texts[LINE_KIND], ROUND) == 0 && id_is_valid(line->texts[LINE_TARGET]) &&
           *line->texts[LINE_NAME] && is_within(numbers[LINE_ORIGIN], 0, ORIGIN_PLAYED) &&
           is_within(numbers[LINE_MODE], 0, MODE_COUNT - 1) &&
           is_within(numbers[LINE_POINTS], 0, SCORE_LIMIT) &&
           is_within(numbers[LINE_CATCHES], UNKNOWN, INT_MAX) &&
           is_within(numbers[LINE_UTC_OFFSET], -2 * DAY_SECONDS, 2 * DAY_SECONDS) &&
           is_within(numbers[LINE_PRECISION], DATE_NONE, DATE_MOMENT) &&
           is_within(numbers[LINE_NUMBER], 0, ROUND_LIMIT);
}

/* FIELD_COUNT if it is no edit. */
static enum field field_of(const char *name, const char *value)
{
    enum field field = 0;
    while (field < FIELD_COUNT && strcmp(fields[field].name, name) != 0)
        field++;
    bool fit = field < FIELD_COUNT && (field != FIELD_NAME || *value) &&
               (!fields[field].high ||
                text_to_int(value, fields[field].low, fields[field].high, &(int){0}));
    return fit ? field : FIELD_COUNT;
}

static void show_edit(struct record *record, const char *id, enum field field, const char *value,
                      int64_t sequence)
{
    if (field < FIELD_COUNT && fields[field].show &&
        sql_run(&record->sql, fields[field].show, TEXT(id), TEXT(value), NUMBER(sequence)) &&
        field == FIELD_REMOVED)
        note_set(record, "removals changed", NUMBER(true));
}

/* Rounds from files come before all that are played since, in the order that their release had. */
static int64_t tie_of(const struct line *line)
{
    const int64_t earliest = -((int64_t)1 << 60);
    if (line->numbers[LINE_ORIGIN] == ORIGIN_PLAYED)
        return (int64_t)line->numbers[LINE_TIE];
    if (line->numbers[LINE_NUMBER] == 0)
        return earliest + (int64_t)line->numbers[LINE_TIE];
    uint64_t hash = score_hash(&(struct score){.id = line->texts[LINE_TARGET]});
    return earliest + ((int64_t)line->numbers[LINE_NUMBER] << 29) + (int64_t)(hash >> 35);
}

static void apply_round(struct record *record, const struct line *line, uint64_t hash,
                        int64_t sequence)
{
    const char *const *texts = line->texts, *id = texts[LINE_TARGET];
    const double *numbers = line->numbers;
    bool dated = numbers[LINE_PRECISION] != DATE_NONE;
    if (!sql_run(
            &record->sql,
            "INSERT INTO rounds (id, origin, hash, played_mode, mode, played_points, points, name,"
            " catches, seconds, input, number, cabinet, ticket, stamp, date, utc_offset, precision,"
            " began, tie) "
            "VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16,"
            " ?17, ?18) "
            "ON CONFLICT (id) DO UPDATE SET (origin, hash, played_mode, mode, played_points, "
            "points,"
            " name, catches, seconds, input, number, cabinet, ticket, stamp, date, utc_offset,"
            " precision, began, tie, shift) = "
            "(?2, ?3, ?4, ?4, ?5, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, "
            "0)"
            " WHERE (?2, -?5, ?3) > (origin, -played_points, hash)",
            TEXT(id), NUMBER(numbers[LINE_ORIGIN]),
            /* An account with a name is better than one without. */
            NUMBER(hash >> 2 | (uint64_t)(strcmp(texts[LINE_NAME], UNNAMED) != 0) << 62),
            NUMBER(numbers[LINE_MODE]), NUMBER(numbers[LINE_POINTS]), TEXT(texts[LINE_NAME]),
            NUMBER(numbers[LINE_CATCHES]), REAL(numbers[LINE_SECONDS]), TEXT(texts[LINE_INPUT]),
            NUMBER(numbers[LINE_NUMBER]), TEXT(texts[LINE_CABINET]), TEXT(texts[LINE_TICKET]),
            TEXT(texts[LINE_STAMP]), dated ? NUMBER(numbers[LINE_WHEN]) : NO_VALUE,
            NUMBER(numbers[LINE_UTC_OFFSET]), NUMBER(numbers[LINE_PRECISION]),
            dated || *texts[LINE_STAMP] ? NUMBER(numbers[LINE_BEGAN]) : NO_VALUE,
            NUMBER(tie_of(line))))
        return;
    /* Its edits may have come first. */
    sqlite3_stmt *edits =
        sql_query(&record->sql, "SELECT field, value FROM edits WHERE target = ?", TEXT(id));
    while (sql_next(&record->sql, edits))
        show_edit(record, id, field_of(sql_text(edits, 0), sql_text(edits, 1)), sql_text(edits, 1),
                  sequence);
}

/* Files of earlier releases give no versions. In them, an operator's name replaces initials. */
#define WEIGHT(value) "iif(field = 'name', (length(" value ") > 3 OR " value " GLOB '*[^A-Z]*'), 0)"

static void apply_edit(struct record *record, const struct line *line, enum field field,
                       int64_t sequence)
{
    const char *target = line->texts[LINE_TARGET], *value = line->texts[LINE_VALUE];
    if (sql_run(&record->sql,
                "INSERT INTO edits VALUES (?1, ?2, ?3, ?4) "
                "ON CONFLICT DO UPDATE SET version = ?3, value = ?4 "
                "WHERE (?3, " WEIGHT("?4") ", ?4) > (version, " WEIGHT("value") ", value)",
                TEXT(target), TEXT(fields[field].name), NUMBER(line->numbers[LINE_VERSION]),
                TEXT(value)))
        show_edit(record, target, field, value, sequence);
}

static bool apply(struct record *record, const char *text, const cJSON *array,
                  enum change_source source)
{
    struct line line;
    enum field field = FIELD_COUNT;
    bool is_round = split(&line, array, ROUND_SHAPE) && is_a_round(&line);
    if (!is_round && split(&line, array, EDIT_SHAPE))
        field = field_of(line.texts[LINE_KIND], line.texts[LINE_VALUE]);
    if (!is_round && field == FIELD_COUNT)
        return false;
    bool shared = (is_round ? line.numbers[LINE_ORIGIN] != ORIGIN_TYPED : fields[field].shared) &&
                  strlen(text) <= LONGEST_SHARED_LINE;
    if (source == FROM_LINK && !shared)
        return false;

    uint64_t hash = change_hash(text);
    int64_t sequence =
        digests_add(record, text, hash, shared, source, (time_t)line.numbers[LINE_WHEN],
                    line.texts[is_round ? LINE_CABINET : LINE_KIND]);
    if (sequence && is_round)
        apply_round(record, &line, hash, sequence);
    else if (sequence)
        apply_edit(record, &line, field, sequence);
    return true;
}

bool change_apply(struct record *record, const char *line, enum change_source source)
{
    cJSON *array = strpbrk(line, "\r\n") ? NULL : cJSON_ParseWithOpts(line, NULL, true);
    bool good = apply(record, line, array, source);
    cJSON_Delete(array);
    return good;
}

struct id change_round_id(const char *line)
{
    struct id id = {""};
    struct line cells;
    cJSON *array = cJSON_Parse(line);
    if (split(&cells, array, ROUND_SHAPE) && is_a_round(&cells))
        snprintf(id.text, sizeof id.text, "%s", cells.texts[LINE_TARGET]);
    cJSON_Delete(array);
    return id;
}

static void add(struct record *record, const char *shape, const struct line *line)
{
    cJSON *array = must_have(cJSON_CreateArray());
    for (int i = 0; shape[i]; i++)
        cJSON_AddItemToArray(array, shape[i] == 's' ? cJSON_CreateStringReference(line->texts[i])
                                                    : cJSON_CreateNumber(line->numbers[i]));
    char *text = must_have(cJSON_PrintUnformatted(array));
    if (!apply(record, text, array, FROM_HERE))
        record_fail(record, "this cannot be recorded: %.200s", text);
    free(text);
    cJSON_Delete(array);
}

void change_add_round(struct record *record, const struct score *score, enum round_origin origin,
                      int64_t tie)
{
    add(record, ROUND_SHAPE,
        &(struct line){.texts = {[LINE_KIND] = ROUND,
                                 [LINE_TARGET] = score->id,
                                 [LINE_NAME] = score->name,
                                 [LINE_INPUT] = score->input,
                                 [LINE_CABINET] = score->cabinet,
                                 [LINE_TICKET] = score->ticket,
                                 [LINE_STAMP] = score->stamp},
                       .numbers = {[LINE_WHEN] = (double)score->date.when,
                                   [LINE_ORIGIN] = origin,
                                   [LINE_MODE] = score->mode,
                                   [LINE_POINTS] = score->points,
                                   [LINE_CATCHES] = score->catches,
                                   [LINE_SECONDS] = score->seconds,
                                   [LINE_UTC_OFFSET] = score->date.utc_offset,
                                   [LINE_PRECISION] = score->date.precision,
                                   [LINE_BEGAN] = (double)score->began,
                                   [LINE_TIE] = (double)tie,
                                   [LINE_NUMBER] = score->number}});
}

void change_add_edit(struct record *record, const char *target, enum field field, int64_t version,
                     const char *value, time_t when)
{
    add(record, EDIT_SHAPE,
        &(struct line){
            .texts =
                {[LINE_KIND] = fields[field].name, [LINE_TARGET] = target, [LINE_VALUE] = value},
            .numbers = {[LINE_WHEN] = (double)when, [LINE_VERSION] = (double)version}});
}

/* By the clock, so that of two edits on cabinets that were apart, the later one stands. */
int64_t change_next_version(struct record *record, const char *target)
{
    int64_t last =
        sql_number(&record->sql, "SELECT max(version) FROM edits WHERE target = ?", TEXT(target));
    return MAX(last + 1, MAX(record->now, 1));
}

const char *change_value(struct record *record, const char *target, enum field field)
{
    return sql_text(
        sql_row(&record->sql, fields[field].get, TEXT(target), TEXT(fields[field].name)), 0);
}
