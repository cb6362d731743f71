/* The service menu, its PIN, calibration, and coins. */
#include "support/rig.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct rig *rig;

static struct cabinet *start(const char *pin, int coins_per_play, int rotation)
{
    struct cabinet_options options = cabinet_options_default();
    snprintf(options.pin, sizeof options.pin, "%s", pin);
    options.coins_per_play = coins_per_play;
    rig = rig_start(&options, 800, 480, rotation);
    return rig->cabinet;
}

#define assert_screen(name)                                                                        \
    assert_string_equal(screen_name_text(cabinet_screen(rig->cabinet)), name)

static void tap(const char *words)
{
    rig_wait(rig, MS(400));
    rig_tap(rig, rig_place_of(rig, words));
}

static void hold_a_corner(micros span)
{
    rig_touch(rig, INPUT_TOUCH_DOWN, 0, (struct point){790, 10});
    rig_wait(rig, span);
    rig_touch(rig, INPUT_TOUCH_UP, 0, (struct point){0});
    rig_wait(rig, FRAME);
}

static void enter_pin(const char *digits)
{
    for (; *digits; digits++)
        tap((char[]){*digits, '\0'});
    struct point zero = rig_place_of(rig, "0");
    rig_tap(rig, (struct point){rig_place_of(rig, "9").x, zero.y});
}

TEST(a_long_hold_in_a_corner_asks_for_the_pin_and_a_short_one_plays)
{
    start("", 0, 0);
    rig_wait(rig, SECONDS(120));
    hold_a_corner(SECONDS(4));
    assert_screen("modes");
    start("2468", 0, 0);
    hold_a_corner(SECONDS(1));
    assert_screen("modes");
    start("2468", 0, 0);
    hold_a_corner(SECONDS(4));
    enter_pin("2468");
    assert_screen("service");
    tap("Back");
    assert_screen("attract");
}

TEST(a_mouse_or_a_stick_alone_can_hold_a_corner)
{
    start("2468", 0, 0);
    rig_move(rig, -900, 900);
    rig_send(rig, (struct device_event){.kind = INPUT_CLICK, .device = RIG_MOUSE});
    assert_true(rig_wait_for(rig, SCREEN_PIN, SECONDS(4)));

    start("1111", 0, 0);
    rig_send(rig,
             (struct device_event){.kind = INPUT_STICK, .device = RIG_STICK, .at = {-0.7F, -0.7F}});
    rig_key(rig, CONTROL_ACTION, true);
    assert_true(rig_wait_for(rig, SCREEN_PIN, SECONDS(4)));
    rig_send(rig, (struct device_event){.kind = INPUT_STICK, .device = RIG_STICK});
    rig_wait(rig, MS(400));
    const enum control_key keys[] = {CONTROL_ACTION, CONTROL_ACTION, CONTROL_ACTION, CONTROL_ACTION,
                                     CONTROL_UP,     CONTROL_LEFT,   CONTROL_ACTION};
    for (int i = 0; i < COUNT(keys); i++)
        rig_press(rig, keys[i]);
    assert_screen("service");
}

TEST(wrong_pins_are_slowed_down_even_across_visits)
{
    start("2468", 0, 0);
    for (int wait = 2; wait <= 16; wait *= 2) {
        char notice[32];
        snprintf(notice, sizeof notice, "Wrong. Wait %d s", wait);
        hold_a_corner(SECONDS(4));
        enter_pin("1");
        assert_non_null(rig_find_text(rig, notice));
        tap("Back");
        rig_wait(rig, SECONDS(wait < 16 ? wait : 1));
    }
    hold_a_corner(SECONDS(4));
    enter_pin("2468");
    assert_screen("pin");
    rig_wait(rig, SECONDS(10));
    enter_pin("2468");
    assert_screen("service");
}

TEST(the_service_key_keeps_a_rounds_score)
{
    start("", 0, 0);
    rig_begin_round(rig);
    rig_play(rig, 1);
    rig_press(rig, CONTROL_SERVICE);
    assert_screen("service");
    assert_int_equal(rig->saved.result.catches, 1);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(125)));
}

TEST(rotation_and_volume_become_settings)
{
    start("", 0, 270);
    rig_press(rig, CONTROL_SERVICE);
    tap("Screen and controls");
    tap("Rotation");
    assert_string_equal(rig->other.setting.key, "rotation");
    assert_string_equal(rig->other.setting.value, "0");
    tap("Back");
    tap("Look and sound");
    tap("Volume");
    assert_string_equal(rig->other.setting.value, "80");
}

TEST(drastic_choices_need_a_second_push)
{
    const char *labels[] = {"Empty the current table", "Undo settings made here",
                            "Leave to a login prompt"};
    const enum request_kind kinds[] = {REQUEST_TABLE_RESET, REQUEST_FORGET_SETTINGS, REQUEST_LEAVE};
    for (int i = 0; i < COUNT(labels); i++) {
        start("", 0, 0);
        rig_open_menu(rig);
        tap(i ? "Machine" : "Scores");
        if (i)
            tap(labels[3 - i]);
        tap(labels[i]);
        rig_tap(rig, rig_place_of(rig, labels[i])); /* a bounce */
        assert_int_equal(rig->other.kind, REQUEST_SOUND);
        tap(labels[i]);
        assert_int_equal(rig->other.kind, kinds[i]);
    }
}

TEST(a_row_of_any_table_can_be_removed)
{
    struct standings standings = rig_standings(NULL, 500);
    cabinet_set_standings(start("", 0, 0), &standings);
    rig_open_menu(rig);
    tap("Scores");
    tap("Remove a score");
    tap("Next table");
    tap("4. KIM");
    assert_non_null(rig_find_text(rig, "Are you sure? Press again"));
    tap("4. KIM");
    assert_int_equal(rig->other.kind, REQUEST_REMOVE_ROW);
    assert_int_equal(rig->other.row, standings.tables[MODE_CLASSIC][SPAN_ALL_TIME].rows[3].id);
}

TEST(the_tenth_row_is_the_tenth_and_either_pair_of_directions_reaches_it)
{
    static const enum control_key ways[] = {CONTROL_DOWN, CONTROL_RIGHT};
    struct standings standings = rig_standings(NULL, 500);
    for (int way = 0; way < COUNT(ways); way++) {
        cabinet_set_standings(start("2468", 0, 0), &standings);
        cabinet_go(rig->cabinet, SCREEN_REMOVE);
        rig_wait(rig, MS(400));
        assert_int_equal(rig_find_text(rig, "10. WEN")->colour,
                         rig_find_text(rig, "9. PIP")->colour);
        for (int step = 0; step < TABLE_ROWS; step++)
            rig_press(rig, ways[way]);
        rig_press(rig, CONTROL_ACTION);
        rig_wait(rig, MS(400));
        rig_press(rig, CONTROL_ACTION);
        assert_int_equal(rig->other.row, TABLE_ROWS);
    }
}

TEST(a_row_that_changes_between_the_two_pushes_is_not_removed)
{
    struct standings standings = rig_standings(NULL, 500);
    cabinet_set_standings(start("2468", 0, 0), &standings);
    cabinet_go(rig->cabinet, SCREEN_REMOVE);
    tap("1. ADA");
    rig->view->standings.tables[MODE_CLASSIC][SPAN_CURRENT].rows[0].id = 77;
    tap("1. ADA");
    assert_int_equal(rig->other.kind, REQUEST_SOUND);
}

static void start_practice(void)
{
    start("", 1, 0);
    rig_open_menu(rig);
    tap("Practice");
    assert_screen("attract");
}

TEST(a_practice_round_is_free_says_what_it_is_and_leaves_nothing)
{
    start_practice();
    rig_begin_round(rig);
    assert_non_null(rig_find_text(rig, "Practice"));
    rig->game->players[0].score = 5000;
    rig_lose(rig);
    assert_true(rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH));
    assert_true(rig_find_text(rig, "Practice") && !rig_find_text(rig, "YOUR TICKET"));
    assert_true(rig->saves == 0 && rig->coins == 0 && rig->view->coins == 0);
    assert_int_equal(rig->view->standings.tables[MODE_CLASSIC][SPAN_ALL_TIME].count, 0);
}

TEST(practice_ends_when_it_is_left_alone_or_has_gone_on_too_long_but_never_in_a_round)
{
    start_practice();
    rig_wait(rig, SECONDS(55));
    assert_true(rig->view->practice);
    rig_wait(rig, SECONDS(6));
    assert_false(rig->view->practice);

    start_practice();
    rig_begin_round(rig);
    rig->view->practice_since -= SECONDS(600);
    rig_play(rig, 2);
    rig_lose(rig);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, RIG_AFTERMATH));
    assert_true(!rig->view->practice && rig->saves == 0);
}

TEST(the_input_test_names_a_key_and_ends_by_itself)
{
    start("", 0, 0);
    rig_press(rig, CONTROL_SERVICE);
    tap("Screen and controls");
    tap("Test the controls");
    rig_send(rig, (struct device_event){.kind = INPUT_KEY,
                                        .device = RIG_STICK,
                                        .down = true,
                                        .key = CONTROL_NONE,
                                        .name = "BTN_BASE"});
    assert_true(rig_find_text(rig, "BTN_BASE") && rig_find_text(rig, "not in [keys]"));
    assert_true(rig_wait_for(rig, SCREEN_HARDWARE, SECONDS(31)));
}

/* A digitiser with its axes swapped, one of them mirrored, and a good deal of it off the scale. */
static void crooked_tap(struct point at)
{
    rig_wait(rig, MS(400));
    rig_tap(rig, (struct point){at.y / 480 * 1100 - 200, 400 - at.x / 800 * 300});
}

static struct point the_mark(void)
{
    const struct scene *scene = rig_draw(rig);
    return box_centre(scene->items[scene->count - 1].box);
}

TEST(calibration_straightens_a_crooked_panel)
{
    for (int rotation = 0; rotation < 360; rotation += 90) {
        struct cabinet *cabinet = start("", 0, rotation);
        cabinet_interrupt(cabinet, SCREEN_CALIBRATE);
        for (int i = 0; i < 4; i++)
            crooked_tap(the_mark());
        assert_string_equal(rig->other.setting.key, "calibration");

        char *number = rig->other.setting.value;
        rig->view->options.calibration.set = true;
        for (int i = 0; i < 6; i++)
            rig->view->options.calibration.matrix[i] = strtof(number, &number);
        rig_begin_round(rig);
        crooked_tap(rig_court(rig, 150, 185));
        assert_between((double)rig->game->players[0].at.x / CC_UNIT, 149.5, 150.5);
        assert_between((double)rig->game->players[0].at.y / CC_UNIT, 184.5, 185.5);
    }
}

TEST(calibration_changes_nothing_unless_confirmed)
{
    cabinet_interrupt(start("", 0, 0), SCREEN_CALIBRATE);
    for (int i = 0; i < 3; i++)
        crooked_tap(the_mark());
    crooked_tap((struct point){100, 100});
    assert_non_null(rig_find_text(rig, "That missed. Try again"));
    for (int i = 0; i < 3; i++)
        crooked_tap(the_mark());
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(16)));
    assert_int_equal(rig->other.kind, REQUEST_SOUND);
}

TEST(a_round_costs_its_coins_and_every_pulse_counts)
{
    struct cabinet *cabinet = start("", 2, 0);
    rig_press(rig, CONTROL_COIN);
    rig_click(rig);
    assert_screen("attract");
    assert_true(rig_find_text(rig, "INSERT COIN") && rig_find_text(rig, "CREDITS 0 + 1/2"));
    cabinet_hide(cabinet);
    for (int i = 0; i < 200; i++)
        rig_key(rig, CONTROL_COIN, i % 2 == 0);
    cabinet_show(cabinet, 800, 480, 0);
    assert_non_null(rig_find_text(rig, "CREDITS 50 + 1/2"));

    rig_click(rig);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(31))); /* walking away costs nothing */
    assert_int_equal(rig->coins, 101);
    rig_begin_round(rig);
    assert_int_equal(rig->coins, 99);
}

TEST(free_play_takes_no_coins)
{
    start("", 0, 0);
    rig_press(rig, CONTROL_COIN);
    assert_int_equal(rig->coins, 0);
    assert_null(rig_find_text(rig, "INSERT COIN"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_hold_in_a_corner_asks_for_the_pin_and_a_short_one_plays),
        cmocka_unit_test(a_mouse_or_a_stick_alone_can_hold_a_corner),
        cmocka_unit_test(wrong_pins_are_slowed_down_even_across_visits),
        cmocka_unit_test(the_service_key_keeps_a_rounds_score),
        cmocka_unit_test(rotation_and_volume_become_settings),
        cmocka_unit_test(drastic_choices_need_a_second_push),
        cmocka_unit_test(a_row_of_any_table_can_be_removed),
        cmocka_unit_test(the_tenth_row_is_the_tenth_and_either_pair_of_directions_reaches_it),
        cmocka_unit_test(a_row_that_changes_between_the_two_pushes_is_not_removed),
        cmocka_unit_test(a_practice_round_is_free_says_what_it_is_and_leaves_nothing),
        cmocka_unit_test(
            practice_ends_when_it_is_left_alone_or_has_gone_on_too_long_but_never_in_a_round),
        cmocka_unit_test(the_input_test_names_a_key_and_ends_by_itself),
        cmocka_unit_test(calibration_straightens_a_crooked_panel),
        cmocka_unit_test(calibration_changes_nothing_unless_confirmed),
        cmocka_unit_test(a_round_costs_its_coins_and_every_pulse_counts),
        cmocka_unit_test(free_play_takes_no_coins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
