/* Rounds on their way into the record, and what it keeps of them. */
#include "host/app/standings_build.h"
#include "support/desk.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/random.h>
#include <catchcourt/util/text.h>

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADER                                                                                     \
    "name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest,revision\n"

static struct desk desk;

static void start(void)
{
    true_time = NOON;
    scratch_start();
    desk_start(&desk, ".");
}

static void plan(const char *name, time_t starts, time_t ends)
{
    desk.config.contest.starts = date_at(starts);
    desk.config.contest.ends = date_at(ends);
    snprintf(desk.config.contest.name, PHRASE_BYTES, "%s", name);
    assert_true(desk_sync(&desk));
}

/* Such as "ADA 30, BOB 20". It closes the record. */
static const char *rows_of(struct record *record, struct score_table table, int limit)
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

static const char *current_rows(void)
{
    struct record *record = desk_open(&desk, RECORD_READ);
    return rows_of(record, table_current(record, MODE_CLASSIC), TABLE_ROWS);
}

static void play_as(const char *name, int points)
{
    assert_true(desk_play(&desk, points) && desk_sign(&desk, name));
}

static bool has_replay(struct id id)
{
    return replay_file_exists(desk.config.directory, &(struct score){.id = id.text});
}

TEST(a_round_is_saved_unnamed_and_named_afterwards)
{
    start();
    assert_true(desk_play(&desk, 0));
    assert_int_equal(scratch_count("*"), 0);
    struct id id = desk_add(&desk, MODE_CLASSIC, 212, 38);
    assert_true(desk_sync(&desk) && has_replay(id));
    assert_contains(scratch_read(TABLE_FILE), BYTE_ORDER_MARK HEADER
                    "???,212,classic,3,38.0,2026-12-25T12:00:00+00:00,touch,1,r20261225x");
    assert_true(desk_sign(&desk, "ADA"));
    assert_contains(scratch_read(TABLE_FILE), "\nADA,212,");
}

TEST(an_operators_name_stands_even_if_the_player_signs_later)
{
    start();
    desk_play(&desk, 50);
    struct record *record = desk_open(&desk, RECORD_WRITE);
    struct round_cursor best = rounds_best(record, table_all_time(MODE_CLASSIC), 1);
    assert_true(rounds_next(&best));
    edit_rename(record, score_handle(&best.score), "AAA");
    assert_true(desk_commit(&desk, record) && desk_sign(&desk, "ZZZ"));
    assert_string_equal(current_rows(), "AAA 50");
}

TEST(an_operators_file_keeps_its_shape)
{
    start();
    scratch_write(
        TABLE_FILE,
        "Our contest\r\n Score ;Phone;NAME\r\n;;\r\nmany;1;Bob\r\n7;\"2;3\";Zoë;margin note\r\n");
    play_as("=1", 50);
    const char *text = scratch_read(TABLE_FILE);
    assert_contains(text, BYTE_ORDER_MARK
                    "Our contest\r\n Score ;Phone;NAME;;mode;catches;seconds;date;input;round;id;"
                    "cabinet;ticket;contest;revision\r\n50;;'=1;;classic;3;");
    assert_contains(text, "z\r\n7;\"2;3\";Zoë;margin note;classic;");
    assert_contains(text, "z\r\nmany;1;Bob\r\n");
}

TEST(on_one_cabinet_a_tie_goes_by_round_whatever_the_clock_does)
{
    const int errors[] = {0, -NOON + 5, 4000 * DAY, -HOUR};
    start();
    for (int i = 0; i < COUNT(errors); i++) {
        desk.clock_ahead = errors[i];
        play_as((char[]){(char)('A' + i), '\0'}, 50);
    }
    assert_string_equal(rows_of(desk_open(&desk, RECORD_READ), table_all_time(MODE_CLASSIC), 9),
                        "A 50, B 50, C 50, D 50");
}

TEST(a_reset_by_a_clock_that_was_ahead_keeps_no_later_round_out)
{
    start();
    play_as("OLD", 10);
    desk.clock_ahead = DAY;
    struct record *record = desk_open(&desk, RECORD_WRITE);
    edit_reset_current(record, (bool[MODE_COUNT]){true});
    assert_true(desk_commit(&desk, record));
    desk.clock_ahead = 0;
    play_as("NEW", 5);
    assert_string_equal(current_rows(), "NEW 5");
}

TEST(rounds_wait_in_bounded_memory_and_are_shown_until_the_disk_takes_them)
{
    start();
    play_as("OLD", 9000);
    assert_int_equal(mkdir(scratch_path(RECORD_FILE "-journal"), 0755), 0); /* in the way */
    for (int i = 1; i <= PENDING_LIMIT + 2; i++)
        desk_add(&desk, MODE_CLASSIC, i, 0);
    pending_name_latest(&desk.pending, "ADA");
    struct record *record = pending_sync(&desk.pending, &desk.config, true_time, &desk.error);
    assert_contains(desk.error.text, "wait in memory");
    assert_string_equal(rows_of(record, table_all_time(MODE_CLASSIC), 2), "OLD 9000, ADA 5002");
    assert_int_equal(desk.pending.count, PENDING_LIMIT);

    assert_int_equal(rmdir(scratch_path(RECORD_FILE "-journal")), 0);
    assert_true(desk_sync(&desk));
    record = desk_open(&desk, RECORD_READ);
    assert_int_equal(rounds_count(record, table_all_time(MODE_CLASSIC)), PENDING_LIMIT + 1);
    desk_close(&desk, record);
    assert_between(scratch_count("replays/*"), KEPT_BEST, 1000);
}

TEST(replays_that_cannot_be_saved_keep_no_score_off_the_disk)
{
    start();
    scratch_write(REPLAY_DIRECTORY, "in the way");
    struct id id = desk_add(&desk, MODE_CLASSIC, 20, 0);
    assert_false(desk_sign(&desk, "ADA"));
    assert_contains(desk.error.text, "/replays: Not a directory");
    assert_contains(scratch_read(TABLE_FILE), "\nADA,20,");
    unlink(scratch_path(REPLAY_DIRECTORY));
    assert_true(desk_sync(&desk) && has_replay(id));
}

TEST(replays_are_kept_for_the_best_of_each_table_and_for_the_latest)
{
    start();
    struct id before = desk_add(&desk, MODE_CLASSIC, 1, 0),
              best = desk_add(&desk, MODE_CLASSIC, 9999, 0);
    plan("Cup", NOON + HOUR, NOON + 2 * HOUR);
    true_time += HOUR;
    struct id entrants[KEPT_BEST + 1], latest;
    for (int i = 0; i < COUNT(entrants); i++)
        entrants[i] = desk_add(&desk, MODE_CLASSIC, 200 - i, 0);
    assert_true(desk_sync(&desk));
    true_time += HOUR;
    plan("Shield", NOON + 3 * HOUR, NOON + 4 * HOUR);
    for (int i = 0; i < 5200; i++) {
        true_time += HOUR / 10;
        latest = desk_add(&desk, MODE_CLASSIC, i < 200 ? 1000 : 2, 0);
        assert_true(i % 100 < 99 || desk_sync(&desk));
    }
    assert_true(has_replay(best) && has_replay(entrants[KEPT_BEST - 1]) && has_replay(latest));
    assert_false(has_replay(before) || has_replay(entrants[KEPT_BEST]));
    assert_between(scratch_count("replays/*"), 5000, 5400);
}

TEST(a_round_counts_by_when_it_began_and_holds_the_result_open_until_it_ends)
{
    start();
    plan("Cup", NOON + HOUR, NOON + 2 * HOUR);
    true_time = NOON + HOUR + 59;
    desk_add(&desk, MODE_CLASSIC, 99, 60);
    int mark = result_mark_round_begun(&desk.config, NOON + 2 * HOUR - 1);
    true_time = NOON + 2 * HOUR + 59;
    desk_add(&desk, MODE_CLASSIC, 11, 60);
    assert_true(desk_sync(&desk));
    struct record *record = desk_open(&desk, RECORD_READ);
    const struct contest *cup = contest_latest(record);
    assert_false(result_is_final(record, cup, cup->plan.ends.when));
    close(mark);
    assert_true(result_is_final(record, cup, cup->plan.ends.when));
    assert_string_equal(rows_of(record, table_of_contest(cup, MODE_CLASSIC), 9), "??? 11");
}

TEST(with_one_each_a_name_takes_one_place_in_any_case_and_the_nameless_stand_alone)
{
    start();
    desk.config.contest.one_each = true;
    plan("Cup", NOON, NOON + HOUR);
    play_as("Zoë", 50);
    play_as("ZOË", 60);
    play_as(UNNAMED, 40);
    play_as(UNNAMED, 30);
    assert_string_equal(current_rows(), "ZOË 60, ??? 40, ??? 30");
}

static void set_end(time_t ends)
{
    struct record *record = desk_open(&desk, RECORD_WRITE);
    if (ends)
        contests_set_end(record, ends);
    else
        contest_call_off(record, contest_on(record));
    assert_true(desk_commit(&desk, record));
}

TEST(the_menu_changes_the_contest_that_is_on_and_the_settings_do_not_undo_that)
{
    start();
    plan("Cup", NOON, NOON + HOUR);
    play_as("ADA", 10);
    set_end(NOON + 2 * HOUR);
    true_time += HOUR + 60;
    play_as("BOB", 20);
    true_time++;
    set_end(0);
    set_end(NOON + 3 * HOUR);
    play_as("CAT", 30);
    assert_string_equal(current_rows(), "CAT 30");
    struct record *record = desk_open(&desk, RECORD_READ);
    assert_string_equal(contest_on(record)->label, "Contest 2026-12-25 13:01");
    assert_string_equal(
        rows_of(record, table_of_contest(contest_named(record, "cup"), MODE_CLASSIC), 9),
        "BOB 20, ADA 10");
}

static void run_sql(const char *statements)
{
    sqlite3 *database;
    sqlite3_open(scratch_path(RECORD_FILE), &database);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

/* The test cannot restart the machine, so it makes the record remember another start. */
static void restart_with_clock_ahead(int seconds)
{
    assert_true(desk_sync(&desk));
    run_sql("UPDATE notes SET value = 1 WHERE name LIKE '%boot'; UPDATE clocks SET boot = 1");
    desk.clock_ahead = seconds;
}

static const char *contest_rows(void)
{
    struct record *record = desk_open(&desk, RECORD_READ);
    return rows_of(record, table_of_contest(contest_latest(record), MODE_CLASSIC), TABLE_ROWS);
}

static struct error clock_fault(void)
{
    struct record *record = desk_open(&desk, RECORD_READ);
    struct error fault = record_clock_fault(record);
    desk_close(&desk, record);
    return fault;
}

static void start_cup(void)
{
    start();
    plan("Cup", NOON, NOON + 6 * HOUR);
    play_as("ADA", 10);
}

TEST(a_restart_with_a_slow_clock_changes_no_result_that_was_seen)
{
    start_cup();
    true_time = NOON + 7 * HOUR;
    restart_with_clock_ahead(-3 * HOUR);
    play_as("SLOW", 99);
    assert_contains(clock_fault().text, "says 2026-12-25 16:00, but a result was given at");
    restart_with_clock_ahead(-HOUR + 1);
    desk_add(&desk, MODE_CLASSIC, 98, 60); /* it began before the end, by that clock */
    assert_true(desk_sync(&desk));
    assert_string_equal(contest_rows(), "ADA 10");

    desk.clock_ahead = 0;
    desk.pending.clock_stepped = true;
    play_as("LATE", 97);
    assert_string_equal(contest_rows(), "ADA 10");
}

TEST(nor_does_it_change_a_days_winner)
{
    start();
    strcpy(desk.config.contest.daily_prize, "Tea");
    plan("Fair", NOON, NOON + 30 * DAY);
    play_as("ADA", 10);
    true_time += DAY;
    restart_with_clock_ahead(-DAY + HOUR);
    play_as("SLOW", 99);
    assert_string_equal(contest_rows(), "SLOW 99, ADA 10");
    struct record *record = desk_open(&desk, RECORD_READ);
    const struct contest *fair = contest_latest(record);
    long first = contest_days(record, fair).first;
    assert_string_equal(rows_of(record, table_of_contest_day(record, fair, MODE_CLASSIC, first), 9),
                        "ADA 10");
}

TEST(a_fast_clock_that_is_put_right_by_a_restart_loses_no_round)
{
    enum { VOUCHED_FOR, SET, A_YEAR_OUT, WAYS };
    for (int way = 0; way < WAYS; way++) {
        start_cup();
        desk.clock_ahead = way == A_YEAR_OUT ? 365 * DAY : 7 * HOUR;
        restart_with_clock_ahead(way == SET ? -HOUR : 0);
        true_time += 2 * HOUR;
        play_as("BOB", 20);
        assert_string_equal(contest_rows(), way == A_YEAR_OUT ? "BOB 20, ADA 10" : "ADA 10");
        desk.clock_ahead = 0;
        desk.pending.clock_stepped = way == SET;
        struct record *record = desk_open(&desk, RECORD_WRITE);
        if (way == VOUCHED_FOR)
            record_set_clock_shift(record, 0);
        assert_true(desk_commit(&desk, record));
        play_as("CAT", 30);
        assert_string_equal(contest_rows(), "CAT 30, BOB 20, ADA 10");
        assert_string_equal(clock_fault().text, "");
    }
}

static void hear_from_other(const struct desk *listener)
{
    struct report reports[] = {
        {.node = "own"},
        {.node = "other", .name = "Bar", .last_seen = true_time, .complete_until = NOON + HOUR}};
    assert_int_equal(
        peers_save(&(struct peers){.count = 2, .reports = reports}, listener->config.directory), 0);
}

static bool is_final_on(struct desk *cabinet)
{
    struct record *record = desk_open(cabinet, RECORD_READ);
    bool final = result_is_final(record, contest_latest(record), NOON + 6 * HOUR);
    desk_close(cabinet, record);
    return final;
}

static bool stop_waiting(void)
{
    struct record *record = desk_open(&desk, RECORD_WRITE);
    result_stop_waiting(record);
    return desk_commit(&desk, record);
}

TEST(no_cabinet_waits_for_one_that_was_given_up_until_it_is_heard_from_again)
{
    static struct desk third;
    start_cup();
    desk_start(&third, "third");
    true_time = NOON + 6 * HOUR;
    hear_from_other(&desk);
    hear_from_other(&third);
    assert_false(stop_waiting());
    true_time += HOUR;
    assert_true(desk_pull(&third, &desk));
    assert_false(is_final_on(&desk) || is_final_on(&third));
    assert_true(stop_waiting() && desk_pull(&third, &desk));
    assert_true(is_final_on(&desk) && is_final_on(&third));
    hear_from_other(&desk);
    assert_false(is_final_on(&desk));
}

TEST(a_result_waits_for_a_cabinet_that_was_cut_off_just_before_the_start)
{
    start_cup();
    for (int days = 0; days <= 2; days += 2) {
        true_time = NOON - 5 * HOUR - days * DAY;
        hear_from_other(&desk);
        true_time = NOON + 7 * HOUR;
        assert_int_equal(is_final_on(&desk), days > 0);
    }
}

TEST(the_file_stays_small_however_many_tables_are_full_and_has_the_latest_winners)
{
    struct id winner = {""};
    start();
    strcpy(desk.config.contest.daily_prize, "Tea");
    for (int day = 0; day < 9; day++) {
        true_time = NOON + day * DAY;
        if (day % 2 == 0 && day < 8)
            plan("Cup", true_time, true_time + DAY + HOUR);
        for (int i = 0; i < 3 * KEPT_BEST; i++)
            desk_add(&desk, (enum game_mode[]){MODE_CLASSIC, MODE_RAILS, MODE_RUSH}[i % 3],
                     900 - 10 * day, 0);
        winner = day == 7 ? desk_add(&desk, MODE_RUSH, 850, 0) : winner;
        assert_true(desk_sync(&desk));
    }
    struct contents file;
    assert_int_equal(file_read_in(desk.config.directory, TABLE_FILE, SCORE_FILE_LIMIT, &file), 0);
    int rows = -1;
    for (const char *text = file.bytes; *text; text++)
        rows += *text == '\n';
    assert_between(rows, 6 * KEPT_BEST, 1000);
    assert_contains(file.bytes, winner.text);
    free(file.bytes);
}

TEST(the_link_takes_no_typed_row_and_no_score_above_what_was_played)
{
    start();
    struct id id = desk_add(&desk, MODE_CLASSIC, 50, 0);
    assert_true(desk_sync(&desk));
    char raise[128], lower[128];
    snprintf(raise, sizeof raise, "[\"raise\",0,\"%s\",5,\"999\"]", id.text);
    snprintf(lower, sizeof lower, "[\"lower\",0,\"%s\",6,\"999\"]", id.text);
    const char *typed =
        "[\"round\",0,\"h0000000000000001\",0,\"X\",0,999,-1,-1,0,0,0,0,\"\",0,\"\",\"\",\"\"]";
    struct record *record = desk_open(&desk, RECORD_READ);
    assert_false(change_apply(record, raise, FROM_LINK) || change_apply(record, typed, FROM_LINK));
    assert_true(change_apply(record, lower, FROM_LINK));
    assert_string_equal(rows_of(record, table_all_time(MODE_CLASSIC), 9), "??? 50");
    record = desk_open(&desk, RECORD_READ);
    assert_true(change_apply(record, raise, FROM_HERE) && change_apply(record, typed, FROM_HERE));
    assert_string_equal(rows_of(record, table_all_time(MODE_CLASSIC), 9), "X 999, ??? 999");
}

static void assert_file_is_as_from_scratch(void)
{
    assert_true(desk_sync(&desk));
    char *cached = strdup(scratch_read(TABLE_FILE));
    run_sql("DELETE FROM lists; DELETE FROM lines; DELETE FROM notes WHERE name = 'listed to'");
    assert_true(desk_sync(&desk));
    assert_string_equal(scratch_read(TABLE_FILE), cached);
    free(cached);
}

TEST(the_caches_never_change_what_the_file_shows)
{
    struct random random = {1};
    start();
    for (int step = 0; step < MANY(200); step++) {
        true_time += random_between(&random, 0, 2 * HOUR);
        desk.clock_ahead = random_between(&random, 0, 1) ? 0 : -random_between(&random, 0, 5 * DAY);
        for (int i = random_between(&random, 0, 3) ? 1 : 40; i > 0; i--)
            desk_add(&desk, random_between(&random, 0, 1), random_between(&random, 1, 99), 30);
        desk.clock_ahead = 0;
        assert_file_is_as_from_scratch();
        if (step % 20 == 0)
            plan(step % 40 ? "Cup" : "Shield", true_time - HOUR, true_time + 9 * HOUR);
        struct record *record = desk_open(&desk, RECORD_WRITE);
        struct round_cursor best = rounds_best(record, table_current(record, MODE_CLASSIC), 1);
        if (step % 5 == 0 && rounds_next(&best))
            step % 10 ? edit_remove(record, score_handle(&best.score))
                      : edit_rename(record, score_handle(&best.score), "NEW");
        assert_true(desk_commit(&desk, record) && desk_play(&desk, random_between(&random, 1, 99)));
        assert_file_is_as_from_scratch();
    }
}

TEST(a_linked_table_stays_a_link)
{
    struct stat status;
    start();
    mkdir(scratch_path("shared"), 0755);
    scratch_write("shared/ours.csv", "name,score\nADA,5\n");
    assert_int_equal(symlink("shared/ours.csv", scratch_path(TABLE_FILE)), 0);
    assert_true(desk_play(&desk, 20));
    assert_true(lstat(scratch_path(TABLE_FILE), &status) == 0 && S_ISLNK(status.st_mode));
    assert_contains(scratch_read("shared/ours.csv"), "???,20,");
}

TEST(the_standings_are_fit_for_the_screen)
{
    static struct standings standings;
    start();
    scratch_write(TABLE_FILE, "name,score,date,round\n\033[2JA very long name "
                              "indeed,9,2026-12-24,1\nToday,5,2026-12-25\n");
    mkdir(scratch_path(REPLAY_DIRECTORY), 0755);
    scratch_write("replays/1.replay", "damaged");
    struct record *record = desk_open(&desk, RECORD_READ);
    standings_build(&standings, record, desk.config.directory);
    desk_close(&desk, record);
    assert_string_equal(standings.tables[MODE_CLASSIC][SPAN_ALL_TIME].rows[0].name,
                        "?[2JA very long…");
    assert_string_equal(standings.tables[MODE_CLASSIC][SPAN_CURRENT].rows[0].name, "Today");
    assert_int_equal(standings.histograms[MODE_CLASSIC].count, 1);
    assert_null(standings.record_replays[MODE_CLASSIC].bytes);
    standings_finish(&standings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_saved_unnamed_and_named_afterwards),
        cmocka_unit_test(an_operators_name_stands_even_if_the_player_signs_later),
        cmocka_unit_test(an_operators_file_keeps_its_shape),
        cmocka_unit_test(on_one_cabinet_a_tie_goes_by_round_whatever_the_clock_does),
        cmocka_unit_test(a_reset_by_a_clock_that_was_ahead_keeps_no_later_round_out),
        cmocka_unit_test(rounds_wait_in_bounded_memory_and_are_shown_until_the_disk_takes_them),
        cmocka_unit_test(replays_that_cannot_be_saved_keep_no_score_off_the_disk),
        cmocka_unit_test(replays_are_kept_for_the_best_of_each_table_and_for_the_latest),
        cmocka_unit_test(a_round_counts_by_when_it_began_and_holds_the_result_open_until_it_ends),
        cmocka_unit_test(
            with_one_each_a_name_takes_one_place_in_any_case_and_the_nameless_stand_alone),
        cmocka_unit_test(the_menu_changes_the_contest_that_is_on_and_the_settings_do_not_undo_that),
        cmocka_unit_test(a_restart_with_a_slow_clock_changes_no_result_that_was_seen),
        cmocka_unit_test(nor_does_it_change_a_days_winner),
        cmocka_unit_test(a_fast_clock_that_is_put_right_by_a_restart_loses_no_round),
        cmocka_unit_test(no_cabinet_waits_for_one_that_was_given_up_until_it_is_heard_from_again),
        cmocka_unit_test(
            the_file_stays_small_however_many_tables_are_full_and_has_the_latest_winners),
        cmocka_unit_test(the_link_takes_no_typed_row_and_no_score_above_what_was_played),
        cmocka_unit_test(the_caches_never_change_what_the_file_shows),
        cmocka_unit_test(a_linked_table_stays_a_link),
        cmocka_unit_test(the_standings_are_fit_for_the_screen),
        cmocka_unit_test(a_result_waits_for_a_cabinet_that_was_cut_off_just_before_the_start),
    };
    setenv("TZ", "UTC", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
