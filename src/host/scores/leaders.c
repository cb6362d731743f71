/* Which rounds are the best of something: they are listed, and they keep their replays. */
#include "database.h"

#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <string.h>

enum { LISTED_PERIODS = 7, LISTED_CONTESTS = 10, CACHED_LISTS = 2000 };

/* TABLE_FILE is written whole for every score and name, so on a stick its size is wear. */
enum { MOST_LISTED = 1000 };

/* `into` is temp.chosen, which is filled at every save and so uses the cache, or temp.kept. */
static void collect_table(struct record *record, const char *into, struct score_table table,
                          int limit)
{
    struct sql *sql = &record->sql;
    if (!game_mode_has_tables(table.mode))
        return;
    if (strcmp(into, "kept") == 0) {
        rounds_collect(record, table, limit);
        return;
    }
    if (sql_number(sql, "SELECT count(*) FROM chosen") + limit > MOST_LISTED)
        return;
    struct table_reset reset = table.kind == TABLE_SINCE_RESET
                                   ? rounds_last_reset(record, table.mode)
                                   : (struct table_reset){0};
    const int64_t facts[] = {table.kind, table.mode, table.from,       table.to,
                             limit,      reset.when, reset.last_number};
    uint64_t spec = hash_text(HASH_START, table.contest ? table.contest->stamp : "");
    for (int i = 0; i < COUNT(facts); i++)
        spec = hash_number(spec, facts[i]);
    if (!sql_number(sql, "SELECT 1 FROM lists WHERE spec = ?", NUMBER(spec))) {
        sql_run(sql, "DELETE FROM kept");
        rounds_collect(record, table, limit);
        sql_run(sql, "DELETE FROM lists WHERE rowid <= (SELECT max(rowid) FROM lists) - ?",
                NUMBER(CACHED_LISTS));
        sql_run(sql,
                "INSERT INTO lists SELECT ?, ?, ?, ?, iif(count(*) < ?, 0, min(points)), "
                "json_group_array(key) FROM rounds WHERE key IN kept",
                NUMBER(spec), NUMBER(table.mode), NUMBER(table.from), NUMBER(table.to),
                NUMBER(limit));
    }
    sql_run(sql,
            "INSERT OR IGNORE INTO chosen SELECT value FROM lists, json_each(keys) WHERE spec = ?",
            NUMBER(spec));
}

/* The last periods in which someone played. */
static void collect_periods(struct record *record, const char *into)
{
    struct time_span span = {.from = INT64_MAX};
    for (int periods = 0; periods < LISTED_PERIODS; periods++) {
        time_t latest = 0;
        for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
            time_t date = sql_number(
                &record->sql,
                "SELECT max(date) FROM rounds WHERE removed = 0 AND mode = ? AND date < ?",
                NUMBER(mode), NUMBER(span.from));
            latest = date > latest ? date : latest;
        }
        if (!latest)
            return;
        span = span_of_period(record->config->rule, latest);
        for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
            collect_table(record, into,
                          (struct score_table){
                              .kind = TABLE_DATED, .mode = mode, .from = span.from, .to = span.to},
                          TABLE_ROWS);
    }
}

static void collect_contest(struct record *record, const char *into, const struct contest *contest,
                            int limit)
{
    char insert[64];
    snprintf(insert, sizeof insert, "INSERT OR IGNORE INTO %s VALUES (?)", into);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        struct score_table table = table_of_contest(contest, mode);
        collect_table(record, into, table, limit);
        if (!table.one_each)
            continue;
        for (struct round_cursor best = rounds_best(record, table, TABLE_ROWS); rounds_next(&best);)
            sql_run(&record->sql, insert, NUMBER(best.score.key));
    }
    struct day_range days = contest_days(record, contest);
    for (long day = days.last; day >= days.first; day--) {
        for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
            collect_table(record, into, table_of_contest_day(record, contest, mode, day),
                          TABLE_ROWS);
    }
}

/* The tables that matter most come first. Earlier contests have their whole best only if `all`. */
static void collect(struct record *record, const char *into, bool all)
{
    const struct contest *latest = contest_latest(record);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        collect_table(record, into, table_all_time(mode), KEPT_BEST);
        collect_table(record, into, table_current(record, mode), KEPT_BEST);
    }
    if (latest)
        collect_contest(record, into, latest, TABLE_ROWS);
    collect_periods(record, into);
    for (enum game_mode mode = 0; latest && mode < MODE_COUNT; mode++)
        collect_table(record, into, table_of_contest(latest, mode), KEPT_BEST);
    int earlier = latest ? (int)(latest - record->contests) : 0;
    for (int back = 1; back <= (all ? earlier : MIN(earlier, LISTED_CONTESTS)); back++)
        collect_contest(record, into, latest - back, all ? KEPT_BEST : TABLE_ROWS);
}

void leaders_choose(struct record *record)
{
    int64_t state = changes_last(record) + 1;
    if (record->chosen_at == state)
        return;
    record->chosen_at = state;
    sql_run(&record->sql, "DELETE FROM chosen");
    collect(record, "chosen", false);
    sql_run(
        &record->sql,
        "INSERT OR IGNORE INTO chosen SELECT key FROM rounds WHERE origin = 0 AND +removed = 0");
}

struct score_table table_listed(struct record *record, enum game_mode mode)
{
    leaders_choose(record);
    return (struct score_table){.kind = TABLE_LISTED, .mode = mode};
}

bool round_is_leading(struct record *record, const struct score *score)
{
    leaders_choose(record);
    return sql_number(&record->sql, "SELECT 1 FROM chosen WHERE key = ?", NUMBER(score->key));
}

struct round_cursor rounds_to_prove(struct record *record, bool recent)
{
    sql_run(&record->sql, "DELETE FROM kept");
    collect(record, "kept", true);
    sql_run(&record->sql,
            "INSERT OR IGNORE INTO kept SELECT key FROM rounds ORDER BY key DESC LIMIT ?",
            NUMBER(recent ? RECENT_ROUNDS : 0));
    return rounds_of(record, sql_query(&record->sql, "SELECT " SCORE_COLUMNS " FROM rounds "
                                                     "WHERE key IN kept AND +removed = 0"));
}

void rounds_best_of_day(struct record *record, long day, int *best, char holder[NAME_BYTES])
{
    struct time_span span = span_of_day(record->config->rule, day);
    sqlite3_stmt *row = sql_row(
        &record->sql,
        "SELECT name, points FROM rounds INDEXED BY by_date WHERE removed = 0 AND origin > 0 "
        "AND mode IN (WITH modes(n) AS (VALUES (0) UNION SELECT n + 1 FROM modes WHERE n < ?3) "
        "SELECT n FROM modes) AND date >= ?1 AND date < ?2 ORDER BY points DESC, tie, number LIMIT "
        "1",
        NUMBER(span.from), NUMBER(span.to), NUMBER(MODE_COUNT));
    int points = (int)sql_integer(row, 1);
    if (points < *best &&
        !sql_number(&record->sql,
                    "SELECT 1 FROM edits CROSS JOIN rounds ON id = target "
                    "WHERE field <> 'name' AND played_points = ? AND date >= ? AND date < ?",
                    NUMBER(*best), NUMBER(span.from), NUMBER(span.to)))
        return;
    *best = points;
    text_printable(holder, NAME_BYTES, sql_text(row, 0), NAME_LETTERS);
}
