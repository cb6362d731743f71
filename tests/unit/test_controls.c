#include "support/rig.h"
#include "support/test.h"

static struct rig *rig;
static struct cabinet_options options;

/* A round in which nothing can be caught or hit, with the circle at (160, 160). */
static void keep_the_court_empty(struct rig *each)
{
    each->game->target = (struct cc_vec){UNITS(-100), UNITS(-100)};
}

static void play_on(int width, int height, int rotation)
{
    rig = rig_start(&options, width, height, rotation);
    options = cabinet_options_default();
    rig->each_frame = keep_the_court_empty;
    rig_begin_round(rig);
    keep_the_court_empty(rig);
}

static void play(void)
{
    play_on(800, 480, 0);
}

static void touch(enum input_kind kind, int contact, float x, float y)
{
    rig_touch(rig, kind, contact, rig_court(rig, x, y));
}

static void absolute(float x, float y, bool moved, bool down)
{
    struct point at = rig_court(rig, x, y);
    rig_send(rig, (struct device_event){.kind = INPUT_ABSOLUTE,
                                        .device = RIG_TABLET,
                                        .at = {at.x / 800, at.y / 480},
                                        .moved = moved,
                                        .down = down});
}

static void stick(float x, float y)
{
    rig_send(rig, (struct device_event){.kind = INPUT_STICK, .device = RIG_STICK, .at = {x, y}});
}

#define assert_player_after(milliseconds, at_x, at_y, within)                                      \
    do {                                                                                           \
        rig_wait(rig, MS(milliseconds));                                                           \
        assert_between((double)rig->game->players[0].at.x / CC_UNIT, (at_x) - (within),            \
                       (at_x) + (within));                                                         \
        assert_between((double)rig->game->players[0].at.y / CC_UNIT, (at_y) - (within),            \
                       (at_y) + (within));                                                         \
    } while (0)

#define assert_reversals(count)                                                                    \
    do {                                                                                           \
        rig_wait(rig, MS(200));                                                                    \
        assert_int_equal(rig->game->reversals, count);                                             \
    } while (0)

TEST(a_mouse_count_is_the_same_distance_on_every_screen)
{
    play_on(480, 320, 0);
    rig_move(rig, 30, -20);
    assert_player_after(4, 190, 140, 0);
    play_on(2160, 3840, 90);
    rig_move(rig, 30, -20);
    assert_player_after(4, 190, 140, 0);

    options.mouse_speed = 2;
    options.mouse_rotation = 90;
    play();
    rig_move(rig, 30, 0);
    assert_player_after(4, 160, 220, 0);
}

TEST(a_fast_slow_mouse_loses_nothing)
{
    play();
    for (int i = 0; i < 8000; i++) {
        rig_move(rig, 0.01F, 0);
        rig_wait(rig, 125);
    }
    assert_player_after(4, 240, 160, 0.05);
}

TEST(a_frame_shows_motion_that_no_tick_has_taken)
{
    play();
    rig_move(rig, 50, 0);
    const struct scene *scene = rig_draw(rig);
    const struct item *item = scene->items;
    while (item->colour != RED || item->radius == 0)
        item++;
    assert_between(box_centre(item->box).x - rig_court(rig, 210, 0).x, -0.3, 0.3);
    assert_player_after(0, 160, 160, 0);
}

TEST(follow_heads_for_the_finger_and_finishes_the_trip)
{
    for (int rotation = 0; rotation < 360; rotation += 90) {
        play_on(800, 480, rotation);
        touch(INPUT_TOUCH_DOWN, 0, 260, 160);
        assert_player_after(48, 208, 160, 0.5); /* 1,000 units a second, and never a jump */
        touch(INPUT_TOUCH_UP, 0, 0, 0);
        assert_player_after(100, 260, 160, 0.1);
        assert_reversals(0);
    }
}

TEST(touch_rotation_turns_only_the_digitiser)
{
    options.touch_rotation = 180;
    play();
    struct point goal = rig_court(rig, 100, 50);
    rig_touch(rig, INPUT_TOUCH_DOWN, 0, (struct point){800 - goal.x, 480 - goal.y});
    assert_player_after(300, 100, 50, 0.1);
}

TEST(drag_moves_as_far_as_the_finger_from_anywhere)
{
    options.touch = TOUCH_DRAG;
    play();
    touch(INPUT_TOUCH_DOWN, 0, 400, 50);
    assert_player_after(100, 160, 160, 0);
    touch(INPUT_TOUCH_MOVE, 0, 370, 90);
    assert_player_after(4, 130, 200, 0.1);
}

TEST(the_oldest_finger_steers_and_others_reverse_once_together)
{
    play();
    touch(INPUT_TOUCH_DOWN, 0, 100, 100);
    rig_wait(rig, MS(200));
    for (int contact = 1; contact < 4; contact++)
        touch(INPUT_TOUCH_DOWN, contact, 80 * (float)contact, 300);
    assert_reversals(1);
    assert_player_after(500, 100, 100, 0.1);

    touch(INPUT_TOUCH_UP, 0, 0, 0);
    assert_player_after(500, 100, 100, 0.1); /* resting fingers do not pull it away */
    touch(INPUT_TOUCH_MOVE, 2, 160, 250);
    assert_player_after(500, 160, 250, 0.1);
}

TEST(the_reverse_button_never_steers)
{
    play();
    rig_touch(rig, INPUT_TOUCH_DOWN, 0, box_centre(rig->view->layout.cells[CELL_BUTTON].box));
    assert_reversals(1);
    touch(INPUT_TOUCH_MOVE, 0, 50, 50);
    touch(INPUT_TOUCH_DOWN, 1, 200, 100);
    assert_player_after(300, 200, 100, 0.1);
    assert_reversals(1);
}

TEST(a_point_far_off_the_panel_is_dropped)
{
    play();
    rig_touch(rig, INPUT_TOUCH_DOWN, 0, (struct point){-900, 100});
    touch(INPUT_TOUCH_DOWN, 1, 200, 100);
    rig_touch(rig, INPUT_TOUCH_MOVE, 1, (struct point){100, 4000});
    assert_player_after(300, 200, 100, 0.1);
    assert_reversals(0);
}

TEST(a_stuck_finger_gives_way_to_a_real_one_but_not_to_a_tap)
{
    play();
    touch(INPUT_TOUCH_DOWN, 0, 50, 50);
    rig_wait(rig, SECONDS(3));
    rig_tap(rig, rig_court(rig, 300, 300));
    assert_player_after(600, 50, 50, 0.1);
    touch(INPUT_TOUCH_DOWN, 1, 200, 100);
    rig_wait(rig, MS(400));
    touch(INPUT_TOUCH_MOVE, 0, 51, 51);
    assert_player_after(3000, 200, 100, 0.1);
}

TEST(a_finger_stuck_since_before_the_round_is_not_there_at_all)
{
    rig = rig_start(&options, 800, 480, 0);
    touch(INPUT_TOUCH_DOWN, 0, 50, 50);
    rig_begin_round(rig);
    keep_the_court_empty(rig);
    rig_tap(rig, rig_court(rig, 200, 100));
    assert_player_after(300, 200, 100, 0.1);
    assert_reversals(0);
}

TEST(unplugging_lets_go_of_fingers_keys_and_sticks)
{
    play();
    touch(INPUT_TOUCH_DOWN, 0, 160, 160);
    rig_key(rig, CONTROL_LEFT, true);
    stick(0, 1);
    for (int device = RIG_MOUSE; device <= RIG_STICK; device++)
        rig_send(rig, (struct device_event){.kind = INPUT_GONE, .device = device});
    assert_player_after(300, 160, 160, 0.1);
    touch(INPUT_TOUCH_DOWN, 1, 200, 100);
    assert_player_after(300, 200, 100, 0.1);
    assert_reversals(0);
}

TEST(an_absolute_pointer_that_moves_unpressed_hovers)
{
    play();
    absolute(10, 30, true, false);
    assert_player_after(120, 160, 160, 0);
    absolute(20, 30, true, false);
    assert_player_after(4, 20, 30, 0.1);
    absolute(20, 30, false, true);
    assert_reversals(1);
    absolute(500, 100, true, false);
    assert_player_after(4, 310, 100, 0.1);
}

TEST(any_other_absolute_pointer_is_a_finger)
{
    play();
    absolute(20, 30, false, true); /* the button, with the last touch's position */
    assert_player_after(8, 160, 160, 0);
    absolute(260, 160, true, true);
    assert_player_after(48, 208, 160, 0.5);
    absolute(262, 160, true, false);
    assert_player_after(100, 262, 160, 0.1);
    assert_reversals(0);

    options.absolute_pointer = ABSOLUTE_TOUCH;
    play();
    absolute(20, 30, true, false);
    assert_player_after(100, 160, 160, 0);
}

TEST(keys_and_sticks_move_at_a_steady_speed)
{
    play();
    rig_key(rig, CONTROL_RIGHT, true);
    assert_player_after(200, 212, 160, 1);
    rig_key(rig, CONTROL_UP, true);
    assert_player_after(200, 212 + 36.8, 160 - 36.8, 1.5);
    rig_key(rig, CONTROL_UP, false);
    rig_key(rig, CONTROL_RIGHT, false);
    stick(-0.5F, 0);
    assert_player_after(200, 212 + 36.8 - 26, 160 - 36.8, 2);
    rig_press(rig, CONTROL_START);
    assert_reversals(0);
    rig_press(rig, CONTROL_ACTION);
    assert_reversals(1);
}

TEST(a_stuck_key_and_a_drifting_stick_are_soon_ignored)
{
    play();
    rig_key(rig, CONTROL_LEFT, true);
    for (int i = 0; i < 60; i++) {
        stick(0, -0.3F + 0.02F * (float)(i % 5));
        rig_wait(rig, MS(100));
    }
    assert_player_after(0, 10, 10, 0);
    rig_move(rig, 100, 100);
    assert_player_after(1000, 110, 110, 0);
    stick(1, 0);
    assert_player_after(200, 162, 110, 1);
}

TEST(of_two_opposite_keys_the_later_wins)
{
    static const enum control_key pairs[][2] = {{CONTROL_LEFT, CONTROL_RIGHT},
                                                {CONTROL_RIGHT, CONTROL_LEFT},
                                                {CONTROL_UP, CONTROL_DOWN},
                                                {CONTROL_DOWN, CONTROL_UP}};
    for (int i = 0; i < COUNT(pairs); i++) {
        play();
        rig_key(rig, pairs[i][0], true);
        rig_wait(rig, MS(100));
        rig_key(rig, pairs[i][1], true);
        int gained = i % 2 ? -52 : 52; /* 100 ms one way and 300 the other, at 260 units a second */
        assert_player_after(300, 160 + (i < 2) * gained, 160 + (i >= 2) * gained, 4);
    }
}

static void tap_other_panel(bool as_pointer)
{
    struct device_event event = {.device = RIG_TABLET, .at = {0.1F, 0.1F}, .moved = true};
    for (int down = 1; down >= 0; down--) {
        event.kind = as_pointer ? INPUT_ABSOLUTE : down ? INPUT_TOUCH_DOWN : INPUT_TOUCH_UP;
        event.down = down;
        rig_send(rig, event);
        rig_wait(rig, MS(80));
    }
}

TEST(the_panel_that_started_the_round_keeps_it_to_the_end_of_the_visit)
{
    for (int as_pointer = 0; as_pointer < 2; as_pointer++) {
        rig = rig_start(&options, 800, 480, 0);
        rig->each_frame = keep_the_court_empty;
        while (!rig_wait_for(rig, SCREEN_ROUND, MS(500)))
            rig_tap(rig, rig_court(rig, 80, 80));
        rig_wait(rig, SECONDS(3));
        tap_other_panel(as_pointer);
        assert_player_after(500, 160, 160, 0);
        touch(INPUT_TOUCH_DOWN, 0, 200, 200);
        tap_other_panel(as_pointer);
        assert_player_after(500, 200, 200, 1);
        assert_int_equal(rig->game->reversals, 0);
        touch(INPUT_TOUCH_UP, 0, 200, 200);

        rig_lose(rig);
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(120)));
        rig_wait(rig, SECONDS(2));
        tap_other_panel(as_pointer);
        assert_int_not_equal(cabinet_screen(rig->cabinet), SCREEN_ATTRACT);
    }
}

TEST(a_button_that_bounces_reverses_once)
{
    play();
    for (int i = 0; i < 6; i++) {
        rig_send(rig, (struct device_event){.kind = i < 3 ? INPUT_KEY : INPUT_CLICK,
                                            .down = true,
                                            .bounced = i % 3 > 0,
                                            .key = CONTROL_ACTION});
        rig_wait(rig, MS(500));
    }
    assert_int_equal(rig->game->reversals, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_count_is_the_same_distance_on_every_screen),
        cmocka_unit_test(a_fast_slow_mouse_loses_nothing),
        cmocka_unit_test(a_frame_shows_motion_that_no_tick_has_taken),
        cmocka_unit_test(follow_heads_for_the_finger_and_finishes_the_trip),
        cmocka_unit_test(touch_rotation_turns_only_the_digitiser),
        cmocka_unit_test(drag_moves_as_far_as_the_finger_from_anywhere),
        cmocka_unit_test(the_oldest_finger_steers_and_others_reverse_once_together),
        cmocka_unit_test(the_reverse_button_never_steers),
        cmocka_unit_test(a_point_far_off_the_panel_is_dropped),
        cmocka_unit_test(a_stuck_finger_gives_way_to_a_real_one_but_not_to_a_tap),
        cmocka_unit_test(a_finger_stuck_since_before_the_round_is_not_there_at_all),
        cmocka_unit_test(unplugging_lets_go_of_fingers_keys_and_sticks),
        cmocka_unit_test(an_absolute_pointer_that_moves_unpressed_hovers),
        cmocka_unit_test(any_other_absolute_pointer_is_a_finger),
        cmocka_unit_test(keys_and_sticks_move_at_a_steady_speed),
        cmocka_unit_test(a_stuck_key_and_a_drifting_stick_are_soon_ignored),
        cmocka_unit_test(of_two_opposite_keys_the_later_wins),
        cmocka_unit_test(the_panel_that_started_the_round_keeps_it_to_the_end_of_the_visit),
        cmocka_unit_test(a_button_that_bounces_reverses_once),
    };
    options = cabinet_options_default();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
