#include "../support/game_hash.h"
#include "support/rig.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static struct rig *rig;
static struct cabinet_options options;

/* With whatever the test has changed in `options`, which then go back to the defaults. */
static void start(void)
{
    rig = rig_start(&options, 800, 480, 0);
    options = cabinet_options_default();
}

static void fill_tables(int best)
{
    struct standings standings = rig_standings(NULL, best);
    cabinet_set_standings(rig->cabinet, &standings);
}

static void score(int points)
{
    rig_begin_round(rig);
    rig->game->players[0].score = points;
    rig_lose(rig);
}

static void reach_initials(void)
{
    start();
    score(50);
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, RIG_AFTERMATH));
    rig_wait(rig, MS(350));
}

#define assert_screen(name)                                                                        \
    assert_string_equal(screen_name_text(cabinet_screen(rig->cabinet)), name)

TEST(attract_cycles_in_silence)
{
    start();
    fill_tables(100);
    unsigned seen[MODE_COUNT] = {0};
    for (int second = 0; second < 65 * MODE_COUNT; second++) {
        rig_wait(rig, SECONDS(1));
        seen[rig->attract->mode] |= 1U << rig->attract->page;
    }
    /* There is no replay to show, and no contest. */
    unsigned always = 1U << PAGE_TITLE | 1U << PAGE_HOW_TO | 1U << PAGE_DEMO | 1U << PAGE_MODES;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        assert_int_equal(seen[mode], always | game_mode_has_tables(mode) *
                                                  (1U << PAGE_CURRENT | 1U << PAGE_ALL_TIME));
    assert_int_equal(rig->sounds[SOUND_CATCH] + rig->saves, 0);

    options.attract_sound = true;
    start();
    rig_wait(rig, SECONDS(25));
    assert_true(rig->sounds[SOUND_CATCH] > 0);
}

TEST(attract_shows_the_record_holders_own_round)
{
    start();
    rig_begin_round(rig);
    rig_play(rig, INT32_MAX);
    uint64_t played = game_hash(rig->game);
    static uint8_t replay[REPLAY_SIZE_LIMIT];
    struct standings standings = rig_standings(NULL, 500);
    standings.record_replays[MODE_CLASSIC].bytes =
        memcpy(replay, rig->saved.replay, rig->saved.replay_size);
    standings.record_replays[MODE_CLASSIC].size = rig->saved.replay_size;

    start();
    cabinet_set_standings(rig->cabinet, &standings);
    for (int i = 0; i < 1000 && rig->attract->page != PAGE_CURRENT; i++)
        rig_wait(rig, MS(100));
    assert_int_equal(game_hash(&rig->attract->play.game), played);
}

TEST(the_authors_record_is_shown_only_while_the_table_is_empty)
{
    start();
    assert_non_null(rig_find_text(rig, "AUTHOR'S RECORD"));
    fill_tables(100);
    assert_null(rig_find_text(rig, "AUTHOR'S RECORD"));
    assert_non_null(rig_find_text(rig, "100"));
}

TEST(mode_choice_is_skipped_when_one_mode_is_on)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        options.modes[mode] = mode == MODE_RAILS;
    start();
    rig_click(rig);
    assert_screen("round");
    assert_int_equal(rig->game->mode, MODE_RAILS);

    start();
    rig_tap(rig, (struct point){790, 5});
    assert_screen("modes");
    rig_wait(rig, MS(400));
    rig_tap(rig, rig_place_of(rig, "RAILS"));
    assert_int_equal(rig->game->mode, MODE_RAILS);
}

TEST(a_round_answers_and_is_saved_with_a_replay_that_verifies)
{
    static struct game replayed;
    start();
    fill_tables(120);
    rig_begin_round(rig);
    assert_non_null(rig_find_text(rig, "31 TO GO"));
    rig_play(rig, 3);
    assert_int_equal(rig->last_catch_pitch, 2);
    rig_play(rig, INT32_MAX);

    struct round_result round = rig->saved.result;
    assert_int_equal(rig->sounds[SOUND_CATCH], round.catches);
    assert_int_equal(rig->sounds[SOUND_RECORD], round.score > 120);
    assert_int_equal(rig->sounds[SOUND_HIT], 1);
    assert_int_equal(round.device, DEVICE_MOUSE);
    assert_int_equal(replay_verify(rig->saved.replay, rig->saved.replay_size, &replayed),
                     REPLAY_OK);
    assert_int_equal(replayed.players[0].score, round.score);
}

TEST(beating_the_best_is_a_record_and_tying_is_not)
{
    for (int points = 200; points <= 201; points++) {
        start();
        fill_tables(200);
        score(points);
        rig_wait(rig, MS(50));
        assert_non_null(rig_find_text(rig, points > 200 ? "#1" : "#2"));
        rig_wait(rig, MS(3500));
        assert_int_equal(rig->sounds[SOUND_RECORD], points - 200);
        assert_non_null(rig_find_text(rig, points > 200 ? "NEW RECORD" : "GAME OVER"));
    }
}

TEST(a_late_click_skips_nothing_and_initials_wait_for_the_disk)
{
    start();
    rig->disk_is_slow = true;
    score(50);
    rig_wait(rig, MS(500));
    rig_click(rig);
    assert_false(rig_wait_for(rig, SCREEN_INITIALS, SECONDS(6)));
    assert_screen("game over");
    cabinet_round_stored(rig->cabinet);
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, MS(20)));
}

TEST(a_score_with_no_place_goes_straight_to_the_table)
{
    start();
    fill_tables(200);
    score(110); /* ties with tenth */
    assert_true(rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH));
    options.initials = false;
    start();
    score(110);
    assert_true(rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH));
    assert_int_equal(rig_find_text(rig, "???")->colour, CREAM);
}

TEST(initials_by_finger_and_by_mouse)
{
    reach_initials();
    const char *keys[] = {"Z", "O", "E", "DONE"};
    for (int i = 0; i < COUNT(keys); i++)
        rig_tap(rig, rig_place_of(rig, keys[i]));
    assert_string_equal(rig->named, "ZOE");
    assert_int_equal(rig_find_text(rig, "ZOE")->colour, CREAM); /* the lit row */

    reach_initials();
    for (int i = 0; i < COUNT(keys); i++) {
        struct point to = rig_place_of(rig, keys[i]), from = rig->controls->cursor;
        float unit = rig->view->layout.unit;
        rig_move(rig, (to.x - from.x) / unit, (to.y - from.y) / unit);
        rig_click(rig);
    }
    assert_string_equal(rig->named, "ZOE");
}

/* R is as far from A as any key can be. The rig presses four times a second. */
TEST(the_hardest_initials_take_under_ten_seconds_with_arrows)
{
    reach_initials();
    micros began = rig->now;
    for (int letter = 0; letter < 3; letter++) {
        for (int i = 0; i < 5; i++)
            rig_press(rig, i < 2 ? CONTROL_UP : letter % 2 ? CONTROL_LEFT : CONTROL_RIGHT);
        rig_press(rig, CONTROL_ACTION);
    }
    rig_press(rig, CONTROL_ACTION);
    assert_string_equal(rig->named, "RAR");
    assert_true(rig->now - began < SECONDS(10));
}

TEST(blocked_initials_are_refused_however_the_screen_ends)
{
    snprintf(options.blocked_names, NAME_LIST_BYTES, "abc,XY");
    reach_initials();
    rig_type(rig, "ABC");
    assert_non_null(rig_find_text(rig, "TRY OTHER INITIALS"));
    rig_type(rig, "XY");
    rig_press(rig, CONTROL_ACTION);
    assert_int_equal(rig->sounds[SOUND_REFUSE], 2);
    rig_type(rig, "XY");
    assert_true(rig_wait_for(rig, SCREEN_TABLE, SECONDS(30)));
    assert_string_equal(rig->named, "");
}

TEST(stopping_keeps_the_round_and_the_initials)
{
    static struct game replayed;
    start();
    rig_begin_round(rig);
    rig_play(rig, 2);
    cabinet_stop(rig->cabinet);
    rig_take_requests(rig);
    assert_int_equal(rig->saved.result.catches, 2);
    assert_int_equal(replay_verify(rig->saved.replay, rig->saved.replay_size, &replayed),
                     REPLAY_OK);
    assert_int_equal(replayed.end, END_STOPPED);

    reach_initials();
    rig_type(rig, "JO");
    cabinet_stop(rig->cabinet);
    rig_take_requests(rig);
    assert_string_equal(rig->named, "JO");
}

TEST(phrases_come_from_the_options)
{
    snprintf(options.phrases[PHRASE_PRESS_TO_PLAY], PHRASE_BYTES, "Жми");
    snprintf(options.title, PHRASE_BYTES, "The Old Pier");
    start();
    assert_non_null(rig_find_text(rig, "Жми"));
    assert_non_null(rig_find_text(rig, "The Old"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attract_cycles_in_silence),
        cmocka_unit_test(attract_shows_the_record_holders_own_round),
        cmocka_unit_test(the_authors_record_is_shown_only_while_the_table_is_empty),
        cmocka_unit_test(mode_choice_is_skipped_when_one_mode_is_on),
        cmocka_unit_test(a_round_answers_and_is_saved_with_a_replay_that_verifies),
        cmocka_unit_test(beating_the_best_is_a_record_and_tying_is_not),
        cmocka_unit_test(a_late_click_skips_nothing_and_initials_wait_for_the_disk),
        cmocka_unit_test(a_score_with_no_place_goes_straight_to_the_table),
        cmocka_unit_test(initials_by_finger_and_by_mouse),
        cmocka_unit_test(the_hardest_initials_take_under_ten_seconds_with_arrows),
        cmocka_unit_test(blocked_initials_are_refused_however_the_screen_ends),
        cmocka_unit_test(stopping_keeps_the_round_and_the_initials),
        cmocka_unit_test(phrases_come_from_the_options),
    };
    options = cabinet_options_default();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
