/*
 * Dates this cabinet's rounds when its clock is wrong. A clock's *base* is the time that it gives
 * for the machine's start: that is constant until the clock is stepped.
 */
#include "database.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only so many are looked at, so a round that was dated too late is not a fault for ever. */
enum { NEWEST_ROUNDS = 100 };

/* An end that is first seen later than this was seen by a clock with the wrong month or year. */
enum { LONGEST_WAIT_FOR_RESULT = 7 * DAY_SECONDS };

time_t record_now(const struct record *record)
{
    return record->now;
}

int64_t record_clock_shift(const struct record *record)
{
    return record->clock_shift;
}

static int64_t shift_from_link(struct record *record, int64_t base)
{
    int64_t shift = note_number(record, "clock shift");
    return shift && note_number(record, "clock boot") == clock_boot() &&
                   llabs(note_number(record, "clock base") - base) <= CLOCK_STEP_SECONDS
               ? shift
               : 0;
}

/* A clock that goes back while the machine runs is being put right. One that restarts so is slow.
 */
static bool is_doubted(struct record *record, time_t when)
{
    return when < note_number(record, "end seen") &&
           note_number(record, "end seen in boot") != clock_boot();
}

bool record_clock_is_doubted(struct record *record)
{
    return is_doubted(record, record->now - record->clock_shift);
}

/* The machine started after the end that it had seen, so its time is at least that far on. */
int64_t clocks_shift_for(struct record *record, int64_t base, time_t when)
{
    return is_doubted(record, when) ? note_number(record, "end seen") - base
                                    : shift_from_link(record, base);
}

static void end_doubt(struct record *record)
{
    if (note_number(record, "end seen"))
        note_set(record, "end seen in boot", NUMBER(clock_boot()));
}

void clocks_note_end(struct record *record)
{
    time_t end = contests_last_end(record), seen = note_number(record, "end seen");
    if (end == seen || (end > seen && record->now - end > LONGEST_WAIT_FOR_RESULT))
        return;
    if (!record_clock_is_doubted(record))
        note_set(record, "end seen in boot", NUMBER(clock_boot()));
    note_set(record, "end seen", NUMBER(end));
}

void clocks_note_round(struct record *record, const char *id, time_t ended, int64_t base,
                       int64_t shift)
{
    sql_run(&record->sql, "DELETE FROM clocks WHERE boot <> ? OR uptime < ?", NUMBER(clock_boot()),
            NUMBER(ended - base - DAY_SECONDS));
    sql_run(&record->sql, "INSERT OR IGNORE INTO clocks VALUES (?, ?, ?, ?, ?, ?)", TEXT(id),
            NUMBER(clock_boot()), NUMBER(getpid()), NUMBER(ended - base), NUMBER(base),
            NUMBER(base + shift));
}

/* The rounds of this process, or else those that were dated while the clock was as it is now. */
static void redate(struct record *record, bool of_process)
{
    int64_t base = clock_base(), right = base + record->clock_shift;
    sqlite3_stmt *rows =
        sql_query(&record->sql,
                  "SELECT id, shift + ?1 - dated_base FROM clocks JOIN rounds USING (id) "
                  "WHERE boot = ?2 AND uptime > ?3 AND abs(?1 - dated_base) > ?4 "
                  "AND iif(?5, process = ?5, abs(own_base - ?6) <= ?4) ORDER BY uptime",
                  NUMBER(right), NUMBER(clock_boot()), NUMBER(time(NULL) - base - DAY_SECONDS),
                  NUMBER(CLOCK_STEP_SECONDS), NUMBER(of_process ? getpid() : 0), NUMBER(base));
    edit_begin_step(record, "");
    while (sql_next(&record->sql, rows)) {
        edit_set_number(record, sql_text(rows, 0), FIELD_SHIFT,
                        CLAMP(sql_integer(rows, 1), INT_MIN, INT_MAX));
        sql_run(&record->sql, "UPDATE clocks SET dated_base = ? WHERE id = ?", NUMBER(right),
                TEXT(sql_text(rows, 0)));
    }
    if (of_process)
        sql_run(&record->sql, "UPDATE clocks SET own_base = ? WHERE process = ?", NUMBER(base),
                NUMBER(getpid()));
}

void record_follow_clock_step(struct record *record)
{
    time_t own = record->now - record->clock_shift;
    end_doubt(record);
    record->clock_shift = shift_from_link(record, clock_base());
    record->now = own + record->clock_shift;
    redate(record, true);
}

void record_set_clock_shift(struct record *record, int64_t shift)
{
    end_doubt(record);
    record->now += shift - record->clock_shift;
    record->clock_shift = shift;
    note_set(record, "clock shift", NUMBER(shift));
    note_set(record, "clock boot", NUMBER(clock_boot()));
    note_set(record, "clock base", NUMBER(clock_base()));
    redate(record, false);
}

time_t clocks_newest_round(struct record *record, const char *cabinet)
{
    return sql_number(&record->sql,
                      "SELECT max(date) FROM (SELECT * FROM rounds ORDER BY number DESC LIMIT ?1) "
                      "WHERE origin > 0 AND removed = 0 AND (?2 = '' OR cabinet = ?2)",
                      NUMBER(NEWEST_ROUNDS), TEXT(cabinet ? cabinet : ""));
}

bool record_clock_went_back(struct record *record)
{
    time_t newest = clocks_newest_round(record, record->config->cabinet);
    return record_clock_is_doubted(record) ||
           record->now + WRONG_CLOCK_SECONDS < MAX(newest, CATCHCOURT_DATE);
}

struct error record_clock_fault(struct record *record)
{
    struct error fault = {""};
    time_t newest = clocks_newest_round(record, NULL), later = MAX(newest, CATCHCOURT_DATE);
    if (record_clock_is_doubted(record))
        error_set(&fault,
                  "the clock says %s, but a result was given at %s, so rounds count as later; set "
                  "the clock, or say that it is right on the service menu's contest page",
                  date_to_minute(date_at(record->now - record->clock_shift)).text,
                  date_to_minute(date_at(note_number(record, "end seen"))).text);
    else if (record->now + WRONG_CLOCK_SECONDS < later)
        error_set(&fault, "the clock says %s, but %s %s; set the clock%s",
                  date_to_minute(date_at(record->now)).text,
                  newest == later ? "a round was played on" : "this program was made on",
                  date_to_minute(date_at(later)).text,
                  newest == later ? ", or remove that round" : "");
    return fault;
}
