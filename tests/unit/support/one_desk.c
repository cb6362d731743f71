#include "one_desk.h"

#include "scratch.h"
#include "test.h"

#include <sqlite3.h>
#include <stdio.h>

struct desk desk;

void start_desk(void)
{
    true_time = NOON;
    scratch_start();
    desk_start(&desk, ".");
}

void plan_contest(const char *name, time_t starts, time_t ends)
{
    desk.config.contest.starts = date_at(starts);
    desk.config.contest.ends = date_at(ends);
    snprintf(desk.config.contest.name, PHRASE_BYTES, "%s", name);
    assert_true(desk_sync(&desk));
}

const char *rows_of(struct record *record, struct score_table table, int limit)
{
    static char text[1024];
    int used = 0;
    text[0] = '\0';
    for (struct round_cursor best = rounds_best(record, table, limit); rounds_next(&best);)
        used += snprintf(text + used, sizeof text - used, "%s%s %d", used ? ", " : "",
                         best.score.name, best.score.points);
    desk_close(&desk, record);
    return text;
}

const char *current_rows(void)
{
    struct record *record = desk_open(&desk, RECORD_READ);
    return rows_of(record, table_current(record, MODE_CLASSIC), TABLE_ROWS);
}

void play_as(const char *name, int points)
{
    assert_true(desk_play(&desk, points) && desk_sign(&desk, name));
}

void run_sql(const char *statements)
{
    sqlite3 *database;
    sqlite3_open(scratch_path(RECORD_FILE), &database);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}
