/* What players and the operator see of a contest, tickets, long names and opening hours. */
#include "support/rig.h"
#include "support/test.h"

#include <catchcourt/model/ticket.h>

#include <stdio.h>
#include <string.h>

static struct rig *start(enum contest_phase phase, int seconds)
{
    struct cabinet_options options = cabinet_options_default();
    struct rig *rig = rig_start(&options, 800, 480, 0);
    struct standings standings = rig_standings(NULL, 182);
    if (phase != CONTEST_NONE)
        rig_add_contest(rig, &standings, phase, seconds);
    cabinet_set_standings(rig->cabinet, &standings);
    return rig;
}

static void finish_a_round(struct rig *rig, int score, enum screen_name next)
{
    rig_begin_round(rig);
    rig->game->players[0].score = score;
    rig_lose(rig);
    assert_true(rig_wait_for(rig, next, SECONDS(10)));
    rig_wait(rig, MS(400));
}

static void tap(struct rig *rig, const char *words)
{
    rig_wait(rig, MS(600));
    rig_tap(rig, rig_place_of(rig, words));
}

TEST(attract_shows_the_prize_and_counts_down)
{
    struct rig *rig = start(CONTEST_ON, 3601);
    assert_non_null(rig_find_text(rig, "ENDS IN 1:00:01"));
    rig_wait(rig, SECONDS(2));
    assert_non_null(rig_find_text(rig, "ENDS IN 59:59"));
    assert_true(rig_comes_to_show(rig, "PRIZE", SECONDS(10)));
    assert_false(rig_comes_to_show(rig, "WINNERS", SECONDS(200)));

    rig = start(CONTEST_SOON, 3 * 86400 + 600);
    assert_true(rig_comes_to_show(rig, "3 DAYS", SECONDS(10)) && rig_find_text(rig, "STARTS IN"));
}

TEST(afterwards_attract_shows_the_winners_and_no_more)
{
    struct rig *rig = start(CONTEST_OVER, -5);
    assert_true(rig_comes_to_show(rig, "WINNERS", SECONDS(10)));
    assert_true(rig_find_text(rig, "ADA") && rig_find_text(rig, "MAX") && rig_find_text(rig, "JO"));
    assert_null(rig_find_text(rig, "KIM"));
}

static void look_for_tickets(struct rig *rig)
{
    const struct scene *scene = rig_draw(rig);
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        const char *text = item->kind == ITEM_TEXT ? scene->text + item->text : "";
        assert_null(strstr(text, "T9C")); /* the end of every other player's */
        assert_true(!strstr(text, "K4C") || cabinet_screen(rig->cabinet) == SCREEN_TABLE);
    }
}

TEST(a_ticket_is_shown_with_its_own_row_and_nowhere_else)
{
    for (enum contest_phase phase = CONTEST_NONE; phase <= CONTEST_OVER; phase++) {
        struct rig *rig = start(phase, phase == CONTEST_OVER ? -5 : 5000);
        rig->each_frame = look_for_tickets;
        finish_a_round(rig, 3, SCREEN_TABLE);
        assert_non_null(rig_find_text(rig, "WM7 K4C"));
        rig_wait(rig, SECONDS(150));
        finish_a_round(rig, 0, SCREEN_TABLE);
        assert_null(rig_find_text(rig, "WM7 K4C"));
    }
}

TEST(a_ticket_is_never_a_number_and_reads_back_however_it_is_typed)
{
    struct random stream = {1};
    for (int i = 0; i < 10000; i++) {
        struct ticket made = ticket_from_random(random_between(&stream, 0, INT32_MAX - 1)), read;
        char typed[32];
        snprintf(typed, sizeof typed, " %c%.2s - %s", made.text[0] | ' ', made.text + 1,
                 made.text + 3);
        assert_true(ticket_parse(typed, &read) && made.text[0] >= 'A');
        assert_string_equal(read.text, made.text);
        assert_null(strpbrk(made.text, "0O1IL5S8B2Z6GEU"));
    }
}

TEST(the_menu_starts_a_contest_that_ends_at_the_time_shown_and_has_the_tickets)
{
    struct rig *rig = start(CONTEST_OVER, -5); /* at 00:16 */
    rig_open_menu(rig);
    tap(rig, "Contest");
    tap(rig, "The winners' tickets");
    assert_true(rig_find_text(rig, "1. ADA, 182") && rig_find_text(rig, "HX0 T9C"));
    assert_true(rig_find_text(rig, "HX2 T9C") && !rig_find_text(rig, "HX3 T9C")); /* a loser's */
    tap(rig, "Back");
    tap(rig, "Start a contest");
    rig_turn_dial(rig, "Hour", false); /* which is past */
    rig_turn_dial(rig, "Hour", true);
    rig_turn_dial(rig, "Minute", false);
    assert_true(rig_find_text(rig, "01") && rig_find_text(rig, "55"));
    tap(rig, "Start now");
    assert_int_not_equal(rig->other.kind, REQUEST_SET_CONTEST_END);
    tap(rig, "Start now");
    assert_int_equal(rig->other.kind, REQUEST_SET_CONTEST_END);
    assert_string_equal(wall_clock_format(rig->other.clock).text, "2026-12-25 01:55");
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(1)));
}

TEST(a_long_name_may_not_have_a_blocked_word_in_it)
{
    struct rig *rig = start(CONTEST_NONE, 0);
    rig->view->options.name_length = 8;
    strcpy(rig->view->options.blocked_names, "ass; SEX");
    finish_a_round(rig, 500, SCREEN_INITIALS);
    rig_type(rig, "XXASSXXX");
    assert_non_null(rig_find_text(rig, "TRY ANOTHER NAME"));
    rig->view->standings.blocked_count = 1;
    strcpy(rig->view->standings.blocked[0], "Grace");
    rig_type(rig, "GRACE");
    rig_tap(rig, rig_place_of(rig, "DONE"));
    rig_type(rig, "GRACEHOPPER");
    rig_press(rig, CONTROL_ACTION);
    assert_string_equal(rig->named, "GRACEHOP");
}

TEST(outside_the_hours_the_screen_is_off_and_a_touch_says_when_it_opens)
{
    struct rig *rig = start(CONTEST_NONE, 0); /* at 00:16:40 */
    rig->view->options.hours =
        (struct opening_hours){1, {{EVERY_DAY, .opens = 18 * 60, .closes = 17}}};
    rig_begin_round(rig);
    rig->midnight += 60;
    rig_play(rig, 2);
    assert_int_equal(cabinet_screen(rig->cabinet), SCREEN_ROUND);
    rig_lose(rig);
    assert_true(rig_wait_for(rig, SCREEN_BLANK, SECONDS(60)));

    for (int i = 0; i < 3; i++) {
        rig_click(rig);
        rig_wait(rig, MS(600));
        assert_true(rig_find_text(rig, "CLOSED") && rig_find_text(rig, "18:00"));
    }
    assert_true(rig_wait_for(rig, SCREEN_BLANK, SECONDS(10)));
    rig->midnight += 18 * 3600L;
    assert_true(rig_comes_to_show(rig, "CLICK TO PLAY", SECONDS(1)));
}

TEST(a_night_belongs_to_the_day_that_it_begins_on_and_a_far_opening_names_its_day)
{
    enum { THURSDAY = 1 << 3, FRIDAY = 1 << 4 };
    struct rig *rig = start(CONTEST_NONE, 0); /* on a Friday, at 00:16 */
    struct opening_hours *hours = &rig->view->options.hours;
    *hours = (struct opening_hours){1, {{THURSDAY, .opens = 18 * 60, .closes = 60}}};
    assert_true(view_is_open(rig->view));
    hours->all[0].days = FRIDAY;
    assert_true(rig_comes_to_show(rig, "18:00", SECONDS(1)));
    hours->all[0].days = 1;
    assert_true(rig_comes_to_show(rig, "MON 18:00", SECONDS(1)));
}

TEST(the_menu_shows_the_contest_that_is_on_and_moves_its_end)
{
    struct rig *rig = start(CONTEST_ON, 30 * 86400 + 3 * 3600); /* at 00:16 */
    rig_open_menu(rig);
    tap(rig, "Contest");
    assert_non_null(rig_find_text(rig, "Winter Cup, until 2026-12-25 03:16"));
    tap(rig, "Move the end");
    rig_turn_dial(rig, "FRI", true);
    tap(rig, "Save");
    tap(rig, "Save");
    assert_int_equal(rig->other.kind, REQUEST_SET_CONTEST_END);
    assert_string_equal(wall_clock_format(rig->other.clock).text, "2026-12-26 03:16");
}

TEST(a_contest_that_ends_between_the_two_pushes_is_not_replaced)
{
    struct rig *rig = start(CONTEST_ON, 10);
    rig_open_menu(rig);
    tap(rig, "Contest");
    tap(rig, "Move the end");
    rig_turn_dial(rig, "Hour", true);
    tap(rig, "Save");
    struct point save = rig_place_of(rig, "Save");
    rig_wait(rig, SECONDS(10));
    rig_tap(rig, save);
    assert_int_not_equal(rig->other.kind, REQUEST_SET_CONTEST_END);
}

TEST(the_menu_has_each_days_ticket_and_takes_a_cheat_off_a_result)
{
    struct rig *rig = start(CONTEST_OVER, -5);
    rig_add_daily_prize(&rig->view->standings);
    rig->view->standings.contest_tables[MODE_CLASSIC].rows[0] =
        (struct standing){.name = "BAD", .score = 999, .id = 4242};
    rig_open_menu(rig);
    tap(rig, "Contest");
    tap(rig, "The winners' tickets");
    tap(rig, "Next table");
    assert_true(rig_find_text(rig, "DAY 2: MAX, 172") && rig_find_text(rig, "HX1 T9C"));
    rig_wait(rig, MS(400));
    rig_press(rig, CONTROL_SERVICE);
    const char *const steps[] = {"Scores",     "Remove a score", "Next table",
                                 "Next table", "1. BAD",         "1. BAD"};
    for (int i = 0; i < COUNT(steps); i++)
        tap(rig, steps[i]);
    assert_int_equal(rig->other.row, 4242);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attract_shows_the_prize_and_counts_down),
        cmocka_unit_test(afterwards_attract_shows_the_winners_and_no_more),
        cmocka_unit_test(a_ticket_is_shown_with_its_own_row_and_nowhere_else),
        cmocka_unit_test(a_ticket_is_never_a_number_and_reads_back_however_it_is_typed),
        cmocka_unit_test(the_menu_starts_a_contest_that_ends_at_the_time_shown_and_has_the_tickets),
        cmocka_unit_test(a_long_name_may_not_have_a_blocked_word_in_it),
        cmocka_unit_test(outside_the_hours_the_screen_is_off_and_a_touch_says_when_it_opens),
        cmocka_unit_test(
            a_night_belongs_to_the_day_that_it_begins_on_and_a_far_opening_names_its_day),
        cmocka_unit_test(the_menu_shows_the_contest_that_is_on_and_moves_its_end),
        cmocka_unit_test(a_contest_that_ends_between_the_two_pushes_is_not_replaced),
        cmocka_unit_test(the_menu_has_each_days_ticket_and_takes_a_cheat_off_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
