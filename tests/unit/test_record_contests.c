/* Which rounds a contest has, and when its result is final, whatever the clocks do. */
#include "support/one_desk.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/peers/peers.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(a_round_counts_by_when_it_began_and_holds_the_result_open_until_it_ends)
{
    start_desk();
    plan_contest("Cup", NOON + HOUR, NOON + 2 * HOUR);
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
    start_desk();
    desk.config.contest.one_each = true;
    plan_contest("Cup", NOON, NOON + HOUR);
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
    start_desk();
    plan_contest("Cup", NOON, NOON + HOUR);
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
    start_desk();
    plan_contest("Cup", NOON, NOON + 6 * HOUR);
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
    start_desk();
    strcpy(desk.config.contest.daily_prize, "Tea");
    plan_contest("Fair", NOON, NOON + 30 * DAY);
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
    start_desk();
    strcpy(desk.config.contest.daily_prize, "Tea");
    for (int day = 0; day < 9; day++) {
        true_time = NOON + day * DAY;
        if (day % 2 == 0 && day < 8)
            plan_contest("Cup", true_time, true_time + DAY + HOUR);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_counts_by_when_it_began_and_holds_the_result_open_until_it_ends),
        cmocka_unit_test(
            with_one_each_a_name_takes_one_place_in_any_case_and_the_nameless_stand_alone),
        cmocka_unit_test(the_menu_changes_the_contest_that_is_on_and_the_settings_do_not_undo_that),
        cmocka_unit_test(a_restart_with_a_slow_clock_changes_no_result_that_was_seen),
        cmocka_unit_test(nor_does_it_change_a_days_winner),
        cmocka_unit_test(a_fast_clock_that_is_put_right_by_a_restart_loses_no_round),
        cmocka_unit_test(no_cabinet_waits_for_one_that_was_given_up_until_it_is_heard_from_again),
        cmocka_unit_test(a_result_waits_for_a_cabinet_that_was_cut_off_just_before_the_start),
        cmocka_unit_test(
            the_file_stays_small_however_many_tables_are_full_and_has_the_latest_winners),
    };
    setenv("TZ", "UTC", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
