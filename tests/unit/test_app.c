/* The cabinet's requests reach the disk, and the disk's news reaches the screen. */
#include "support/booth.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/tables/dates.h>

#include <catchcourt/pairing/pairing.h>

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *directory;

static void set_up(const char *settings)
{
    char text[256];
    booth_stop();
    directory = scratch_start();
    snprintf(text, sizeof text, "[operator]\npin = 2468\n[scores]\ndirectory = .\n%s", settings);
    scratch_write(SETTINGS_FILE, text);
}

/* One score from this moment in every mode, named after its mode. */
static void write_current_scores(void)
{
    char date[DATE_BYTES];
    date_format(date_at(time(NULL)), date);
    FILE *table = fopen(scratch_path("highscores.csv"), "w");
    fputs("name,score,mode,date,round\n", table);
    for (enum game_mode mode = 0; game_mode_has_tables(mode); mode++)
        fprintf(table, "%s,500,%s,%s,%d\n", game_mode_name(mode), game_mode_name(mode), date,
                mode + 1);
    fclose(table);
}

/* The page for removing shows each mode's current table, and then its all-time one. */
static void open_the_tables(void)
{
    booth_open_menu();
    booth_tap("Scores");
    booth_tap("Remove a score");
}

static void next_table(void)
{
    booth_tap("Next table");
}

TEST(credits_are_restored_at_the_start)
{
    set_up("[coins]\nper_play = 2\n");
    booth_start(directory);
    for (int coin = 0; coin < 5; coin++)
        booth_press(CONTROL_COIN);
    assert_true(booth_shows("CREDITS 2 + 1/2"));
    booth_start(directory);
    booth_await("CREDITS 2 + 1/2", true);
}

TEST(a_round_takes_its_price_and_is_saved_counted_and_named)
{
    set_up("[coins]\nper_play = 1\n[game]\nmodes = classic\nidle_timeout = 5\n");
    booth_start(directory);
    booth_press(CONTROL_COIN);
    booth_play();
    booth_type("ZOE");
    booth_stop();
    assert_contains(scratch_read("highscores.csv"), "\nZOE,");
    assert_contains(scratch_read("counts.csv"), ",1\n");
    assert_string_equal(scratch_read("credits"), "0\n");
}

/* 200 is more than the table keeps, so some are only in the record. */
TEST(a_place_counts_every_round_of_the_day_and_no_other)
{
    char today[DATE_BYTES];
    set_up("[game]\nmodes = classic\nidle_timeout = 4\n");
    date_format(date_at(time(NULL)), today);
    FILE *table = fopen(scratch_path("highscores.csv"), "w");
    fprintf(table, "name,score,mode,date,round\nOLD,70,classic,2020-01-01,1\nRAI,70,rails,%s,2\n",
            today);
    for (int i = 0; i < 200; i++)
        fprintf(table, "ADA,%d,classic,%s,%d\n", 100 + i, today, 3 + i);
    fclose(table);

    static const char *const places[] = {"#201 OF 201", "#202 OF 202", "#203 OF 203"};
    for (int go = 0; go < COUNT(places); go++) {
        if (go != 1) {
            booth_start(directory);
            booth_await("299", true);
        }
        booth_catch_one();
        for (int waits = 0; !booth_shows(places[go]) && waits < 30; waits++)
            booth_wait(MS(200));
        assert_true(booth_shows(places[go]));
        booth_wait(SECONDS(16));
    }
}

TEST(a_table_reset_empties_the_current_table_of_every_mode)
{
    set_up("");
    write_current_scores();
    booth_start(directory);
    booth_open_menu();
    booth_tap("Scores");
    booth_tap("Empty the current table");
    booth_tap("Empty the current table");

    booth_start(directory);
    booth_await("classic", true);
    open_the_tables();
    for (enum game_mode mode = 0; game_mode_has_tables(mode); mode++) {
        assert_false(booth_shows(game_mode_name(mode)));
        next_table();
        assert_true(booth_shows(game_mode_name(mode)));
        next_table();
    }
}

TEST(a_score_that_is_removed_in_the_menu_leaves_the_file_and_the_screen)
{
    set_up("");
    write_current_scores();
    booth_start(directory);
    open_the_tables();
    booth_await("classic", true);
    booth_tap("classic");
    booth_tap("classic");
    booth_await("classic", false);
    assert_null(strstr(scratch_read("highscores.csv"), "classic"));
    assert_contains(scratch_read("highscores.csv"), "rails");
    assert_contains(scratch_read("removed.csv"), "classic");
}

TEST(the_menu_renames_a_score_and_takes_that_back)
{
    set_up("");
    write_current_scores();
    booth_start(directory);
    booth_open_menu();
    booth_tap("Scores");
    booth_tap("Rename a score");
    booth_await("classic", true);
    booth_tap("classic");
    booth_type("NEW");
    booth_press(CONTROL_ACTION);
    booth_await("1. NEW", true);
    assert_contains(scratch_read("highscores.csv"), "NEW,500,classic");
    booth_tap("Back");
    booth_tap("Undo the last edit");
    booth_tap("Undo the last edit");
    booth_await("Undo the last edit", false);
    assert_contains(scratch_read("highscores.csv"), "classic,500,classic");
}

TEST(the_menu_offers_a_link_until_it_is_used_and_forgets_every_phone)
{
    set_up("[admin]\nlisten = 127.0.0.1:8443\n");
    booth_start(directory);
    booth_open_menu();
    booth_tap("Phone");
    app_poll(booth.app);
    booth_tap("Pair a phone");
    booth_await("Scan this. It works once", true);
    glob_t links;
    assert_int_equal(glob(scratch_path("admin/links/*"), 0, NULL, &links), 0);
    assert_true(pairing_redeem(directory, strrchr(links.gl_pathv[0], '/') + 1, "abc"));
    globfree(&links);
    booth_await("The code has been used", true);
    booth_tap("Back");
    booth_await("Paired: 1", true);
    booth_tap("Forget all phones");
    booth_tap("Forget all phones");
    booth_await("Paired: 0", true);
    assert_false(pairing_knows(directory, "abc"));
}

TEST(a_setting_from_a_phone_is_followed_and_the_menu_does_not_write_over_it)
{
    set_up("");
    booth_start(directory);
    booth_open_menu();
    booth_tap("Look and sound");
    booth_tap("Volume");
    while (file_is_missing(directory, MENU_FILE))
        usleep(MS(2));
    scratch_write(MENU_FILE, "[text]\npress_to_play = FROM AFAR\ntouch_to_play = FROM AFAR\n");
    booth_tap("Volume");
    booth_tap("Back");
    booth_tap("Back");
    booth_await("FROM AFAR", true);
    assert_int_equal(booth.settings.cabinet.volume, 90);
}

TEST(a_menu_setting_outlasts_a_restart_until_it_is_undone)
{
    set_up("[sound]\nvolume = 20\n");
    booth_start(directory);
    booth_open_menu();
    booth_tap("Look and sound");
    booth_tap("Volume");
    booth_tap("Back");
    assert_false(app_poll(booth.app));
    booth_tap("Screen and controls");
    booth_tap("Rotation");
    assert_true(app_poll(booth.app));

    booth_start(directory);
    assert_int_equal(booth.settings.cabinet.volume, 30);
    booth_open_menu();
    booth_tap("Machine");
    booth_tap("Undo settings made here");
    booth_tap("Undo settings made here");
    booth_start(directory);
    assert_int_equal(booth.settings.cabinet.volume, 20);
}

TEST(a_reload_waits_for_the_player)
{
    set_up("[game]\nmodes = classic\nidle_timeout = 4\n");
    booth_start(directory);
    booth_press(CONTROL_ACTION);
    scratch_write(SETTINGS_FILE, "[scores]\ndirectory = .\n[game]\ntitle = Fresh\n");
    app_ask_for_reload(booth.app);
    app_poll(booth.app);
    assert_true(app_status(booth.app)->in_round);
    assert_string_equal(booth.settings.cabinet.title, DEFAULT_TITLE);
    booth_wait(SECONDS(30));
    app_poll(booth.app);
    assert_string_equal(booth.settings.cabinet.title, "Fresh");
}

TEST(a_released_cabinet_starts_with_its_credits_and_its_record)
{
    booth_stop();
    scratch_start();
    scratch_copy(TESTS_DIRECTORY "/released/1/config");
    scratch_write("data/menu.conf", "[operator]\npin = 2468\n");
    booth_start(scratch_path("."));
    booth_await("CREDITS 1 + 1/2", true);
    open_the_tables();
    next_table();
    assert_true(booth_shows("ADA") && booth_shows("Zoë"));
}

TEST(a_menu_setting_that_waits_for_the_disk_outlasts_a_reload)
{
    set_up("[sound]\nvolume = 20\n");
    mkdir(scratch_path(".draft"), 0755); /* in the way of every write */
    booth_start(directory);
    booth_open_menu();
    booth_tap("Look and sound");
    booth_tap("Volume");
    booth_tap("Back");
    booth_tap("Back");
    app_ask_for_reload(booth.app);
    app_poll(booth.app);
    assert_int_equal(booth.settings.cabinet.volume, 30);
    remove(scratch_path(".draft"));
    booth_start(directory);
    assert_int_equal(booth.settings.cabinet.volume, 30);
}

TEST(a_table_reset_that_cannot_be_saved_says_so)
{
    set_up("");
    mkdir(scratch_path(".draft"), 0755);
    booth_start(directory);
    booth_open_menu();
    booth_tap("Scores");
    booth_tap("Empty the current table");
    booth_tap("Empty the current table");
    booth_await("Not done", true);
}

TEST(the_menu_removes_the_row_that_it_shows)
{
    set_up("");
    scratch_write("highscores.csv", "name,score,mode,round\nADA,212,classic,7\nBUM,40,rails,7\n");
    booth_start(directory);
    booth_await("ADA", true);
    open_the_tables();
    while (!booth_shows("BUM"))
        next_table();
    booth_tap("BUM");
    booth_tap("BUM");
    booth_await("BUM", false);
    assert_contains(scratch_read("highscores.csv"), "\nADA,212,classic,7,");
    assert_null(strstr(scratch_read("highscores.csv"), "BUM"));
}

TEST(the_ticket_on_the_screen_is_the_one_in_the_file)
{
    char shown[16];
    set_up("[game]\nmodes = classic\nidle_timeout = 5\n[cabinet]\nname = Foyer\n");
    booth_start(directory);
    booth_play();
    booth_type("ZOE");
    booth_press(CONTROL_ACTION);
    while (!scratch_read("highscores.csv"))
        app_poll(booth.app);
    const char *row = strstr(scratch_read("highscores.csv"), ",Foyer,") + strlen(",Foyer,");
    snprintf(shown, sizeof shown, "%.3s %.3s", row, row + 3);
    assert_true(booth_shows("YOUR TICKET") && booth_shows(shown));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(credits_are_restored_at_the_start),
        cmocka_unit_test(a_round_takes_its_price_and_is_saved_counted_and_named),
        cmocka_unit_test(a_place_counts_every_round_of_the_day_and_no_other),
        cmocka_unit_test(a_table_reset_empties_the_current_table_of_every_mode),
        cmocka_unit_test(a_score_that_is_removed_in_the_menu_leaves_the_file_and_the_screen),
        cmocka_unit_test(the_menu_renames_a_score_and_takes_that_back),
        cmocka_unit_test(the_menu_offers_a_link_until_it_is_used_and_forgets_every_phone),
        cmocka_unit_test(a_setting_from_a_phone_is_followed_and_the_menu_does_not_write_over_it),
        cmocka_unit_test(a_menu_setting_outlasts_a_restart_until_it_is_undone),
        cmocka_unit_test(a_reload_waits_for_the_player),
        cmocka_unit_test(a_released_cabinet_starts_with_its_credits_and_its_record),
        cmocka_unit_test(a_menu_setting_that_waits_for_the_disk_outlasts_a_reload),
        cmocka_unit_test(a_table_reset_that_cannot_be_saved_says_so),
        cmocka_unit_test(the_menu_removes_the_row_that_it_shows),
        cmocka_unit_test(the_ticket_on_the_screen_is_the_one_in_the_file),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    booth_stop();
    return failures;
}
