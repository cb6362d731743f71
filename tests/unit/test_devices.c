/* What a device is taken for, and what its sticks and buttons then do. */
#include "host/input/node_names.h"
#include "support/plug.h"
#include "support/test.h"

#include <stdio.h>

static enum control_key press(unsigned code)
{
    stroke(code, MS(100), MS(100));
    return delivered.last_key.key;
}

TEST(a_device_is_what_it_can_do)
{
    static const struct {
        const char *description;
        enum role role;
    } cases[] = {
        {"cec", ROLE_REMOTE},
        {"dragonrise", ROLE_STICK},
        {"juyao", ROLE_STICK},
        {"pen", ROLE_PEN},
        {"picade", ROLE_BUTTONS},
        {"retrogame", ROLE_BUTTONS},
        {"xinmo", ROLE_STICK},
        {"KEY_POWER", ROLE_NONE},
        {"KEY_BRIGHTNESSDOWN KEY_SWITCHVIDEOMODE", ROLE_NONE},
        {"ABS_X..ABS_Z", ROLE_NONE},
        {"ABS_X ABS_Y INPUT_PROP_ACCELEROMETER", ROLE_NONE},
        {"REL_X REL_Y", ROLE_MOUSE},
        {"egret-no-left", ROLE_MOUSE},
        {"BTN_RIGHT BTN_MIDDLE REL_X REL_Y", ROLE_MOUSE},
        {"BTN_0..BTN_3 REL_X REL_Y", ROLE_MOUSE},
        {"BTN_TRIGGER ABS_X ABS_Y REL_X REL_Y", ROLE_STICK},
        {"lid", ROLE_NONE},
        {"KEY_ESC..KEY_DELETE REL_WHEEL REL_X REL_Y", ROLE_KEYBOARD},
        {"KEY_ESC..KEY_DELETE KEY_OK ABS_X..ABS_RZ", ROLE_KEYBOARD},
        {"KEY_ENTER KEY_UP..KEY_DOWN KEY_OK KEY_PLAYPAUSE REL_HWHEEL ABS_VOLUME", ROLE_REMOTE},
        {"KEY_W KEY_A KEY_S KEY_D", ROLE_BUTTONS},
        {"ABS_X ABS_Y", ROLE_STICK},
        {"BTN_0..BTN_9 ABS_HAT0X ABS_HAT0Y", ROLE_STICK},
        {"BTN_SOUTH BTN_DPAD_UP..BTN_DPAD_RIGHT", ROLE_STICK},
        {"BTN_TRIGGER..BTN_DEAD ABS_X..ABS_MT_TOOL_Y", ROLE_STICK},
        {"BTN_LEFT..BTN_DEAD REL_X REL_Y", ROLE_MOUSE},
        {"BTN_LEFT..BTN_THUMB ABS_X ABS_Y", ROLE_MOUSE},
        {"BTN_LEFT BTN_TOOL_FINGER BTN_TOUCH ABS_X ABS_Y ABS_MT_POSITION_X ABS_MT_POSITION_Y",
         ROLE_MOUSE},
        {"BTN_TOUCH ABS_X ABS_Y", ROLE_TOUCH},
        {"BTN_TOOL_PEN BTN_TOOL_FINGER ABS_MT_POSITION_X ABS_MT_POSITION_Y INPUT_PROP_DIRECT",
         ROLE_TOUCH},
        {"BTN_TOOL_PEN BTN_TOUCH ABS_X ABS_Y", ROLE_PEN},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        plug(cases[i].description);
        if (node.role != cases[i].role)
            fail_msg("%s is taken for role %d", cases[i].description, node.role);
    }
}

TEST(whatever_rolls_is_read_without_libinput_and_its_buttons_click)
{
    static const char *const rollers[] = {
        "egret-no-left", "REL_X REL_Y", "BTN_TRIGGER ABS_X ABS_Y REL_X REL_Y",
        "KEY_ESC..KEY_DELETE REL_X REL_Y", "BTN_LEFT REL_X REL_Y"};
    for (int i = 0; i < COUNT(rollers); i++) {
        plug(rollers[i]);
        assert_int_equal(role_reader(device), BY_EVDEV);
    }
    plug("BTN_LEFT BTN_RIGHT ABS_X ABS_Y");
    assert_true(role_reader(device) == BY_BOTH && !role_needs_grab(device));

    plug("BTN_TRIGGER..BTN_TOP REL_X REL_Y");
    for (unsigned code = BTN_TRIGGER; code <= BTN_TOP; code++) {
        press(code);
        assert_true(delivered.last_key.kind == INPUT_CLICK &&
                    delivered.last_key.source.code == code);
    }
    assign(CONTROL_START, BTN_TOP);
    assert_int_equal(press(BTN_TOP), CONTROL_START);
}

TEST(a_device_is_named_as_doctor_shows_it_or_as_people_type_that)
{
    static const char *const named[] = {
        "ACME, Inc.  Touch Panel",
        "acme, inc. touch panel",
        "Other, \"ACME, Inc. Touch Panel\" , More",
        "/dev/input/event1",
        "ACME, Inc. Touch Panel @0000002a",
        "ACME, Inc. Touch Panel (touch)",
        "/dev/input/event7: ACME, Inc.  Touch Panel  (touch), Other"};
    static const char *const others[] = {"",
                                         ",",
                                         "ACME",
                                         "Touch Panel",
                                         "ACME, Inc. Touch Panel Pen",
                                         "/dev/input/event12",
                                         "ACME, Inc. Touch Panel @0000002b",
                                         "/dev/input/event1: Other (touch)"};
    struct node panel = {
        .number = 1, .name = "ACME, Inc.  Touch Panel ", .role = ROLE_TOUCH, .identity.port = 42};
    for (int i = 0; i < COUNT(named); i++)
        assert_true(node_is_listed(&panel, named[i]));
    for (int i = 0; i < COUNT(others); i++)
        assert_false(node_is_listed(&panel, others[i]));
    assert_false(node_is_listed(&(struct node){0}, " , "));
}

TEST(a_panel_that_is_known_to_be_on_another_monitor_is_not_heard)
{
    static const struct {
        const char *game, *tables, *first_is_on;
        bool first_is_built_in, first_heard, second_heard;
    } cases[] = {
        {"DP-1", "DP-2", "", false, true, true},
        {"DP-1", "DP-2", "DP-2", false, false, true},
        {"DP-1", "DP-2", "DP-1", false, true, false},
        {"DP-1", "", "HDMI-9", false, true, true},
        {"", "", "DP-1", false, true, true},
        {"eDP-1", "DP-2", "", true, true, false},
        {"DP-1", "DSI-1", "", true, false, true},
        {"eDP-1", "", "", true, true, true},
        {"HDMI-A-1", "HDMI-A-2", "", true, true, true}, /* a panel on a Pi's pins */
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct node second = {.number = 2, .role = ROLE_TOUCH};
        plug("BTN_TOUCH ABS_X ABS_Y");
        intake_arrive(&devices, &second);
        node.built_in = cases[i].first_is_built_in;
        snprintf(node.connector, sizeof node.connector, "%s", cases[i].first_is_on);
        snprintf(devices.game_connector, sizeof devices.game_connector, "%s", cases[i].game);
        snprintf(devices.tables_connector, sizeof devices.tables_connector, "%s", cases[i].tables);
        intake_place(&devices, &node, (struct device_event){.kind = INPUT_TOUCH_DOWN});
        assert_int_equal(delivered.touches, cases[i].first_heard);
        intake_place(&devices, &second, (struct device_event){.kind = INPUT_TOUCH_DOWN});
        assert_int_equal(delivered.touches, cases[i].first_heard + cases[i].second_heard);
        intake_leave(&devices, &second);
    }
}

TEST(only_the_cabinets_own_power_button_is_left_to_logind)
{
    static const char *const left[] = {"picade", "KEY_POWER"}, *const grabbed[] = {
                                                                   "cec", "KEY_ESC..KEY_POWER"};
    for (int i = 0; i < 2; i++) {
        plug(left[i]);
        assert_false(role_needs_grab(device));
        plug(grabbed[i]);
        assert_true(role_needs_grab(device));
    }
    plug("KEY_POWER KEY_SLEEP"); /* as a USB keyboard has, on a node of their own */
    libevdev_set_id_bustype(device, BUS_USB);
    assert_true(role_needs_grab(device));
}

TEST(a_spare_button_acts_until_the_operator_sets_the_keys)
{
    plug("dragonrise");
    for (unsigned code = BTN_TRIGGER; code < BTN_BASE6; code++)
        assert_int_equal(press(code), CONTROL_ACTION);
    assert_int_equal(press(BTN_BASE6), CONTROL_COIN);
    keys.spare_buttons_act = false;
    assert_int_equal(press(BTN_TOP), CONTROL_NONE);
    plug("cec");
    assert_true(press(KEY_OK) == CONTROL_ACTION && press(KEY_MUTE) == CONTROL_NONE);
    plug("picade");
    assert_true(press(KEY_Z) == CONTROL_ACTION && !delivered.last_key.character &&
                press(KEY_POWER) == CONTROL_NONE);
    plug("KEY_ESC..KEY_DELETE");
    assert_true(press(KEY_Z) == CONTROL_NONE && delivered.last_key.character == 'Z');
}

TEST(a_stick_is_found_on_whichever_axes_it_has)
{
    plug("xinmo");
    assert_string_equal(move(ABS_Z, -2), "left");
    assert_true(delivered.sticks[1].x == -1);
    move(ABS_Z, 0);
    assert_string_equal(move(ABS_RX, 1), "down");
    plug("dragonrise"); /* its other axes read 0 until they first move */
    assert_string_equal(move(ABS_X, 255), "right");
    move(ABS_X, 127);
    assert_string_equal(move(ABS_Z, 133), "nowhere");
    assert_string_equal(move(ABS_HAT0Y, -1), "up");
    plug("BTN_SOUTH ABS_RX ABS_RY");
    assert_string_equal(move(ABS_RY, 255), "down");
    plug("BTN_SOUTH ABS_X..ABS_RZ");
    assert_string_equal(move(ABS_Z, 0), "nowhere"); /* a trigger at rest */
    assert_string_equal(move(ABS_RZ, 255), "nowhere");
}

TEST(a_two_player_encoder_has_two_sides_and_a_pad_has_none)
{
    static const char *const encoders[] = {"xinmo", "juyao"};
    for (int i = 0; i < COUNT(encoders); i++) {
        plug(encoders[i]);
        assert_true(node.second_half > 0);
        for (int half = 0; half < 2; half++) {
            press(node.second_half - 1 + half);
            move(half ? ABS_Z : ABS_X, 255);
            assert_true(delivered.last_key.side == (half ? SIDE_RIGHT : SIDE_LEFT) &&
                        delivered.last_stick.side == delivered.last_key.side);
        }
    }
    plug("BTN_SOUTH..BTN_THUMBR ABS_X..ABS_RZ ABS_HAT0X ABS_HAT0Y");
    move(ABS_RX, 255);
    assert_int_equal(delivered.last_stick.side, SIDE_ANY);

    /* Once it is assigned to one seat, so is all the rest of it. */
    assignment.seats[1][CONTROL_ACTION] =
        (struct source){.device = node.identity, .code = BTN_NORTH};
    press(BTN_WEST);
    assert_true(delivered.last_key.side == SIDE_RIGHT && delivered.last_key.side_is_assigned);
}

TEST(absurd_ranges_steer_nowhere_or_within_bounds)
{
    plug("BTN_SOUTH ABS_X ABS_Y");
    libevdev_set_abs_maximum(device, ABS_X, 0);
    assert_string_equal(move(ABS_X, 99), "nowhere");
    libevdev_set_abs_minimum(device, ABS_X, INT32_MIN);
    libevdev_set_abs_maximum(device, ABS_X, INT32_MAX);
    assert_string_equal(move(ABS_X, INT32_MAX), "right");
    assert_string_equal(move(ABS_X, 0), "nowhere");
}

TEST(assigned_axes_and_buttons_replace_their_usual_jobs)
{
    plug("dragonrise");
    struct source *seat = assignment.seats[1];
    seat[CONTROL_UP] = (struct source){.device = node.identity, .code = AXIS_CODE(ABS_X, true)};
    seat[CONTROL_COIN] = (struct source){.device = node.identity, .code = AXIS_CODE(ABS_Z, true)};
    seat[CONTROL_LEFT] = (struct source){.device = node.identity, .code = BTN_BASE6};
    assert_string_equal(move(ABS_X, 255), "up");
    assert_string_equal(move(ABS_X, 0), "nowhere");
    move(ABS_Z, 255);
    assert_true(delivered.last_key.key == CONTROL_COIN && delivered.last_key.down);
    assert_int_equal(press(BTN_BASE6), CONTROL_LEFT);
}

TEST(duplicates_go_by_their_ports_and_one_that_has_moved_keeps_its_seat)
{
    struct device_identity at[5];
    assignment = (struct assignment){0};
    for (int port = 0; port < COUNT(at); port++)
        at[port] = (struct device_identity){.vendor = 7, .port = port};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        assignment.seats[seat][CONTROL_UP] = (struct source){.device = at[seat + 1], .code = 1};
    static const struct {
        int first, count, asked, taken_for;
    } cases[] = {{1, 2, 1, 1}, {2, 1, 2, 2}, {2, 2, 3, 1}, {0, 2, 0, 2},
                 {3, 2, 3, 1}, {3, 2, 4, 2}, {1, 3, 3, 3}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_int_equal(assignment_identity(&assignment, at[cases[i].asked], at + cases[i].first,
                                             cases[i].count)
                             .port,
                         cases[i].taken_for);
    at[0].product = 9;
    assert_int_equal(assignment_identity(&assignment, at[0], at, 1).port, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_is_what_it_can_do),
        cmocka_unit_test(whatever_rolls_is_read_without_libinput_and_its_buttons_click),
        cmocka_unit_test(a_device_is_named_as_doctor_shows_it_or_as_people_type_that),
        cmocka_unit_test(a_panel_that_is_known_to_be_on_another_monitor_is_not_heard),
        cmocka_unit_test(only_the_cabinets_own_power_button_is_left_to_logind),
        cmocka_unit_test(a_spare_button_acts_until_the_operator_sets_the_keys),
        cmocka_unit_test(a_stick_is_found_on_whichever_axes_it_has),
        cmocka_unit_test(a_two_player_encoder_has_two_sides_and_a_pad_has_none),
        cmocka_unit_test(absurd_ranges_steer_nowhere_or_within_bounds),
        cmocka_unit_test(assigned_axes_and_buttons_replace_their_usual_jobs),
        cmocka_unit_test(duplicates_go_by_their_ports_and_one_that_has_moved_keeps_its_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
