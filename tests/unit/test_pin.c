/* Who can open the service menu, and what it does with no PIN. */
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

static struct rig *rig;

#define assert_screen(name)                                                                        \
    assert_string_equal(screen_name_text(cabinet_screen(rig->cabinet)), name)

static void start(const char *pin)
{
    struct cabinet_options options = cabinet_options_default();
    memcpy(options.pin, pin, strlen(pin) + 1);
    rig = rig_start(&options, 800, 480, 0);
    struct standings standings = rig_standings(NULL, 182);
    rig_add_contest(rig, &standings, CONTEST_ON, 5000);
    cabinet_set_standings(rig->cabinet, &standings);
}

static void tap(const char *words)
{
    rig_wait(rig, MS(400));
    rig_tap(rig, rig_place_of(rig, words));
}

static void tap_pin(const char *digits)
{
    for (; *digits; digits++)
        tap((char[]){*digits, '\0'});
    rig_tap(rig, (struct point){rig_place_of(rig, "9").x, rig_place_of(rig, "0").y});
}

static void hold_a_corner(void)
{
    rig_touch(rig, INPUT_TOUCH_DOWN, 0, (struct point){790, 10});
    rig_wait(rig, SECONDS(4));
    rig_touch(rig, INPUT_TOUCH_UP, 0, (struct point){0});
}

TEST(the_service_key_asks_for_the_pin_on_every_screen_outside_the_menu)
{
    static const enum screen_name outside[] = {SCREEN_ATTRACT, SCREEN_ROUND,  SCREEN_TABLE,
                                               SCREEN_BLANK,   SCREEN_NOTICE, SCREEN_CALIBRATE};
    for (int i = 0; i < COUNT(outside); i++) {
        start("2468");
        cabinet_go(rig->cabinet, outside[i]);
        rig_wait(rig, MS(400));
        rig_press(rig, CONTROL_SERVICE);
        assert_screen("pin");
        rig_wait(rig, MS(400));
        rig_press(rig, CONTROL_SERVICE);
        assert_screen("attract");
    }
    rig_wait(rig, MS(400));
    rig_open_menu(rig);
    assert_screen("service");
}

TEST(only_an_assigned_service_button_needs_no_pin)
{
    struct device_event push = {
        .kind = INPUT_KEY, .down = true, .key = CONTROL_SERVICE, .source.code = 300};
    for (int assigned = 300; assigned <= 301; assigned++) {
        start("2468");
        rig->view->options.assignment.seats[0][CONTROL_SERVICE].code = assigned;
        rig_send(rig, push);
        assert_screen(assigned == 300 ? "service" : "pin");
    }
}

TEST(with_no_pin_the_menu_shows_no_ticket_and_changes_no_score_or_contest)
{
    static const char *const ways[][2] = {
        {"Scores"}, {"Contest"}, {"Phone"}, {"Practice"}, {"Machine", "Set the clock"}};
    for (int i = 0; i < COUNT(ways); i++) {
        start("");
        rig->view->machine.can_set_clock = true;
        rig_wait(rig, SECONDS(120));
        rig_press(rig, CONTROL_SERVICE);
        for (int step = 0; step < 2 && ways[i][step]; step++)
            tap(ways[i][step]);
        assert_non_null(rig_find_text(rig, "Switch the cabinet off and on."));
        for (int twice = 0; twice < 2 && cabinet_screen(rig->cabinet) == SCREEN_NEW_PIN; twice++) {
            rig_wait(rig, MS(400));
            rig_type(rig, "1234");
            rig_press(rig, CONTROL_ACTION);
        }
        assert_screen("attract");
        assert_int_equal(rig->other.kind, REQUEST_SOUND);
    }
}

TEST(touch_alone_sets_a_pin_that_is_typed_twice)
{
    start("");
    rig_wait(rig, SECONDS(110));
    hold_a_corner();
    tap_pin("135");
    assert_non_null(rig_find_text(rig, "At least 4 digits"));
    tap_pin("1357");
    tap_pin("1358");
    assert_non_null(rig_find_text(rig, "They differ. Start again"));
    tap_pin("1357");
    assert_int_equal(rig->other.kind, REQUEST_SOUND);
    tap_pin("1357");
    assert_screen("service");
    assert_string_equal(rig->other.setting.key, "pin");
    assert_string_equal(rig->other.setting.value, "1357");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_service_key_asks_for_the_pin_on_every_screen_outside_the_menu),
        cmocka_unit_test(only_an_assigned_service_button_needs_no_pin),
        cmocka_unit_test(with_no_pin_the_menu_shows_no_ticket_and_changes_no_score_or_contest),
        cmocka_unit_test(touch_alone_sets_a_pin_that_is_typed_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
