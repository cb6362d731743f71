/* Rounds on their way into the record, and what it keeps of them. */
#include "host/app/standings_build.h"
#include "support/one_desk.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/random.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADER                                                                                     \
    "name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest,revision\n"

static bool has_replay(struct id id)
{
    return replay_file_exists(desk.config.directory, &(struct score){.id = id.text});
}

TEST(a_round_is_saved_unnamed_and_named_afterwards)
{
    start_desk();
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
    start_desk();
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
    start_desk();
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
    start_desk();
    for (int i = 0; i < COUNT(errors); i++) {
        desk.clock_ahead = errors[i];
        play_as((char[]){(char)('A' + i), '\0'}, 50);
    }
    assert_string_equal(rows_of(desk_open(&desk, RECORD_READ), table_all_time(MODE_CLASSIC), 9),
                        "A 50, B 50, C 50, D 50");
}

TEST(a_reset_by_a_clock_that_was_ahead_keeps_no_later_round_out)
{
    start_desk();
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
    start_desk();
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
    start_desk();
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
    start_desk();
    struct id before = desk_add(&desk, MODE_CLASSIC, 1, 0),
              best = desk_add(&desk, MODE_CLASSIC, 9999, 0);
    plan_contest("Cup", NOON + HOUR, NOON + 2 * HOUR);
    true_time += HOUR;
    struct id entrants[KEPT_BEST + 1], latest;
    for (int i = 0; i < COUNT(entrants); i++)
        entrants[i] = desk_add(&desk, MODE_CLASSIC, 200 - i, 0);
    assert_true(desk_sync(&desk));
    true_time += HOUR;
    plan_contest("Shield", NOON + 3 * HOUR, NOON + 4 * HOUR);
    for (int i = 0; i < 5200; i++) {
        true_time += HOUR / 10;
        latest = desk_add(&desk, MODE_CLASSIC, i < 200 ? 1000 : 2, 0);
        assert_true(i % 100 < 99 || desk_sync(&desk));
    }
    assert_true(has_replay(best) && has_replay(entrants[KEPT_BEST - 1]) && has_replay(latest));
    assert_false(has_replay(before) || has_replay(entrants[KEPT_BEST]));
    assert_between(scratch_count("replays/*"), 5000, 5400);
}

TEST(the_link_takes_no_typed_row_and_no_score_above_what_was_played)
{
    start_desk();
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
    start_desk();
    for (int step = 0; step < MANY(200); step++) {
        true_time += random_between(&random, 0, 2 * HOUR);
        desk.clock_ahead = random_between(&random, 0, 1) ? 0 : -random_between(&random, 0, 5 * DAY);
        for (int i = random_between(&random, 0, 3) ? 1 : 40; i > 0; i--)
            desk_add(&desk, random_between(&random, 0, 1), random_between(&random, 1, 99), 30);
        desk.clock_ahead = 0;
        assert_file_is_as_from_scratch();
        if (step % 20 == 0)
            plan_contest(step % 40 ? "Cup" : "Shield", true_time - HOUR, true_time + 9 * HOUR);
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
    start_desk();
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
    start_desk();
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
        cmocka_unit_test(the_link_takes_no_typed_row_and_no_score_above_what_was_played),
        cmocka_unit_test(the_caches_never_change_what_the_file_shows),
        cmocka_unit_test(a_linked_table_stays_a_link),
        cmocka_unit_test(the_standings_are_fit_for_the_screen),
    };
    setenv("TZ", "UTC", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
