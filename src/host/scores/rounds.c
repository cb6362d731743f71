/* The one query for a table, and the few that count in one. */
#include "database.h"

#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Past this many rounds in a span, it is quicker to go down all the scores than to sort them. */
enum { MOST_TO_SORT = 3000, HANDLE_HASH_BITS = 24 };

struct score_table table_all_time(enum game_mode mode)
{
    return (struct score_table){.kind = TABLE_ALL_TIME, .mode = mode};
}

struct score_table table_of_day(const struct record *record, enum game_mode mode, long day)
{
    struct time_span span = span_of_day(record->config->rule, day);
    return (struct score_table){
        .kind = TABLE_DATED, .mode = mode, .from = span.from, .to = span.to};
}

struct score_table table_of_contest(const struct contest *contest, enum game_mode mode)
{
    const struct contest_plan *plan = &contest->plan;
    return (struct score_table){.kind = TABLE_CONTEST,
                                .mode = mode,
                                .from = plan->starts.when,
                                .to = plan->modes[mode] ? plan->ends.when : plan->starts.when,
                                .contest = contest,
                                .one_each = plan->one_each};
}

struct score_table table_of_contest_day(const struct record *record, const struct contest *contest,
                                        enum game_mode mode, long day)
{
    struct score_table table = table_of_contest(contest, mode);
    struct time_span span = span_of_day(record->config->rule, day);
    if (day > contest_days(record, contest).first)
        table.from = MAX(table.from, span.from);
    table.to = MIN(table.to, span.to);
    return table;
}

struct score_table table_of_period(const struct record *record, enum game_mode mode)
{
    struct time_span span = span_of_period(record->config->rule, record->now);
    return (struct score_table){
        .kind = TABLE_SINCE_RESET, .mode = mode, .from = span.from, .to = span.to};
}

struct score_table table_current(const struct record *record, enum game_mode mode)
{
    const struct contest *on = contest_on(record);
    return on && on->plan.modes[mode] ? table_of_contest(on, mode) : table_of_period(record, mode);
}

struct score_table table_around(const struct record *record, const struct score *score)
{
    const struct contest *contest = contest_of(record, score);
    struct score_table table =
        contest ? table_of_contest(contest, score->mode)
        : score->date.precision == DATE_NONE
            ? table_all_time(score->mode)
            : table_of_day(record, score->mode, day_of(record->config->rule, score->date.when));
    table.one_each = false;
    return table;
}

struct table_reset rounds_last_reset(struct record *record, enum game_mode mode)
{
    char *rest;
    time_t when = strtoll(change_value(record, game_mode_name(mode), FIELD_RESET), &rest, 10);
    return (struct table_reset){.when = when, .last_number = strtoll(rest, NULL, 10)};
}

int rounds_last_number(struct record *record)
{
    int64_t highest = sql_number(&record->sql, "SELECT max(number) FROM rounds");
    int64_t counted = note_number(record, "last round");
    return (int)MIN(MAX(highest, counted), ROUND_LIMIT - 1);
}

int64_t rounds_last_tie(struct record *record)
{
    int64_t tie = sql_number(&record->sql, "SELECT tie FROM rounds ORDER BY number DESC LIMIT 1");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        time_t reset = rounds_last_reset(record, mode).when;
        tie = MAX(tie, reset);
    }
    return tie;
}

#define LIVE "removed = 0 AND mode = ?1"
#define DATED LIVE " AND date >= ?2 AND date < ?3"
#define BEGUN LIVE " AND began >= ?2 AND began < ?3"

/* Each is the index to use, the condition, and the order of equal scores. */
static const char *const clauses[][3] = {
    [TABLE_ALL_TIME] = {"by_points", LIVE, "tie"},
    [TABLE_LISTED] = {NULL, LIVE " AND key IN (SELECT * FROM chosen UNION SELECT * FROM seen)",
                      "tie"},
    [TABLE_DATED] = {"by_date", DATED, "tie"},
    [TABLE_SINCE_RESET] = {"by_date", DATED " AND (?4 = 0 OR (max(date, tie), number) > (?4, ?5))",
                           "tie"},
    [TABLE_CONTEST] = {"by_beginning", BEGUN " AND (?6 = '' OR stamp = ?6 COLLATE NOCASE)",
                       "iif(?6 = '', began, tie)"},
};

/* Runs `before` FROM the table's rounds `after`, in which ?7 is `extra`. */
static sqlite3_stmt *query(struct record *record, const char *before, struct score_table table,
                           const char *index, const char *after, int64_t extra)
{
    char text[1024];
    struct table_reset reset = {0};
    if (table.kind == TABLE_SINCE_RESET)
        reset = rounds_last_reset(record, table.mode);
    snprintf(text, sizeof text, "%s FROM rounds %s%s WHERE %s %s", before,
             index ? "INDEXED BY " : "NOT INDEXED", index ? index : "", clauses[table.kind][1],
             after);
    return sql_query(&record->sql, text, NUMBER(table.mode), NUMBER(table.from), NUMBER(table.to),
                     NUMBER(reset.when), NUMBER(reset.last_number),
                     TEXT(table.contest ? table.contest->stamp : ""), NUMBER(extra));
}

static int count(struct record *record, const char *before, struct score_table table,
                 const char *after, int64_t extra)
{
    sqlite3_stmt *row = query(record, before, table, clauses[table.kind][0], after, extra);
    return sql_next(&record->sql, row) ? (int)sql_integer(row, 0) : 0;
}

static sqlite3_stmt *query_best(struct record *record, const char *select, struct score_table table,
                                int limit)
{
    char order[128];
    bool large = table.kind > TABLE_LISTED &&
                 count(record, "SELECT 1", table, "LIMIT 1 OFFSET ?7", MOST_TO_SORT);
    snprintf(order, sizeof order, "ORDER BY points DESC, %s, number, id LIMIT ?7",
             clauses[table.kind][2]);
    return query(record, select, table, large ? "by_points" : clauses[table.kind][0], order, limit);
}

struct round_cursor rounds_of(struct record *record, sqlite3_stmt *rows)
{
    return (struct round_cursor){.record = record, .rows = rows, .limit = INT_MAX};
}

struct round_cursor rounds_best(struct record *record, struct score_table table, int limit)
{
    if (table.one_each)
        sql_run(&record->sql, "DELETE FROM names");
    return (struct round_cursor){.record = record,
                                 .rows = query_best(record, "SELECT " SCORE_COLUMNS, table,
                                                    table.one_each ? INT_MAX : limit),
                                 .limit = limit,
                                 .one_each = table.one_each};
}

void rounds_collect(struct record *record, struct score_table table, int limit)
{
    sql_next(&record->sql,
             query_best(record, "INSERT OR IGNORE INTO kept SELECT key", table, limit));
}

struct round_cursor rounds_with_ticket(struct record *record, const char *ticket)
{
    return rounds_of(record, sql_query(&record->sql,
                                       "SELECT " SCORE_COLUMNS " FROM rounds INDEXED BY by_ticket "
                                       "WHERE ticket = ? AND removed = 0 "
                                       "ORDER BY mode, points DESC, tie",
                                       TEXT(ticket)));
}

/* SQLite merges the modes' parts of the index, and so has nothing to sort. */
struct round_cursor rounds_latest(struct record *record)
{
#define OF_MODE(NAME, name, title) " UNION ALL " ONE_MODE "?"
#define ONE_MODE                                                                                   \
    "SELECT " SCORE_COLUMNS " FROM rounds INDEXED BY by_date WHERE removed = 0 AND mode = "
#define MODE_NUMBER(NAME, name, title) NUMBER(MODE_##NAME),
    const char *text = GAME_MODES(OF_MODE) " ORDER BY date DESC";
    return rounds_of(record, sql_query_list(&record->sql, text + strlen(" UNION ALL "),
                                            (struct sql_value[]){GAME_MODES(MODE_NUMBER){0}}));
}

static struct score score_in(sqlite3_stmt *row)
{
    return (struct score){
        .key = sql_integer(row, 0),
        .id = sql_text(row, 1),
        .name = sql_text(row, 2),
        .input = sql_text(row, 3),
        .cabinet = sql_text(row, 4),
        .ticket = sql_text(row, 5),
        .stamp = sql_text(row, 6),
        .notes = sql_text(row, 7),
        .mode = (uint64_t)sql_integer(row, 8) % MODE_COUNT,
        .points = (int)sql_integer(row, 9),
        .catches = (int)sql_integer(row, 10),
        .number = (int)sql_integer(row, 11),
        .seconds = sqlite3_column_double(row, 12),
        .date = {.when = sql_integer(row, 13),
                 .utc_offset = (int)sql_integer(row, 14),
                 .precision = (int)sql_integer(row, 15)},
        .began = sql_integer(row, 16),
        .removed = sql_integer(row, 17),
        .played_mode = (uint64_t)sql_integer(row, 18) % MODE_COUNT,
        .played_points = (int)sql_integer(row, 19),
        .typed = sql_integer(row, 20) == ORIGIN_TYPED,
    };
}

bool rounds_next(struct round_cursor *cursor)
{
    struct sql *sql = &cursor->record->sql;
    while (cursor->rank < cursor->limit && sql_next(sql, cursor->rows)) {
        cursor->score = score_in(cursor->rows);
        const char *name = cursor->score.name;
        if (!cursor->one_each || strcmp(name, UNNAMED) == 0 ||
            sql_run(sql, "INSERT OR IGNORE INTO names VALUES (?)",
                    NUMBER(text_hash_any_case(name))))
            return ++cursor->rank;
    }
    return false;
}

bool rounds_find(struct record *record, const char *id, struct score *score)
{
    sqlite3_stmt *row =
        sql_row(&record->sql, "SELECT " SCORE_COLUMNS " FROM rounds WHERE id = ?", TEXT(id));
    if (row)
        *score = score_in(row);
    return row;
}

uint64_t score_handle(const struct score *score)
{
    uint64_t hash =
        hash_text(hash_text(hash_number(HASH_START, score->points), score->name), score->id);
    return (uint64_t)score->key << HANDLE_HASH_BITS | hash >> (64 - HANDLE_HASH_BITS);
}

struct id rounds_id_of(struct record *record, uint64_t handle)
{
    struct id id = {""};
    sqlite3_stmt *row = sql_row(&record->sql, "SELECT " SCORE_COLUMNS " FROM rounds WHERE key = ?",
                                NUMBER(handle >> HANDLE_HASH_BITS));
    struct score score = row ? score_in(row) : (struct score){0};
    if (row && !score.removed && score_handle(&score) == handle)
        snprintf(id.text, sizeof id.text, "%s", score.id);
    return id;
}

int rounds_count(struct record *record, struct score_table table)
{
    return count(record, "SELECT count(*)", table, "", 0);
}

int rounds_place(struct record *record, struct score_table table, const struct score *score)
{
    char ahead[256];
    const char *tie = clauses[table.kind][2];
    snprintf(
        ahead, sizeof ahead,
        "AND points >= (SELECT points FROM rounds WHERE key = ?7) AND (-points, %s, number, id)"
        " < (SELECT -points, %s, number, id FROM rounds WHERE key = ?7)",
        tie, tie);
    return count(record, "SELECT count(*)", table, ahead, score->key) + 1;
}

void rounds_histogram(struct record *record, struct score_table table,
                      struct score_histogram *histogram)
{
    sqlite3_stmt *rows = query(record, "SELECT points", table, clauses[table.kind][0], "", 0);
    while (sql_next(&record->sql, rows))
        histogram_add(histogram, (int)CLAMP(sql_integer(rows, 0), 0, SCORE_LIMIT));
}
