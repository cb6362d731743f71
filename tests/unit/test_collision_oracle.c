/* Every collision function against the oracle, on a million seeded cases each. */
#include "support/oracle.h"
#include "support/test.h"

#include <catchcourt/collision.h>
#include <catchcourt/util/random.h>

#include <stdlib.h>

enum { CASES = MANY(1000000) };
enum shape { CIRCLE, RECT, LINE, SEGMENT };

/* A circle's centre, two points that make the other shape, and how both move. */
struct setup {
    struct cc_vec centre, a, b, move, other_move;
};

static struct random stream;

static int32_t between(int32_t low, int32_t high)
{
    return random_between(&stream, low, high);
}

static struct cc_vec anywhere(int32_t extent)
{
    int32_t x = between(-extent, extent);
    return (struct cc_vec){x, between(-extent, extent)};
}

static int32_t extreme(void)
{
    int32_t end = between(-1, 1) * CC_LIMIT;
    int32_t value = end + between(-2, 2);
    return CLAMP(value, -CC_LIMIT, CC_LIMIT);
}

/* origin + along * axis + across * (axis turned by a right angle) */
static struct cc_vec lattice(struct cc_vec origin, struct cc_vec axis, int along, int across)
{
    return (struct cc_vec){origin.x + along * axis.x - across * axis.y,
                           origin.y + along * axis.y + across * axis.x};
}

/* On a lattice whose axis has a whole length, distances come out whole: exact tangency. */
static struct setup on_lattice(enum shape shape)
{
    int32_t m = between(1, 1 << between(0, 11));
    int32_t n = between(0, 3) == 0 ? 0 : between(-m, m);
    int32_t room = (CC_LIMIT / 16 / (m * m + n * n)) >> between(0, 20);
    int32_t scale = between(1, MAX(1, room));
    struct cc_vec axis = {(m * m - n * n) * scale, 2 * m * n * scale}, zero = {0, 0};
    axis = between(0, 1) ? axis : lattice(zero, axis, 0, 1);

    struct setup setup = {.a = anywhere(CC_LIMIT / 2), .other_move = anywhere(CC_LIMIT / 4)};
    setup.b = shape == RECT ? anywhere(CC_LIMIT / 2) : lattice(setup.a, axis, between(1, 4), 0);
    int along = between(-4, 4);
    setup.centre = lattice(setup.a, axis, along, between(-3, 3));
    int across = between(0, 2) == 0 ? between(-4, 4) : 0;
    setup.move = lattice(setup.other_move, axis, between(-6, 6), across);
    return setup;
}

static struct setup make_setup(enum shape shape)
{
    int family = between(0, 3);
    if (family < 2)
        return on_lattice(shape);
    int32_t extent = CC_LIMIT >> between(0, 27);
    struct cc_vec points[5];
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = anywhere(extent);
        if (family == 3 && between(0, 4) != 0) {
            points[i].x = extreme();
            points[i].y = extreme();
        }
    }
    return (struct setup){.centre = points[0],
                          .a = points[1],
                          .b = points[2],
                          .move = points[3],
                          .other_move = points[4]};
}

static struct cc_line line_of(struct setup *setup)
{
    struct cc_line line;
    while (!cc_line_init(&line, setup->a, setup->b))
        setup->b = anywhere(CC_LIMIT);
    return line;
}

static struct cc_rect rect_of(const struct setup *setup)
{
    struct cc_vec a = setup->a, b = setup->b;
    return (struct cc_rect){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

static struct pair pair(struct cc_vec vec)
{
    return (struct pair){.x = vec.x, .y = vec.y};
}

static void measure(mpq_t distance_squared, enum shape shape, bool swept, const struct setup *s)
{
    struct pair start = pair(s->centre), move = {.x = 0, .y = 0};
    if (swept)
        move = (struct pair){.x = (long)s->move.x - s->other_move.x,
                             .y = (long)s->move.y - s->other_move.y};
    if (shape == CIRCLE)
        oracle_to_point(distance_squared, start, move, pair(s->a));
    else if (shape == RECT)
        oracle_to_rect(distance_squared, start, move, pair(rect_of(s).min), pair(rect_of(s).max));
    else if (shape == LINE)
        oracle_to_line(distance_squared, start, move, pair(s->a), pair(s->b));
    else
        oracle_to_segment(distance_squared, start, move, pair(s->a), pair(s->b));
}

static bool ask_core(enum shape shape, bool swept, struct setup *s, int32_t reach)
{
    struct cc_circle circle = {s->centre, reach};
    struct cc_line line = line_of(s);
    if (shape == CIRCLE) {
        circle.radius = between(MAX(0, reach - CC_LIMIT), MIN(reach, CC_LIMIT));
        struct cc_circle other = {s->a, reach - circle.radius};
        return swept ? cc_swept_circle_hits_circle(circle, s->move, other, s->other_move)
                     : cc_circle_hits_circle(circle, other);
    }
    if (shape == RECT)
        return swept ? cc_swept_circle_hits_rect(circle, s->move, rect_of(s), s->other_move)
                     : cc_circle_hits_rect(circle, rect_of(s));
    if (shape == LINE)
        return swept ? cc_swept_circle_hits_line(circle, s->move, &line, s->other_move)
                     : cc_circle_hits_line(circle, &line);
    return swept ? cc_swept_circle_hits_segment(circle, s->move, &line, s->other_move)
                 : cc_circle_hits_segment(circle, &line);
}

/* The radius is chosen from the oracle's distance, so nearly every case is within a step of it. */
static void compare(enum shape shape, bool swept)
{
    mpq_t distance_squared;
    mpz_t root;
    mpq_init(distance_squared);
    mpz_init(root);
    stream = (struct random){shape * 2 + swept};
    int tangent = 0, grazing = 0, hits = 0;
    for (int i = 0; i < CASES; i++) {
        struct setup setup = make_setup(shape);
        line_of(&setup);
        measure(distance_squared, shape, swept, &setup);
        mpz_set_q(root, distance_squared);
        mpz_sqrt(root, root);
        long distance = mpz_get_si(root), limit = shape == CIRCLE ? 2L * CC_LIMIT : CC_LIMIT;
        long reach = between(0, 15) ? distance + between(-1, 1) : between(0, limit);
        reach = CLAMP(reach, 0, limit);

        int order = mpq_cmp_si(distance_squared, reach * reach, 1);
        bool expected = shape == CIRCLE || shape == RECT ? order <= 0 : order < 0;
        if (ask_core(shape, swept, &setup, reach) != expected)
            fail_msg("case %d: the oracle says %s", i, expected ? "hit" : "miss");
        tangent += order == 0 && reach > 0;
        grazing += labs(reach - distance) <= 1;
        hits += expected;
    }
    print_message("%d tangent, %d within a step, %d hits\n", tangent, grazing, hits);
    assert_true(tangent > CASES / 20);
    assert_true(grazing > CASES / 2);
    assert_between(hits, CASES * 0.2, CASES * 0.8);
    mpq_clear(distance_squared);
    mpz_clear(root);
}

TEST(circle_against_each_shape)
{
    for (enum shape shape = CIRCLE; shape <= SEGMENT; shape++)
        compare(shape, false);
}

TEST(swept_circle_against_each_shape)
{
    for (enum shape shape = CIRCLE; shape <= SEGMENT; shape++)
        compare(shape, true);
}

TEST(side_of_a_line)
{
    stream = (struct random){100};
    int seen[3] = {0};
    for (int i = 0; i < CASES; i++) {
        struct setup setup = make_setup(LINE);
        struct cc_line line = line_of(&setup);
        int32_t nudged = setup.centre.x + between(-1, 1);
        setup.centre.x = CLAMP(nudged, -CC_LIMIT, CC_LIMIT);
        int side = oracle_side(pair(setup.centre), pair(setup.a), pair(setup.b));
        assert_int_equal(cc_line_side(&line, setup.centre), side);
        seen[side + 1]++;
    }
    assert_true(MIN(seen[0], MIN(seen[1], seen[2])) > CASES / 50);
}

/* Inside means that the centre is in the rectangle and farther than the radius from each edge. */
TEST(circle_inside_a_rectangle)
{
    mpq_t gap;
    mpq_init(gap);
    stream = (struct random){101};
    int inside = 0;
    for (int i = 0; i < CASES; i++) {
        struct setup setup = make_setup(RECT);
        struct cc_rect rect = rect_of(&setup);
        struct cc_vec at = setup.centre;
        if (between(0, 3) != 0) {
            at.x = between(rect.min.x, rect.max.x);
            at.y = between(rect.min.y, rect.max.y);
        }
        int32_t radius = between(-1, 1) + MIN(MIN(abs(at.x - rect.min.x), abs(at.x - rect.max.x)),
                                              MIN(abs(at.y - rect.min.y), abs(at.y - rect.max.y)));
        radius = CLAMP(radius, 0, CC_LIMIT);

        struct pair none = {.x = 0, .y = 0}, min = pair(rect.min), max = pair(rect.max);
        struct pair corners[] = {min, {.x = max.x, .y = min.y}, max, {.x = min.x, .y = max.y}, min};
        oracle_to_rect(gap, pair(at), none, min, max);
        bool expected = mpq_sgn(gap) == 0;
        for (int edge = 0; edge < 4 && expected; edge++) {
            oracle_to_segment(gap, pair(at), none, corners[edge], corners[edge + 1]);
            expected = mpq_cmp_si(gap, (long)radius * radius, 1) > 0;
        }
        assert_int_equal(cc_circle_inside_rect((struct cc_circle){at, radius}, rect), expected);
        inside += expected;
    }
    assert_between(inside, CASES * 0.1, CASES * 0.9);
    mpq_clear(gap);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circle_against_each_shape),
        cmocka_unit_test(swept_circle_against_each_shape),
        cmocka_unit_test(side_of_a_line),
        cmocka_unit_test(circle_inside_a_rectangle),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
