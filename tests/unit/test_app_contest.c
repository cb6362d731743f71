/* A contest in the whole app: from the settings, through the record, to the screens and back. */
#include "support/test.h"
#include "core/cabinet/cabinet_state.h"
#include "host/app/app_state.h"
#include "support/booth.h"
#include "support/scratch.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/pictures/qr_encode.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/scores/pending.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *directory;

struct moment_text {
    char text[DATE_BYTES];
};

static struct moment_text hours_from_now(int hours)
{
    struct moment_text moment;
    date_format(date_at(time(NULL) + hours * 3600L), moment.text);
    return moment;
}

/* It began two days ago. ADA has had three rounds in it: on the first day, and twice just now. */
static void start_fair(int hours_left, const char *more)
{
    char text[1024];
    booth_stop();
    directory = scratch_start();
    snprintf(text, sizeof text,
             "[scores]\ndirectory = .\n[game]\nmodes = classic\nidle_timeout = 5\n"
             "[contest]\nname = Fair\nstarts = %s\nends = %s\n%s",
             hours_from_now(-49).text, hours_from_now(hours_left).text, more);
    scratch_write(SETTINGS_FILE, text);
    struct moment_text now = hours_from_now(0);
    snprintf(text, sizeof text,
             "name,score,mode,date\nADA,900,classic,%s\nada,800,classic,%s\nAda,700,classic,%s\n",
             hours_from_now(-49).text, now.text, now.text);
    scratch_write("highscores.csv", text);
    booth_start(directory);
    while (!booth.app->has_standings)
        app_poll(booth.app);
}

static const struct view *view(void)
{
    return cabinet_view(booth.app->cabinet);
}

TEST(the_screens_get_each_days_table_and_count_a_name_once)
{
    start_fair(5, "daily_prize = Tea\none_each = on\n");
    const struct standings *standings = &view()->standings;
    const struct day_winners *winners = &standings->day_winners[MODE_CLASSIC];
    assert_int_equal(standings->tables[MODE_CLASSIC][SPAN_DAY].count, 1);
    assert_int_equal(standings->tables[MODE_CLASSIC][SPAN_DAY].rows[0].score, 800);
    assert_true(winners->table.count == 1 && winners->days[0] == 1 && !winners->provisional);
    assert_int_equal(winners->table.rows[0].score, 900);
    booth_play();
    assert_true(booth_shows("#2 OF 2"));
}

TEST(the_entry_code_has_the_ticket_that_is_shown)
{
    char url[128];
    start_fair(5, "entry_url = https://example.org/?t={ticket}&s={score}&m={mode}\n");
    booth_play();
    const struct visit *visit = view()->visit;
    snprintf(url, sizeof url, "https://example.org/?t=%s&s=%d&m=classic", visit->ticket.text,
             visit->play.game.players[0].score);
    struct qr_code expected = qr_code_for_text(url);
    assert_true(expected.side > 0 && visit->entry_code.side == expected.side);
    assert_memory_equal(visit->entry_code.dark, expected.dark, sizeof expected.dark);
}

TEST(a_result_is_provisional_while_one_of_its_rounds_is_played)
{
    start_fair(-1, "");
    assert_false(view()->standings.contest.provisional);
    struct score_config config = settings_score_config(&booth.settings);
    int mark = result_mark_round_begun(&config, time(NULL) - 2 * 3600L);
    booth_start(directory);
    booth_await("ADA", true);
    close(mark);
    assert_true(view()->standings.contest.provisional);
}

TEST(a_pin_from_the_screen_lasts_and_opens_the_way_to_the_contest)
{
    start_fair(5, "prize = Tea\n");
    int64_t ends = view()->standings.contest.ends;
    booth_press(CONTROL_SERVICE);
    booth_tap("Contest");
    for (int twice = 0; twice < 2; twice++) {
        booth_type("97531");
        booth_press(CONTROL_ACTION);
    }
    booth_tap("Contest");
    booth_tap("Move the end");
    booth_press(CONTROL_RIGHT);
    booth_press(CONTROL_RIGHT);
    booth_press(CONTROL_UP);
    booth_tap("Save");
    booth_tap("Save");

    booth_start(directory);
    booth_await("Tea", true);
    assert_string_equal(booth.settings.cabinet.pin, "97531");
    assert_int_equal(view()->standings.contest.ends, ends / 60 * 60 + 3600);
    assert_int_equal(view()->standings.contest_tables[MODE_CLASSIC].count, 3);
}

TEST(the_menu_stops_the_wait_for_a_dead_cabinet)
{
    start_fair(-1, "[operator]\npin = 97531\n");
    struct report reports[] = {{.node = "own"},
                               {.node = "dead", .name = "Bar", .last_seen = time(NULL) - 7200}};
    assert_int_equal(peers_save(&(struct peers){.count = 2, .reports = reports}, directory), 0);
    booth_start(directory);
    booth_await("ADA", true);
    assert_true(view()->standings.contest.provisional);
    booth_open_menu();
    booth_tap("Contest");
    assert_true(booth_shows("Bar"));
    booth_tap("Stop waiting for");
    booth_tap("Stop waiting for");

    booth_start(directory);
    booth_await("ADA", true);
    assert_false(view()->standings.contest.provisional);
}

TEST(a_clock_that_is_behind_the_newest_round_shows_in_attract)
{
    start_fair(5, "");
    assert_false(view()->standings.clock_is_wrong);
    booth_stop();
    struct pending pending = {0};
    struct score_config config = settings_score_config(&booth.settings);
    struct error error;
    time_t later = time(NULL) + 3 * 3600L;
    pending_add(&pending, &config,
                (struct pending_round){.result.score = 5,
                                       .id = id_create(later),
                                       .began = later,
                                       .ended = later,
                                       .clock_base = clock_base()});
    assert_true(record_close(pending_sync(&pending, &config, later, &error), &error));
    pending_finish(&pending, &config);
    booth_start(directory);
    booth_await("THE CLOCK IS WRONG", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screens_get_each_days_table_and_count_a_name_once),
        cmocka_unit_test(the_entry_code_has_the_ticket_that_is_shown),
        cmocka_unit_test(a_result_is_provisional_while_one_of_its_rounds_is_played),
        cmocka_unit_test(a_pin_from_the_screen_lasts_and_opens_the_way_to_the_contest),
        cmocka_unit_test(the_menu_stops_the_wait_for_a_dead_cabinet),
        cmocka_unit_test(a_clock_that_is_behind_the_newest_round_shows_in_attract),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    booth_stop();
    return failures;
}
