/* The checks here measure in doubles, so they do not lean on the code that they check. */
#include "core/rules/rails.h"
#include "support/test.h"

#include <catchcourt/rules/vector.h>

#include <math.h>
#include <string.h>

static struct game game;

static double length(struct cc_vec vec)
{
    return sqrt((double)vec.x * vec.x + (double)vec.y * vec.y);
}

/* Squared, in court units, to the rail's centre line. */
static double gap_squared(struct cc_vec point, const struct cc_line *rail)
{
    double x = point.x - rail->from.x, y = point.y - rail->from.y;
    double dx = rail->direction.x, dy = rail->direction.y;
    double t = (x * dx + y * dy) / (dx * dx + dy * dy);
    t = CLAMP(t, 0, 1);
    return ((x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy)) / CC_UNIT / CC_UNIT;
}

static struct rail *start_with_rail(struct cc_vec from, struct cc_vec to, bool live)
{
    game_init(&game, MODE_RAILS, 1);
    while (!game_started(&game))
        game_step(&game, (struct game_input){.seats[0] = {.dx = -1000, .dy = -1000}});
    game.target = (struct cc_vec){UNITS(300), UNITS(20)};
    game.rails[game.rail_count++] = (struct rail){.born = game.tick, .live = live};
    assert_true(cc_line_init(&game.rails[0].line, from, to));
    return &game.rails[0];
}

static void rest(int ticks)
{
    while (ticks-- > 0)
        game_step(&game, (struct game_input){0});
}

TEST(a_ball_rebounds_by_the_mirror_law)
{
    start_with_rail((struct cc_vec){UNITS(100), UNITS(100)},
                    (struct cc_vec){UNITS(160), UNITS(160)}, true);
    game.balls[game.ball_count++] =
        (struct ball){.at = {UNITS(100), UNITS(130)}, .velocity = {30000, 0}, .speed = 30000};
    rest(100);
    assert_int_equal(game.balls[0].velocity.x, 0);
    assert_int_equal(game.balls[0].velocity.y, 30000);
}

TEST(a_rail_is_harmless_for_a_second_and_until_clear)
{
    struct cc_vec from = {UNITS(100), UNITS(50)}, to = {UNITS(50), UNITS(100)};
    struct rail *rail = start_with_rail(from, to, false);
    rest(249);
    assert_false(rail->live);
    game_step(&game, (struct game_input){.seats[0] = {.dx = 65 * 64, .dy = 65 * 64}});
    rest(500);
    assert_false(rail->live);

    game.balls[game.ball_count++] = (struct ball){.at = from};
    game_step(&game, (struct game_input){.seats[0] = {.dx = -65 * 64, .dy = -65 * 64}});
    assert_false(rail->live);
    game.ball_count = 0;
    rest(1);
    assert_true(rail->live);
    assert_int_equal(game.end, END_NONE);

    game_step(&game, (struct game_input){.seats[0] = {.dx = 200 * 64, .dy = 200 * 64}});
    assert_int_equal(game.end, END_RAIL);
}

enum { CELL = 5, CELLS = (320 - 2 * 15) / CELL + 1 };

static struct cc_vec cell_centre(int cell)
{
    return (struct cc_vec){UNITS(15 + cell % CELLS * CELL), UNITS(15 + cell / CELLS * CELL)};
}

/* Floods a grid from a corner. 17.2 keeps radius 15 off a rail between two cells as well. */
static void flood(bool reached[CELLS * CELLS])
{
    int queue[CELLS * CELLS] = {0}, count = 1;
    bool seen[CELLS * CELLS] = {true};
    memset(reached, 0, sizeof seen);
    for (int next = 0; next < count; next++) {
        int cell = queue[next], x = cell % CELLS;
        bool open = true;
        for (int i = 0; i < game.rail_count && open; i++)
            open = gap_squared(cell_centre(cell), &game.rails[i].line) > 17.2 * 17.2;
        reached[cell] = open;
        int neighbours[] = {x > 0 ? cell - 1 : -1, x < CELLS - 1 ? cell + 1 : -1, cell - CELLS,
                            cell + CELLS};
        for (int i = 0; i < 4 && open; i++) {
            if (neighbours[i] >= 0 && neighbours[i] < CELLS * CELLS && !seen[neighbours[i]]) {
                seen[neighbours[i]] = true;
                queue[count++] = neighbours[i];
            }
        }
    }
}

static bool reaches(const bool reached[CELLS * CELLS], struct cc_vec place)
{
    int x = (place.x / CC_UNIT - 13) / CELL, y = (place.y / CC_UNIT - 13) / CELL;
    return reached[CLAMP(y, 0, CELLS - 1) * CELLS + CLAMP(x, 0, CELLS - 1)];
}

static int check_ball(const struct ball *ball, const struct ball *before)
{
    if (MIN(ball->at.x, ball->at.y) < UNITS(5) || MAX(ball->at.x, ball->at.y) > UNITS(315))
        fail_msg("a ball left the court");
    /* A step is under one unit, so a ball that is never on a rail has not crossed one. */
    for (int i = 0; i < game.rail_count; i++) {
        if (game.rails[i].live && gap_squared(ball->at, &game.rails[i].line) < 7 * 7 - 1e-9)
            fail_msg("a ball is on a rail");
    }
    if (ball->velocity.x == before->velocity.x && ball->velocity.y == before->velocity.y) {
        if (ball->at.x != before->at.x + ball->velocity.x ||
            ball->at.y != before->at.y + ball->velocity.y)
            fail_msg("a ball is stuck");
        return 0;
    }
    assert_between(length(ball->velocity) / ball->speed, 0.999, 1.001);
    assert_between(length(ball->velocity) * 250 / CC_UNIT, 20, 195);
    return rails_closer_than(&game, ball->at, UNITS(9));
}

/* The player cannot be hurt, and is put on the target now and then, so every round gets crowded. */
static int play_checked_round(uint64_t seed)
{
    static struct ball before[BALL_LIMIT];
    bool reached[CELLS * CELLS];
    uint32_t last_rebound[32] = {0};
    struct random random = {~seed};
    int rebounds = 0;
    game_init(&game, MODE_RAILS, seed);
    rest(READY_TICKS);
    flood(reached);
    for (int tick = 0; tick < 900; tick++) {
        if (game.catches < 15 || (tick > 500 && tick % 100 == 0))
            game.players[0].at = game.target;
        int count = game.ball_count;
        memcpy(before, game.balls, count * sizeof *before);
        struct game_events events = game_step(
            &game,
            (struct game_input){.seats[0] = {.reverse = random_between(&random, 0, 299) == 0}});
        game.end = END_NONE;

        for (int i = 0; i < count; i++) {
            if (check_ball(&game.balls[i], &before[i]) && !events.reversed) {
                assert_true(game.tick - last_rebound[i] > 1 || game.tick == game.last_reversal + 1);
                last_rebound[i] = game.tick;
                rebounds++;
            }
        }
        if (events.rail_added)
            flood(reached);
        if (events.ball_added) {
            assert_true(game.catches >= 3 ? game.rail_count > 0 : game.rail_count == 0);
            assert_true(reaches(reached, game.target) && reaches(reached, game.players[0].at));
            for (int i = 0; i < game.rail_count; i++)
                assert_true(gap_squared(game.balls[count].at, &game.rails[i].line) >= 7 * 7);
        }
    }
    return rebounds;
}

TEST(ten_thousand_rounds_keep_every_promise)
{
    int rebounds = 0;
    for (int seed = 0; seed < MANY(10000); seed++)
        rebounds += play_checked_round(seed);
    print_message("%d rebounds\n", rebounds);
    assert_true(rebounds > MANY(100000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_rebounds_by_the_mirror_law),
        cmocka_unit_test(a_rail_is_harmless_for_a_second_and_until_clear),
        cmocka_unit_test(ten_thousand_rounds_keep_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
