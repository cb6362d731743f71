#include "core/collision/wide.h"
#include "support/test.h"

#include <catchcourt/collision.h>

static const struct cc_vec still = {0, 0};

static struct cc_vec at(int x, int y)
{
    return (struct cc_vec){x * CC_UNIT, y * CC_UNIT};
}

static struct cc_circle circle(int x, int y, int radius)
{
    return (struct cc_circle){at(x, y), radius * CC_UNIT};
}

static struct cc_circle player(int x, int y)
{
    return circle(x, y, 10);
}

static struct cc_circle ball(int x, int y)
{
    return circle(x, y, 5);
}

static struct cc_line line(int x0, int y0, int x1, int y1)
{
    struct cc_line result;
    assert_true(cc_line_init(&result, at(x0, y0), at(x1, y1)));
    return result;
}

TEST(circles_that_touch_hit)
{
    assert_true(cc_circle_hits_circle(player(0, 0), ball(15, 0)));
    assert_true(cc_circle_hits_circle(player(0, 0), ball(9, 12)));
    assert_true(cc_circle_hits_circle(player(0, 0), ball(0, 0)));
}

TEST(passing_the_axis_test_is_not_enough)
{
    assert_false(cc_circle_hits_circle(player(0, 0), ball(11, 11)));
    assert_false(cc_circle_hits_circle(player(0, 0), ball(15, 1)));
}

TEST(touching_an_edge_is_not_inside)
{
    struct cc_rect court = {at(0, 0), at(320, 320)};
    assert_false(cc_circle_inside_rect(player(10, 160), court));
    assert_true(cc_circle_inside_rect(player(11, 160), court));
}

TEST(a_tangent_line_is_a_miss)
{
    struct cc_line slope = line(0, 0, 4, 3);
    assert_false(cc_circle_hits_line(circle(-60, 80, 100), &slope));
    assert_true(cc_circle_hits_line(circle(-59, 79, 100), &slope));
}

TEST(a_segment_ends_where_a_line_goes_on)
{
    struct cc_line slope = line(0, 0, 4, 3);
    assert_true(cc_circle_hits_line(circle(400, 300, 100), &slope));
    assert_false(cc_circle_hits_segment(circle(400, 300, 100), &slope));
}

TEST(a_line_has_two_sides)
{
    struct cc_line slope = line(0, 0, 4, 3);
    assert_int_equal(cc_line_side(&slope, at(-60, 80)), 1);
    assert_int_equal(cc_line_side(&slope, at(60, -80)), -1);
    assert_int_equal(cc_line_side(&slope, at(400, 300)), 0);
}

TEST(equal_points_make_no_line)
{
    struct cc_line kept = line(0, 0, 4, 3);
    assert_false(cc_line_init(&kept, at(7, 7), at(7, 7)));
    assert_int_equal(kept.to.x, 4 * CC_UNIT);
}

TEST(corners_are_round)
{
    struct cc_rect square = {at(100, 100), at(120, 120)};
    assert_false(cc_circle_hits_rect(player(92, 92), square));
    assert_true(cc_circle_hits_rect(player(94, 92), square));
}

TEST(a_flick_cannot_pass_a_ball)
{
    assert_true(cc_swept_circle_hits_circle(player(0, 0), at(300, 0), ball(150, 15), still));
    assert_false(cc_swept_circle_hits_circle(player(0, 0), at(300, 0), ball(150, 16), still));
}

TEST(swapping_places_is_a_hit)
{
    assert_true(cc_swept_circle_hits_circle(player(0, 0), at(40, 0), ball(40, 0), at(-40, 0)));
}

TEST(paths_that_cross_at_different_moments_miss)
{
    assert_false(cc_swept_circle_hits_circle(player(0, 0), at(100, 0), ball(90, -10), at(0, 100)));
}

TEST(a_flick_cannot_pass_a_square_or_a_segment)
{
    struct cc_rect square = {at(100, 100), at(120, 120)};
    assert_true(cc_swept_circle_hits_rect(player(0, 90), at(300, 0), square, still));
    assert_false(cc_swept_circle_hits_rect(player(0, 89), at(300, 0), square, still));

    struct cc_line rail = line(100, 100, 140, 200);
    assert_true(cc_swept_circle_hits_segment(player(0, 150), at(300, 0), &rail, still));
    assert_false(cc_swept_circle_hits_segment(player(0, 90), at(300, 0), &rail, still));
    assert_true(cc_swept_circle_hits_line(player(0, 90), at(300, 0), &rail, still));
}

TEST(moving_together_is_the_static_test)
{
    struct cc_vec move = at(50, 70);
    assert_true(cc_swept_circle_hits_circle(player(0, 0), move, ball(9, 12), move));
    assert_false(cc_swept_circle_hits_circle(player(0, 0), move, ball(11, 11), move));
}

TEST(the_wide_multiply_carries)
{
    struct wide product = wide_multiply(UINT64_MAX, UINT64_MAX);
    assert_int_equal(product.high, UINT64_MAX - 1);
    assert_int_equal(product.low, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_that_touch_hit),
        cmocka_unit_test(passing_the_axis_test_is_not_enough),
        cmocka_unit_test(touching_an_edge_is_not_inside),
        cmocka_unit_test(a_tangent_line_is_a_miss),
        cmocka_unit_test(a_segment_ends_where_a_line_goes_on),
        cmocka_unit_test(a_line_has_two_sides),
        cmocka_unit_test(equal_points_make_no_line),
        cmocka_unit_test(corners_are_round),
        cmocka_unit_test(a_flick_cannot_pass_a_ball),
        cmocka_unit_test(swapping_places_is_a_hit),
        cmocka_unit_test(paths_that_cross_at_different_moments_miss),
        cmocka_unit_test(a_flick_cannot_pass_a_square_or_a_segment),
        cmocka_unit_test(moving_together_is_the_static_test),
        cmocka_unit_test(the_wide_multiply_carries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
