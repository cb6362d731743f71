#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/scores/ledger.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADER "name,score,mode,catches,seconds,date,input,round\n"
#define NOON 1798200000 /* 2026-12-25, in UTC */
#define DAY 86400

static struct ledger ledger;
static struct score_table shown;
static struct problem problem;

static void start(void)
{
    ledger_finish(&ledger);
    ledger_init(&ledger, scratch_start(),
                (struct period_rule){.length = PERIOD_DAY, .starts = 240});
}

static bool settle(void)
{
    score_table_finish(&shown);
    return ledger_sync(&ledger, &shown, &problem);
}

static void add(int points, time_t when)
{
    struct round_result round = {.mode = MODE_CLASSIC,
                                 .end = END_BALL,
                                 .score = points,
                                 .catches = 3,
                                 .reversals = 0,
                                 .ticks = 9600,
                                 .device = DEVICE_TOUCH};
    ledger_add(&ledger, round, (struct contents){.bytes = strdup("replay"), .size = 6}, when);
}

static bool save(int points, time_t when)
{
    add(points, when);
    return settle();
}

static bool sign(const char *name)
{
    ledger_name_latest(&ledger, name);
    return settle();
}

TEST(a_round_is_saved_unnamed_and_named_afterwards)
{
    start();
    assert_true(settle());
    assert_true(save(0, NOON));
    assert_null(scratch_read(TABLE_FILE));
    assert_true(save(212, NOON));
    assert_string_equal(scratch_read(TABLE_FILE),
                        HEADER "???,212,classic,3,38.4,2026-12-25T12:00:00+00:00,touch,1\n");
    assert_true(sign("ADA"));
    assert_contains(scratch_read(TABLE_FILE), "\nADA,212,");
    assert_string_equal(scratch_read("replays/1.replay"), "replay");
}

TEST(an_operators_file_keeps_its_shape)
{
    start();
    scratch_write(TABLE_FILE, "\xef\xbb\xbfOur contest\r\n Score ;Phone;NAME\r\n;;\r\n"
                              "many;1;Bob\r\n7;\"2;3\";Zoë;margin note\r\n");
    assert_true(save(50, NOON) && sign("=1"));
    assert_string_equal(scratch_read(TABLE_FILE),
                        "\xef\xbb\xbfOur contest\r\n"
                        " Score ;Phone;NAME;;mode;catches;seconds;date;input;round\r\n"
                        "50;;'=1;;classic;3;38.4;2026-12-25T12:00:00+00:00;touch;1\r\n"
                        "7;\"2;3\";Zoë;margin note\r\n"
                        "many;1;Bob\r\n");
    assert_true(settle());
    assert_string_equal(shown.rows[0].score.name, "=1");
}

TEST(an_outside_edit_between_saving_and_naming_stands)
{
    start();
    save(50, NOON);
    scratch_write(TABLE_FILE, HEADER "Typed,9\n");
    assert_true(sign("ADA"));
    assert_string_equal(scratch_read(TABLE_FILE), HEADER "Typed,9\n");
    assert_null(scratch_read("replays/1.replay"));
    save(60, NOON);
    assert_int_equal(shown.rows[0].score.round, 2); /* never reused */
}

TEST(ties_go_by_round_whatever_the_clock_does)
{
    const time_t clocks[] = {NOON, 5, NOON + 4000 * (time_t)DAY, NOON - 3600};
    start();
    for (int i = 0; i < COUNT(clocks); i++)
        assert_true(save(50, clocks[i]));
    assert_int_equal(shown.count, COUNT(clocks));
    for (int i = 0; i < COUNT(clocks); i++)
        assert_int_equal(shown.rows[i].score.round, i + 1);
}

TEST(the_best_hundred_stay_and_the_best_ten_of_seven_played_days)
{
    start();
    scratch_write(TABLE_FILE, HEADER "Typed,1\n");
    for (int i = 0; i < 120; i++)
        add(1000 + i, NOON);
    /* The days run backwards, as if the clock were wrong: it is the last played that count. */
    for (int day = 1; day <= 8; day++) {
        for (int i = 1; i <= 12; i++)
            add(10 + i, NOON - day * 100 * DAY);
    }
    assert_true(settle());
    assert_int_equal(shown.count, 100 + 7 * 10 + 1);
    assert_int_equal(shown.rows[99].score.points, 1020);
    assert_int_equal(shown.rows[169].score.points, 13);
    assert_null(score_table_find(&shown, 120 + 12));
    assert_null(scratch_read("replays/132.replay"));
    assert_non_null(scratch_read("replays/144.replay"));
    assert_int_equal(ledger.count, 1);
}

TEST(a_file_that_cannot_be_understood_is_left_alone_and_scores_wait_beside_it)
{
    start();
    save(10, NOON);
    save(20, NOON);
    scratch_write(TABLE_FILE, "my shopping list\n");
    assert_false(sign("BOB"));
    assert_false(save(30, NOON) || sign("ADA"));
    assert_contains(problem.text, "no header");
    assert_string_equal(scratch_read(TABLE_FILE), "my shopping list\n");
    assert_string_equal(shown.rows[0].score.name, "ADA");

    ledger_finish(&ledger); /* and the power goes */
    ledger_init(&ledger, scratch_path("."), (struct period_rule){.length = PERIOD_DAY});
    scratch_write(TABLE_FILE, HEADER "???,20,classic,,,,,2\n");
    assert_true(settle());
    assert_contains(scratch_read(TABLE_FILE), "\nADA,30,");
    assert_contains(scratch_read(TABLE_FILE), "\nBOB,20,");
    assert_int_equal(shown.count, 2);
    assert_null(scratch_read(WAITING_FILE));
    assert_non_null(scratch_read("replays/3.replay"));
}

TEST(a_zeroed_file_gives_way_to_the_previous_one)
{
    start();
    save(10, NOON);
    sign("ADA");
    save(20, NOON);
    sign("BOB");
    scratch_write(TABLE_FILE, "");
    assert_int_equal(truncate(scratch_path(TABLE_FILE), 300), 0);
    assert_true(save(30, NOON));
    assert_true(settle());
    assert_int_equal(shown.count, 3);
    assert_string_equal(shown.rows[2].score.name, "ADA");
    assert_contains(scratch_read(PREVIOUS_FILE), "ADA");
    struct stat aside;
    assert_true(stat(scratch_path(DAMAGED_FILE), &aside) == 0 && aside.st_size == 300);
}

TEST(rounds_wait_in_bounded_memory_until_the_disk_takes_them)
{
    start();
    assert_int_equal(mkdir(scratch_path(".draft"), 0755), 0); /* in the way of every write */
    for (int i = 1; i <= 300; i++)
        assert_false(save(i, NOON));
    assert_false(sign("ADA"));
    assert_contains(problem.text, "wait in memory");
    assert_string_equal(shown.rows[0].score.name, "ADA");
    assert_int_equal(ledger.count, 100);

    assert_int_equal(rmdir(scratch_path(".draft")), 0);
    assert_true(settle());
    assert_contains(scratch_read(TABLE_FILE), HEADER "ADA,300,");
    assert_int_equal(shown.count, 100);
}

TEST(the_standings_are_fit_for_the_screen)
{
    struct standings standings;
    start();
    scratch_write(TABLE_FILE,
                  "name,score,date,round\n\033[2JA very long name indeed,9,2026-12-24,1\n"
                  "Today,5,2026-12-25\n");
    mkdir(scratch_path(REPLAY_DIRECTORY), 0755);
    scratch_write("replays/1.replay", "damaged");
    assert_true(settle());
    standings_build(&standings, &shown, ledger.directory, ledger.rule, NOON);
    assert_string_equal(standings.tables[MODE_CLASSIC][SPAN_ALL_TIME].rows[0].name,
                        "?[2JA very long…");
    assert_string_equal(standings.tables[MODE_CLASSIC][SPAN_CURRENT].rows[0].name, "Today");
    assert_null(standings.record_replays[MODE_CLASSIC].bytes);
    standings_finish(&standings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_saved_unnamed_and_named_afterwards),
        cmocka_unit_test(an_operators_file_keeps_its_shape),
        cmocka_unit_test(an_outside_edit_between_saving_and_naming_stands),
        cmocka_unit_test(ties_go_by_round_whatever_the_clock_does),
        cmocka_unit_test(the_best_hundred_stay_and_the_best_ten_of_seven_played_days),
        cmocka_unit_test(a_file_that_cannot_be_understood_is_left_alone_and_scores_wait_beside_it),
        cmocka_unit_test(a_zeroed_file_gives_way_to_the_previous_one),
        cmocka_unit_test(rounds_wait_in_bounded_memory_until_the_disk_takes_them),
        cmocka_unit_test(the_standings_are_fit_for_the_screen),
    };
    setenv("TZ", "UTC", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
