/* Axes that rest at one end, and sticks that only seem to. */
#include "support/plug.h"
#include "support/test.h"

#define WHEEL "BTN_TRIGGER ABS_X ABS_Y ABS_Z ABS_RZ"

/* In so many reports. One is a fight stick's, whose triggers are switches. */
static void sweep(unsigned axis, int from, int to, int steps)
{
    for (int step = 1; step <= steps; step++)
        move(axis, from + (to - from) * step / steps);
}

static void squeeze(unsigned axis, int rest, int full, int steps)
{
    sweep(axis, rest, full, steps);
    pass_time(MS(300));
    sweep(axis, full, rest, steps);
    pass_time(MS(300));
}

static void wake_the_sticks(void)
{
    set_axis(ABS_X, 128);
    set_axis(ABS_Y, 127);
    set_axis(ABS_Z, 128);
    move(ABS_RZ, 128);
    pass_time(SECONDS(1));
}

TEST(a_trigger_never_steers_and_pushes_only_its_far_end)
{
    static const struct {
        const char *description;
        unsigned axis;
        int rest, full, found;
    } cases[] = {
        {"triggers-rx-ry", ABS_RX, 0, 255, 0},
        {"triggers-rx-ry", ABS_RY, 0, 255, 0},
        {"triggers-rx-ry", ABS_RX, 255, 0, 255},
        {"triggers-rx-ry", ABS_RY, 0, 255, 128}, /* a made-up middle */
        {"triggers-z-rz", ABS_Z, 0, 1023, 0},
        {"triggers-z-rz", ABS_RZ, 0, 1023, 512},
        {"BTN_SOUTH ABS_X..ABS_Z ABS_RZ", ABS_RZ, 0, 255, 0},
        {"BTN_SOUTH ABS_X ABS_Y ABS_HAT2X ABS_HAT2Y", ABS_HAT2X, 0, 255, 0},
        {"BTN_SOUTH ABS_X ABS_Y ABS_GAS ABS_BRAKE", ABS_GAS, 0, 255, 128},
        {WHEEL, ABS_Y, 255, 0, 255},
    };
    static const int speeds[] = {1, 8, 100};
    for (int i = 0; i < COUNT(cases) * COUNT(speeds); i++) {
        int which = i / COUNT(speeds);
        plug(cases[which].description);
        if (cases[which].axis == ABS_RY) {
            found_at(ABS_Z, 128);
            found_at(ABS_RZ, 128);
            found_at(ABS_RX, cases[which].found);
        }
        found_at(cases[which].axis, cases[which].found);
        pass_time(SECONDS(60));
        for (int times = 0; times < 3; times++)
            squeeze(cases[which].axis, cases[which].rest, cases[which].full,
                    speeds[i % COUNT(speeds)]);
        bool far = cases[which].full > 0;
        if (delivered.steered || delivered.axis_pushes[far] != 3 || delivered.axis_pushes[!far])
            fail_msg("case %d at speed %d: steered %d, pushes %d low and %d high", which,
                     speeds[i % COUNT(speeds)], delivered.steered, delivered.axis_pushes[0],
                     delivered.axis_pushes[1]);
    }
}

TEST(a_trigger_that_is_held_half_way_or_for_long_is_still_one)
{
    plug("triggers-rx-ry");
    wake_the_sticks();
    sweep(ABS_RX, 0, 128, 4);
    pass_time(SECONDS(3));
    sweep(ABS_RX, 128, 0, 4);
    pass_time(SECONDS(30));
    sweep(ABS_RX, 0, 255, 4);
    pass_time(SECONDS(10));
    sweep(ABS_RX, 255, 0, 4);
    assert_true(!delivered.steered && delivered.axis_pushes[0] == 0);
}

TEST(the_right_stick_steers_on_either_pair)
{
    plug("triggers-rx-ry");
    wake_the_sticks();
    assert_string_equal(move(ABS_RZ, 0), "up");
    plug("triggers-z-rz");
    assert_string_equal(move(ABS_RX, 32767), "right");
    plug("triggers-z-rz");
    found_at(ABS_Z, 512);
    found_at(ABS_RZ, 512);
    assert_string_equal(move(ABS_RX, -32768), "left");

    /* Where both pairs lie in the middle, a stick shows itself by leaving it by degrees. */
    plug("triggers-rx-ry");
    for (unsigned axis = ABS_X; axis <= ABS_RZ; axis++)
        found_at(axis, 128);
    assert_string_equal(move(ABS_RX, 180), "right");
}

TEST(pedals_that_report_their_high_end_on_waking_rest_there)
{
    plug(WHEEL);
    set_axis(ABS_X, 128);
    set_axis(ABS_Y, 255);
    move(ABS_Z, 255);
    squeeze(ABS_Y, 255, 0, 8);
    squeeze(ABS_Z, 255, 0, 8);
    assert_true(!delivered.steered && delivered.axis_pushes[0] == 2 && !delivered.axis_pushes[1]);
    assert_string_equal(move(ABS_X, 0), "left");
}

TEST(a_stick_that_was_held_when_it_was_plugged_in_steers_once_it_is_let_go)
{
    static const unsigned pairs[][2] = {{ABS_X, ABS_Y}, {ABS_Z, ABS_RZ}};
    for (int i = 0; i < 16; i++) {
        const unsigned *pair = pairs[i & 1];
        int held = i & 2 ? 255 : 0, steps = i & 4 ? 6 : 1;
        plug("triggers-rx-ry");
        found_at(pair[0], held);
        found_at(pair[1], i & 8 ? held : 128);
        pass_time(SECONDS(20));
        sweep(pair[1], i & 8 ? held : 128, 127, steps);
        sweep(pair[0], held, 127, steps);
        pass_time(MS(250));
        assert_string_equal(move(pair[0], held), held ? "right" : "left");
        assert_string_equal(move(pair[0], 255 - held), held ? "left" : "right");
    }
}

TEST(a_stick_that_is_held_against_a_wall_stays_a_stick)
{
    plug("triggers-rx-ry");
    wake_the_sticks();
    squeeze(ABS_X, 128, 0, 6);
    pass_time(SECONDS(3));
    sweep(ABS_X, 128, 0, 6);
    pass_time(SECONDS(60));
    sweep(ABS_X, 0, 200, 6);
    assert_string_equal(move(ABS_X, 255), "right");
}

TEST(an_axis_that_was_taken_for_a_stick_is_learnt_from_where_it_lies)
{
    plug(WHEEL);
    pass_time(SECONDS(3));
    move(ABS_Y, 255);
    pass_time(SECONDS(6));
    assert_string_equal(move(ABS_Y, 200), "nowhere");
    assert_string_equal(move(ABS_Y, 0), "nowhere");
}

TEST(a_squeeze_is_one_push_whichever_end_was_stored)
{
    for (int i = 0; i < 4; i++) {
        plug("triggers-z-rz");
        assign(CONTROL_COIN, AXIS_CODE(ABS_Z, i % 2));
        assign(CONTROL_LEFT, AXIS_CODE(ABS_RZ, i % 2));
        for (int times = 1; times <= 3; times++) {
            sweep(ABS_Z, 0, 1023, i < 2 ? 1 : 8);
            assert_int_equal(delivered.pushes[CONTROL_COIN], times);
            sweep(ABS_Z, 1023, 0, i < 2 ? 1 : 8);
            pass_time(MS(100));
        }
        assert_int_equal(delivered.pushes[CONTROL_COIN], 3);
        assert_string_equal(move(ABS_RZ, 1023), "left");
        assert_string_equal(move(ABS_RZ, 0), "nowhere");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_never_steers_and_pushes_only_its_far_end),
        cmocka_unit_test(a_trigger_that_is_held_half_way_or_for_long_is_still_one),
        cmocka_unit_test(the_right_stick_steers_on_either_pair),
        cmocka_unit_test(pedals_that_report_their_high_end_on_waking_rest_there),
        cmocka_unit_test(a_stick_that_was_held_when_it_was_plugged_in_steers_once_it_is_let_go),
        cmocka_unit_test(a_stick_that_is_held_against_a_wall_stays_a_stick),
        cmocka_unit_test(an_axis_that_was_taken_for_a_stick_is_learnt_from_where_it_lies),
        cmocka_unit_test(a_squeeze_is_one_push_whichever_end_was_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
