/* The screen that assigns the controls, and the rest of fitting the game to a cabinet. */
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

enum { FIRST_BUTTON = 0x120, ACTION = FIRST_BUTTON + 4 };

static struct rig *rig;

static void start(enum screen_name screen)
{
    struct cabinet_options options = cabinet_options_default();
    options.coins_per_play = screen == SCREEN_ASSIGN;
    rig = rig_start(&options, 800, 480, 0);
    cabinet_interrupt(rig->cabinet, screen);
    rig_wait(rig, MS(400));
}

static void hold(int code, enum control_key job, bool down)
{
    rig_send(rig, (struct device_event){.kind = code >= FIRST_AXIS_CODE ? INPUT_AXIS : INPUT_KEY,
                                        .device = RIG_STICK,
                                        .down = down,
                                        .key = job,
                                        .source = {.device = {.vendor = 7}, .code = code},
                                        .device_kind = DEVICE_STICK});
}

static void push(int code, enum control_key job)
{
    hold(code, job, true);
    rig_wait(rig, MS(80));
    hold(code, job, false);
    rig_wait(rig, MS(200));
}

/* Their jobs until now are the two that would leave the screen or count a coin. */
static void answer_for_one_seat(void)
{
    for (int i = 0; i < ASSIGNED_CONTROLS; i++)
        push(FIRST_BUTTON + i, i % 2 ? CONTROL_COIN : CONTROL_SERVICE);
    push(FIRST_BUTTON, CONTROL_NONE);
}

TEST(it_asks_in_order_and_keeps_what_the_new_action_confirms)
{
    start(SCREEN_ASSIGN);
    answer_for_one_seat();
    push(FIRST_BUTTON, CONTROL_NONE);
    assert_int_not_equal(rig->other.kind, REQUEST_ASSIGN);
    push(ACTION, CONTROL_NONE);
    assert_int_equal(rig->other.kind, REQUEST_ASSIGN);
    const struct source *seat = rig->other.assignment->seats[0];
    static const enum control_key order[] = {CONTROL_UP,    CONTROL_DOWN,   CONTROL_LEFT,
                                             CONTROL_RIGHT, CONTROL_ACTION, CONTROL_START,
                                             CONTROL_COIN,  CONTROL_SERVICE};
    for (int i = 0; i < COUNT(order); i++) {
        assert_int_equal(seat[order[i]].code, FIRST_BUTTON + i);
        assert_int_equal(rig->other.assignment->seats[1][i].code, 0);
    }
    assert_true(rig->coins == 0 && cabinet_screen(rig->cabinet) == SCREEN_ATTRACT);
}

TEST(nothing_changes_unless_it_is_confirmed)
{
    for (int answered = 0; answered < 2; answered++) {
        start(SCREEN_ASSIGN);
        if (answered)
            answer_for_one_seat();
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(21)));
        assert_int_not_equal(rig->other.kind, REQUEST_ASSIGN);
    }
}

TEST(a_stick_that_springs_back_or_goes_aslant_answers_once)
{
    start(SCREEN_ASSIGN);
    hold(AXIS_CODE(0, true), CONTROL_NONE, true);
    push(AXIS_CODE(1, true), CONTROL_NONE);
    hold(AXIS_CODE(0, true), CONTROL_NONE, false);
    push(AXIS_CODE(0, false), CONTROL_NONE);
    rig_wait(rig, SECONDS(80));
    push(AXIS_CODE(0, true), CONTROL_NONE);
    assert_int_equal(rig->other.kind, REQUEST_ASSIGN);
    for (enum control_key key = 0; key <= CONTROL_SERVICE; key++)
        assert_int_equal(rig->other.assignment->seats[0][key].code,
                         key == CONTROL_UP ? AXIS_CODE(0, true) : 0);
}

static void send_coin(bool down, bool bounced, micros then)
{
    rig_send(rig, (struct device_event){.kind = INPUT_KEY,
                                        .down = down,
                                        .bounced = bounced,
                                        .key = CONTROL_COIN,
                                        .source.code = FIRST_BUTTON});
    rig_wait(rig, then);
}

TEST(a_bounce_is_no_coin_and_a_coins_pulses_are_one_answer)
{
    start(SCREEN_ASSIGN);
    for (int pulse = 0; pulse < 10; pulse++) {
        send_coin(true, false, MS(30));
        send_coin(false, false, MS(100));
    }
    push(ACTION, CONTROL_NONE);
    rig_wait(rig, SECONDS(70));
    push(FIRST_BUTTON + 9, CONTROL_NONE);
    send_coin(true, false, MS(30));
    assert_int_equal(rig->other.kind, REQUEST_ASSIGN);
    assert_int_equal(rig->other.assignment->seats[0][CONTROL_DOWN].code, ACTION);

    for (int i = 0; i < 3; i++) {
        send_coin(false, false, MS(4));
        send_coin(true, i > 0, MS(4));
    }
    assert_int_equal(rig->coins, 1);
}

TEST(a_long_hold_opens_it_only_on_a_new_cabinet_just_started)
{
    enum { FRESH, LATE, PIN, ASSIGNED, LET_GO, CASES };
    for (int which = 0; which < CASES; which++) {
        start(SCREEN_ATTRACT);
        rig_wait(rig, SECONDS(which == LATE ? 60 : 55));
        rig->view->options.pin[0] = which == PIN ? '1' : '\0';
        rig->view->options.assignment.seats[1][0].code = which == ASSIGNED;
        hold(ACTION, CONTROL_ACTION, true);
        assert_false(rig_wait_for(rig, SCREEN_ASSIGN, MS(9900)));
        if (which == LET_GO)
            hold(ACTION, CONTROL_ACTION, false);
        assert_int_equal(rig_wait_for(rig, SCREEN_ASSIGN, SECONDS(1)), which == FRESH);
    }
}

TEST(the_menu_steps_through_the_sound_outputs_with_a_tone_on_each)
{
    static const char *const names[] = {"jack", "hdmi", AUTOMATIC_SOUND};
    struct sound_outputs outputs = {
        .count = 2, .chosen = -1, .all = {{.name = "jack"}, {.name = "hdmi"}}};
    start(SCREEN_SERVICE);
    rig_tap(rig, rig_place_of(rig, "Look and sound"));
    for (int i = 0; i < COUNT(names); i++, outputs.chosen++) {
        cabinet_set_sound_outputs(rig->cabinet, &outputs);
        rig_wait(rig, MS(500));
        rig_tap(rig, rig_place_of(rig, "Sound output"));
        assert_string_equal(rig->other.setting.value, names[i]);
        assert_int_equal(rig->sounds[SOUND_RECORD], i + 1);
    }
}

TEST(a_margin_keeps_everything_from_the_edges)
{
    start(SCREEN_ATTRACT);
    struct cabinet_options options = rig->view->options;
    options.margin = 5;
    cabinet_set_options(rig->cabinet, &options);
    const struct layout *layout = &rig->view->layout;
    struct box button = layout->cells[CELL_BUTTON].box;
    assert_true(layout->court.x >= 40 && layout->court.y >= 24 && layout->court.width > 380);
    assert_true(button.x + button.width <= 760 && button.y + button.height <= 456);
}

TEST(the_invitation_is_for_a_device_that_is_still_there)
{
    start(SCREEN_ATTRACT);
    rig_send(rig, (struct device_event){
                      .kind = INPUT_ARRIVED, .device = RIG_STICK, .device_kind = DEVICE_STICK});
    rig_send(rig, (struct device_event){
                      .kind = INPUT_ARRIVED, .device = RIG_MOUSE, .device_kind = DEVICE_MOUSE});
    rig_move(rig, 1, 1);
    assert_non_null(rig_find_text(rig, "CLICK TO PLAY"));
    rig_send(rig, (struct device_event){
                      .kind = INPUT_GONE, .device = RIG_MOUSE, .device_kind = DEVICE_MOUSE});
    assert_non_null(rig_find_text(rig, "PRESS TO PLAY"));
}

TEST(while_a_name_is_typed_a_character_is_a_character)
{
    start(SCREEN_ATTRACT);
    rig_begin_round(rig);
    rig->game->players[0].score = 50;
    rig_lose(rig);
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, SECONDS(9)));
    rig_wait(rig, MS(400));
    rig_send(rig, (struct device_event){
                      .kind = INPUT_KEY, .down = true, .key = CONTROL_LEFT, .character = 'A'});
    rig_send(rig, (struct device_event){
                      .kind = INPUT_KEY, .down = true, .key = CONTROL_START, .character = '?'});
    rig_type(rig, "L");
    rig_press(rig, CONTROL_ACTION);
    assert_string_equal(rig->named, "AL");
}

static void report(bool moved, bool down, micros then)
{
    rig_send(rig, (struct device_event){.kind = INPUT_ABSOLUTE,
                                        .device = RIG_TABLET,
                                        .at = {0.3F, 0.5F},
                                        .moved = moved,
                                        .down = down});
    rig_wait(rig, then);
}

TEST(hovering_takes_over_a_tenth_of_a_second_of_movement_with_no_press)
{
    start(SCREEN_INPUT_TEST);
    for (int tap = 0; tap < 5; tap++) {
        for (int i = 0; i < 5; i++)
            report(true, false, MS(10));
        report(false, true, MS(60));
        assert_int_equal(controls_fingers(rig->controls, (struct point[FINGER_LIMIT]){0}), 1);
        report(false, false, MS(10));
        report(true, false, MS(100 * tap));
    }
    for (int i = 0; i < 12; i++)
        report(true, false, MS(10));
    assert_int_equal(view_device(rig->view), DEVICE_MOUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_asks_in_order_and_keeps_what_the_new_action_confirms),
        cmocka_unit_test(nothing_changes_unless_it_is_confirmed),
        cmocka_unit_test(a_stick_that_springs_back_or_goes_aslant_answers_once),
        cmocka_unit_test(a_bounce_is_no_coin_and_a_coins_pulses_are_one_answer),
        cmocka_unit_test(a_long_hold_opens_it_only_on_a_new_cabinet_just_started),
        cmocka_unit_test(the_menu_steps_through_the_sound_outputs_with_a_tone_on_each),
        cmocka_unit_test(a_margin_keeps_everything_from_the_edges),
        cmocka_unit_test(the_invitation_is_for_a_device_that_is_still_there),
        cmocka_unit_test(while_a_name_is_typed_a_character_is_a_character),
        cmocka_unit_test(hovering_takes_over_a_tenth_of_a_second_of_movement_with_no_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
