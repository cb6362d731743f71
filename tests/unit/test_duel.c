/* Two at one cabinet: who gets which seat, what it costs, and what happens when a plug comes out.
 */
#include "support/rig.h"
#include "support/test.h"

enum { KEY_W = 17, KEY_LEFTSHIFT = 42, NEW_DEVICE = 40 };

static struct rig *rig;
static struct cabinet_options options;

/* One player's way to push their button, and to go up. */
struct hand {
    struct device_event push, up;
};

#define KEY(from, job, ...)                                                                        \
    {                                                                                              \
        .kind = INPUT_KEY, .device = (from), .down = true, .key = (job), __VA_ARGS__               \
    }
#define STICK(from, ...)                                                                           \
    {                                                                                              \
        .kind = INPUT_STICK, .device = (from), .at.y = -1, __VA_ARGS__                             \
    }
#define PAD(from, ...)                                                                             \
    {                                                                                              \
        KEY(from, CONTROL_ACTION, .device_kind = DEVICE_STICK, __VA_ARGS__),                       \
            STICK(from, __VA_ARGS__)                                                               \
    }
#define MOUSE(from)                                                                                \
    {                                                                                              \
        {.kind = INPUT_CLICK, .device = (from)},                                                   \
        {                                                                                          \
            .kind = INPUT_MOTION, .device = (from), .at.y = -200                                   \
        }                                                                                          \
    }

static const struct hand pad = PAD(RIG_STICK, .side = SIDE_ANY),
                         second_pad = PAD(RIG_SECOND_STICK, .side = SIDE_ANY);

static void start(void)
{
    options.second_keys[CONTROL_UP][0] = KEY_W;
    options.second_keys[CONTROL_ACTION][0] = KEY_LEFTSHIFT;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        options.modes[mode] = mode == MODE_DUEL;
    rig = rig_start(&options, 800, 480, 0);
    options = cabinet_options_default();
}

static void push(struct hand hand)
{
    rig_send(rig, hand.push);
    hand.push.down = false;
    if (hand.push.kind == INPUT_KEY)
        rig_send(rig, hand.push);
    rig_wait(rig, MS(400));
}

static void await_play(void)
{
    assert_true(rig_wait_for(rig, SCREEN_DUEL, SECONDS(6)));
    rig_wait(rig, MS(1300));
    rig->game->target = (struct cc_vec){UNITS(-100), UNITS(-100)};
}

static void sit_down(struct hand first, struct hand second)
{
    push(first);
    push(second);
    await_play();
}

static float place_of(int seat)
{
    return (float)rig->game->players[seat].at.y / CC_UNIT;
}

static void assert_works_only(struct hand hand, int seat)
{
    float own = place_of(seat), others = place_of(!seat);
    uint32_t others_reversal = rig->game->players[!seat].may_reverse;
    rig_send(rig, hand.up);
    rig_wait(rig, MS(200));
    assert_between(own - place_of(seat), 45, 53);
    hand.up.down = false;
    hand.up.at.y = 0;
    rig_send(rig, hand.up);
    push(hand);
    assert_true(rig->game->players[seat].may_reverse > rig->game->tick);
    assert_true(place_of(!seat) == others &&
                rig->game->players[!seat].may_reverse == others_reversal);
}

TEST(any_two_hands_get_a_seat_each)
{
    const struct hand arrows = {KEY(RIG_KEYBOARD, CONTROL_ACTION, .side = SIDE_ANY),
                                KEY(RIG_KEYBOARD, CONTROL_UP, .side = SIDE_ANY)};
    const struct hand letters = {KEY(RIG_KEYBOARD, CONTROL_NONE, .source.code = KEY_LEFTSHIFT),
                                 KEY(RIG_KEYBOARD, CONTROL_NONE, .source.code = KEY_W)};
    const struct hand wired_apart = {
        KEY(20, CONTROL_ACTION, .side = SIDE_RIGHT, .side_is_assigned = true),
        STICK(21, .side = SIDE_RIGHT, .side_is_assigned = true)};
    const struct {
        struct hand first, second;
        int firsts_seat;
    } pairs[] = {
        {pad, second_pad, 0},
        {MOUSE(10), MOUSE(11), 0},
        {MOUSE(10), pad, 0},
        {arrows, letters, 1},
        {pad, arrows, 0},
        {PAD(12, .side = SIDE_RIGHT), PAD(12, .side = SIDE_LEFT), 1},
        {PAD(12, .side = SIDE_LEFT), PAD(13, .side = SIDE_LEFT), 0},
        {wired_apart, MOUSE(10), 1},
    };
    for (int i = 0; i < COUNT(pairs); i++) {
        start();
        sit_down(pairs[i].first, pairs[i].second);
        assert_works_only(pairs[i].first, pairs[i].firsts_seat);
        assert_works_only(pairs[i].second, !pairs[i].firsts_seat);
    }
}

static void touch(enum input_kind kind, int contact, float x, float y)
{
    rig_touch(rig, kind, contact, rig_court(rig, x, y));
    rig_wait(rig, MS(900));
}

TEST(a_finger_takes_the_seat_of_its_half_unless_that_is_held)
{
    start();
    rig_tap(rig, rig_court(rig, 300, 300));
    rig_wait(rig, MS(400));
    rig_tap(rig, rig_court(rig, 40, 200));
    rig_tap(rig, rig_court(rig, 280, 200));
    await_play();

    touch(INPUT_TOUCH_DOWN, 0, 200, 100);
    touch(INPUT_TOUCH_MOVE, 0, 100, 60); /* it keeps its seat across the line */
    assert_between(place_of(1), 59, 61);
    assert_true(place_of(0) == 160);
    touch(INPUT_TOUCH_DOWN, 1, 200, 250);
    assert_between(place_of(0), 249, 251);
    touch(INPUT_TOUCH_DOWN, 2, 20, 20);
    assert_true(place_of(0) > 249 && place_of(1) > 59 && rig->game->reversals == 0);

    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        rig_tap(rig, box_centre(rig->view->layout.cells[seat_button(seat)].box));
        assert_true(rig->game->players[seat].may_reverse > 0 && rig->game->reversals == seat + 1);
    }
}

TEST(the_machine_takes_an_empty_seat_after_five_seconds_and_plays)
{
    start();
    push(pad);
    assert_false(rig_wait_for(rig, SCREEN_DUEL, MS(4500)));
    assert_true(rig_wait_for(rig, SCREEN_DUEL, MS(200)));
    assert_non_null(rig_find_text(rig, "MACHINE"));
    rig_wait(rig, SECONDS(10));
    assert_true(rig->game->players[1].catches > 2);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(25)));
    assert_int_equal(rig->saved.result.end, END_IDLE);
}

TEST(one_busy_seat_keeps_a_duel_from_idling)
{
    start();
    sit_down(pad, second_pad);
    for (int i = 0; i < 95; i++)
        push(second_pad);
    assert_int_equal(rig->game->end, END_NONE);
}

static void plug(enum input_kind kind, int device)
{
    rig_send(rig,
             (struct device_event){.kind = kind, .device = device, .device_kind = DEVICE_STICK});
    rig_wait(rig, FRAME);
}

TEST(an_unplugged_seat_is_waited_for_and_then_goes_to_the_machine)
{
    start();
    sit_down(pad, second_pad);
    plug(INPUT_GONE, RIG_SECOND_STICK);
    uint32_t tick = rig->game->tick;
    rig_wait(rig, SECONDS(9));
    plug(INPUT_ARRIVED, NEW_DEVICE);
    assert_int_equal(rig->game->tick, tick);
    rig_wait(rig, SECONDS(2));
    assert_works_only((struct hand)PAD(NEW_DEVICE, .side = SIDE_ANY), 1);

    plug(INPUT_GONE, RIG_STICK);
    tick = rig->game->tick;
    rig_wait(rig, SECONDS(13));
    assert_true(seats_occupant(rig->view->seats, 0) == MACHINE && rig->game->tick > tick);
}

static void win_by(int seat)
{
    rig->game->players[seat].score = 99;
    rig->game->tick = READY_TICKS + RUSH_TICKS - 1;
    assert_true(rig_wait_for(rig, SCREEN_VERDICT, SECONDS(3)));
    rig_wait(rig, MS(1100));
}

TEST(a_rematch_is_one_push_by_either_and_the_tally_is_kept)
{
    start();
    sit_down(pad, second_pad);
    for (int duel = 0; duel < 3; duel++) {
        win_by(duel % 2);
        if (duel == 2)
            break;
        push(duel ? pad : second_pad);
        assert_int_equal(cabinet_screen(rig->cabinet), SCREEN_DUEL);
    }
    assert_non_null(rig_find_text(rig, "2 : 1"));
    assert_true(rig->saves == 3 && rig->view->standings.tables[MODE_DUEL][SPAN_CURRENT].count == 0);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(20)));
}

TEST(each_person_pays_and_the_machine_does_not)
{
    options.coins_per_play = 2;
    start();
    cabinet_restore_coins(rig->cabinet, 3);
    push(pad);
    push(second_pad);
    assert_int_equal(seats_count(rig->view->seats, PERSON), 1);
    cabinet_restore_coins(rig->cabinet, 3);
    push(second_pad);
    await_play();
    assert_int_equal(rig->coins, -4);
    win_by(0);
    push(second_pad);
    await_play();
    assert_true(rig->coins == -6 && seats_count(rig->view->seats, MACHINE) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_hands_get_a_seat_each),
        cmocka_unit_test(a_finger_takes_the_seat_of_its_half_unless_that_is_held),
        cmocka_unit_test(the_machine_takes_an_empty_seat_after_five_seconds_and_plays),
        cmocka_unit_test(one_busy_seat_keeps_a_duel_from_idling),
        cmocka_unit_test(an_unplugged_seat_is_waited_for_and_then_goes_to_the_machine),
        cmocka_unit_test(a_rematch_is_one_push_by_either_and_the_tally_is_kept),
        cmocka_unit_test(each_person_pays_and_the_machine_does_not),
    };
    options = cabinet_options_default();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
