/* Every coin counts once, and nothing else does. */
#include "support/plug.h"
#include "support/test.h"

#include <catchcourt/util/random.h>

#include <stdio.h>

#define KEYBOARD "badge-reader"

static struct random dice;

static micros between(int low, int high)
{
    return random_between(&dice, MS(low), MS(high));
}

static void bouncing_stroke(unsigned code, micros down, micros up)
{
    for (int bounces = random_between(&dice, 0, 3); bounces > 0; bounces--)
        stroke(code, between(1, 8), between(1, 10));
    stroke(code, down, 0);
    for (int bounces = random_between(&dice, 0, 3); bounces > 0; bounces--) {
        pass_time(between(1, 10));
        stroke(code, between(1, 8), 0);
    }
    pass_time(up);
}

static void type(const char *text, micros down, micros up)
{
    for (; *text; text++) {
        char name[8];
        snprintf(name, sizeof name, "KEY_%c", *text);
        int code = *text == '\n'  ? KEY_ENTER
                   : *text == ' ' ? KEY_SPACE
                   : *text == '^' ? KEY_F2
                                  : libevdev_event_code_from_name(EV_KEY, name);
        stroke(code, down, up);
    }
}

static int commands(void)
{
    pass_time(SECONDS(1));
    return delivered.pushes[CONTROL_ACTION] + delivered.pushes[CONTROL_START] +
           delivered.pushes[CONTROL_COIN] + delivered.pushes[CONTROL_SERVICE];
}

TEST(pulses_and_bounces_count_once_each_on_any_kind_of_button)
{
    static const struct {
        const char *description;
        unsigned code;
    } switches[] = {{KEYBOARD, KEY_5},
                    {"picade", KEY_Z},
                    {"dragonrise", BTN_TOP},
                    {"BTN_LEFT BTN_RIGHT REL_X REL_Y", BTN_RIGHT}};
    for (int i = 0; i < MANY(400); i++) {
        int coins = random_between(&dice, 1, 50), longest = i % 3 ? 30 : 150;
        plug(switches[i % COUNT(switches)].description);
        assign(CONTROL_COIN, switches[i % COUNT(switches)].code);
        for (int coin = 0; coin < coins; coin++)
            (i % 5 < 2 ? bouncing_stroke : stroke)(switches[i % COUNT(switches)].code,
                                                   between(10, longest), between(15, longest));
        assert_int_equal(commands(), coins);
        assert_int_equal(delivered.pushes[CONTROL_COIN], coins);
    }
}

TEST(a_reader_is_no_coin_and_no_command_whatever_it_types)
{
    static const char *const texts[] = {"0005515253\n", "5500012\n", "5555555555\n",
                                        "1111111115",   "^A15 B5\n", "515\n"};
    for (int i = 0; i < MANY(300); i++) {
        plug(i % 5 ? KEYBOARD : "KEY_1..KEY_0 KEY_ENTER");
        keys.spare_buttons_act = false;
        for (int cards = 0; cards < 2; cards++) {
            type(texts[i % COUNT(texts)], between(0, 45), between(0, 45));
            assert_int_equal(commands(), 0);
        }
        stroke(KEY_5, MS(20), MS(20));
        assert_int_equal(commands(), 1);
    }
    plug(KEYBOARD);
    for (int i = 0; i < 100; i++) { /* a long barcode, from a reader that falters */
        type("15X55", MS(4), MS(4));
        pass_time(i % 10 == 9 ? MS(150) : 0);
    }
    assert_int_equal(commands(), 0);
}

TEST(a_hand_types_all_that_it_likes)
{
    plug(KEYBOARD);
    type("0005515253\n", MS(60), MS(20));
    assert_int_equal(commands(), 6);
}

TEST(coins_count_while_players_use_the_same_encoder)
{
    static const unsigned others[] = {KEY_SPACE, KEY_R, KEY_D, KEY_1};
    plug(KEYBOARD);
    for (int i = 0; i < 40; i++) {
        unsigned other = others[i % COUNT(others)];
        stroke(other, MS(1), MS(1));
        intake_key(&devices, &node, other, true, now);
        stroke(KEY_5, MS(20), MS(20));
        stroke(KEY_5, MS(20), MS(16));
        intake_key(&devices, &node, other, false, now);
        pass_time(MS(2));
        stroke(other, MS(1), MS(1));
    }
    assert_int_equal(commands(), 100);
    assert_int_equal(delivered.pushes[CONTROL_COIN], 80);
}

TEST(a_key_that_plays_does_not_wait_and_a_coin_outlasts_its_device)
{
    plug(KEYBOARD);
    intake_key(&devices, &node, KEY_SPACE, true, now);
    assert_int_equal(delivered.pushes[CONTROL_ACTION], 1);
    stroke(KEY_5, MS(20), 0);
    intake_key(&devices, &node, KEY_LEFT, true, now);
    assert_int_equal(delivered.pushes[CONTROL_LEFT], 1);
    intake_leave(&devices, &node);
    assert_int_equal(delivered.pushes[CONTROL_COIN], 1);
    intake_arrive(&devices, &node);
}

TEST(an_assigned_control_retires_its_default_key_but_not_one_that_was_set)
{
    static const unsigned usual[] = {
        [CONTROL_START] = KEY_1, [CONTROL_COIN] = KEY_5, [CONTROL_SERVICE] = KEY_F2};
    for (enum control_key job = CONTROL_START; job <= CONTROL_SERVICE; job++) {
        plug(KEYBOARD);
        assignment.seats[job % 2][job] = (struct source){.device.vendor = 9, .code = BTN_TOP};
        for (enum control_key each = CONTROL_START; each <= CONTROL_SERVICE; each++) {
            stroke(usual[each], MS(100), MS(100));
            assert_int_equal(delivered.pushes[each], each != job);
        }
        keys.is_set[job] = true;
        stroke(usual[job], MS(100), MS(100));
        assert_int_equal(delivered.pushes[job], 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pulses_and_bounces_count_once_each_on_any_kind_of_button),
        cmocka_unit_test(a_reader_is_no_coin_and_no_command_whatever_it_types),
        cmocka_unit_test(a_hand_types_all_that_it_likes),
        cmocka_unit_test(coins_count_while_players_use_the_same_encoder),
        cmocka_unit_test(a_key_that_plays_does_not_wait_and_a_coin_outlasts_its_device),
        cmocka_unit_test(an_assigned_control_retires_its_default_key_but_not_one_that_was_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
