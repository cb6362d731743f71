/* The rules of Rush and Duel, and the point of contact in every mode. */
#include "../support/game_hash.h"
#include "support/test.h"
#include "support/trials.h"

#include <catchcourt/rules/opponent.h>
#include <catchcourt/rules/replay.h>
#include <catchcourt/rules/vector.h>

static struct game game, other;
static struct player *const left = &game.players[0], *const right = &game.players[1];

static struct game_events wait_ticks(int ticks)
{
    struct game_events events = {0};
    while (ticks-- > 0)
        events = game_step(&game, (struct game_input){0});
    return events;
}

static void begin(enum game_mode mode)
{
    game_init(&game, mode, 3);
    wait_ticks(READY_TICKS);
}

/* On a court with no balls. */
static struct game_events catch_by(const struct player *player)
{
    game.ball_count = 0;
    game.target = player->at;
    struct game_events events = wait_ticks(1);
    game.ball_count = 0;
    return events;
}

static void put_ball(struct cc_vec at)
{
    game.balls[game.ball_count++] = (struct ball){.at = at, .solid = true};
}

TEST(a_streak_pays_from_five_to_fifteen_and_a_hit_ends_it)
{
    begin(MODE_RUSH);
    for (int i = 0; i < 13; i++)
        assert_int_equal(catch_by(left).seats[0].catch_points, MIN(5 + i, 15));
    put_ball(left->at);
    put_ball((struct cc_vec){UNITS(20), UNITS(20)});
    assert_true(wait_ticks(1).seats[0].hit);
    assert_true(game.end == END_NONE && game.ball_count == 1 && game.balls[0].at.x == UNITS(20));

    put_ball(left->at);
    assert_false(wait_ticks(1).seats[0].hit);
    assert_int_equal(catch_by(left).seats[0].catch_points, 0);
    wait_ticks(HOLLOW_TICKS - 3);
    assert_true(left->hollow);
    wait_ticks(1);
    assert_int_equal(catch_by(left).seats[0].catch_points, 5);
}

TEST(a_hollow_circle_does_not_fill_on_top_of_a_ball)
{
    begin(MODE_RUSH);
    put_ball(left->at);
    wait_ticks(1);
    put_ball(left->at);
    wait_ticks(2 * HOLLOW_TICKS);
    assert_true(left->hollow && game.ball_count == 1);
}

TEST(rush_lasts_forty_seconds)
{
    begin(MODE_RUSH);
    assert_false(wait_ticks(40 * TICKS_PER_SECOND - 1).ended);
    assert_true(wait_ticks(1).ended && game.end == END_TIME);
}

TEST(skill_pays_and_ploughing_does_not)
{
    enum { ROUNDS = 20 };
    struct trial_means slow = rush_trials(skill_slow, false, ROUNDS);
    struct trial_means average = rush_trials(skill_average, false, ROUNDS);
    assert_true(slow.longest_streak > 10 && average.score > 1.2 * slow.score);
    assert_true(rush_trials(skill_quick, false, ROUNDS).score > 1.1 * average.score);
    assert_true(rush_trials(skill_quick, true, ROUNDS).score < slow.score);
}

TEST(two_who_touch_the_target_in_one_tick_both_take_it_and_one_ball_comes)
{
    begin(MODE_DUEL);
    catch_by(right);
    game.target = right->at = left->at;
    struct game_events events = wait_ticks(1);
    assert_true(events.seats[0].catch_points == 5 && events.seats[1].catch_points == 6);
    assert_int_equal(game.ball_count, 1);
}

TEST(each_may_reverse_once_a_second_and_two_at_once_count_once)
{
    struct game_input by[] = {{.seats[0].reverse = true},
                              {.seats[1].reverse = true},
                              {.seats = {{.reverse = true}, {.reverse = true}}}};
    begin(MODE_DUEL);
    game.balls[game.ball_count++] = (struct ball){.at = {UNITS(160), UNITS(20)}, .velocity.x = 9};
    assert_true(game_step(&game, by[0]).reversed && game_step(&game, by[1]).reversed);
    wait_ticks(TICKS_PER_SECOND - 3);
    assert_false(game_step(&game, by[2]).reversed);
    wait_ticks(1);
    assert_true(game_step(&game, by[2]).reversed);
    assert_true(game.reversals == 3 && game.balls[0].velocity.x == -9);
}

TEST(a_flick_is_held_to_the_top_speed)
{
    begin(MODE_DUEL);
    struct cc_vec from = left->at;
    game_step(&game, (struct game_input){.seats[0] = {.dx = INT16_MAX, .dy = INT16_MIN}});
    assert_between(vec_length(vec_sub(left->at, from)), DUEL_TOP_SPEED - 2, DUEL_TOP_SPEED + 1);
}

TEST(a_tie_goes_to_the_next_catch_and_after_fifteen_seconds_is_a_draw)
{
    begin(MODE_DUEL);
    assert_false(wait_ticks(RUSH_TICKS + 10).ended);
    other = game;
    assert_true(game_in_overtime(&game) && catch_by(right).ended && game_leader(&game) == 1);
    game = other;
    assert_false(wait_ticks(15 * TICKS_PER_SECOND - 11).ended);
    assert_true(wait_ticks(1).ended && game_leader(&game) == NO_SEAT);
}

TEST(changing_seats_changes_nothing_else)
{
    for (uint64_t seed = 0; seed < MANY(20); seed++) {
        struct demo demo;
        game_init(&game, MODE_DUEL, seed);
        demo_init(&demo, &game);
        other = game;
        other.players[0] = *right;
        other.players[1] = *left;
        while (game.end == END_NONE) {
            struct game_input input = demo_input(&demo, &game);
            if (game_step(&game, input).started)
                assert_int_equal(game.target.x - left->at.x, right->at.x - game.target.x);
            game_step(&other, (struct game_input){.seats = {input.seats[1], input.seats[0]}});
        }
        assert_true(left->score > 0 && other.tick == game.tick && other.end == END_TIME);
        assert_true(other.players[1].score == left->score &&
                    other.players[0].score == right->score);
    }
}

TEST(a_duels_replay_gives_both_scores_and_a_false_one_is_refused)
{
    static struct replay_recorder recorder;
    for (int lie = 0; lie < 2; lie++) {
        struct demo demo;
        game_init(&game, MODE_DUEL, 8);
        demo_init(&demo, &game);
        replay_record_start(&recorder, &game);
        while (game.end == END_NONE) {
            struct game_input input = demo_input(&demo, &game);
            replay_record(&recorder, input);
            game_step(&game, input);
        }
        right->score += lie;
        size_t size = replay_record_finish(&recorder, &game);
        assert_int_equal(replay_verify(recorder.bytes, size, &other),
                         lie ? REPLAY_FALSE_CLAIM : REPLAY_OK);
        assert_int_equal(game_hash(&other) == game_hash(&game), !lie);
    }
}

TEST(a_flick_through_two_balls_met_the_nearer_one)
{
    begin(MODE_CLASSIC);
    game.target = (struct cc_vec){UNITS(20), UNITS(20)};
    put_ball((struct cc_vec){UNITS(270), UNITS(160)});
    put_ball((struct cc_vec){UNITS(220), UNITS(169)});
    game_step(&game, (struct game_input){.seats[0].dx = 140 * 64});
    assert_true(left->at.x == UNITS(300) && left->contact.ball_index == 1);
    assert_between((double)left->contact.player.x / CC_UNIT, 207.99, 208.01);

    begin(MODE_RAILS);
    game.rails[game.rail_count++].live = true;
    cc_line_init(&game.rails[0].line, (struct cc_vec){UNITS(200), UNITS(130)},
                 (struct cc_vec){UNITS(200), UNITS(190)});
    put_ball((struct cc_vec){UNITS(270), UNITS(160)});
    game_step(&game, (struct game_input){.seats[0].dx = 140 * 64});
    assert_int_equal(left->contact.ball_index, NO_BALL);
    assert_between((double)left->contact.player.x / CC_UNIT, 187.99, 188.01);
}

/* In percent, with a draw as half. */
static int share_won_against_the_machine(struct skill skill)
{
    enum { DUELS = 100 };
    static struct game duel;
    int halves = 0;
    for (int seed = 0; seed < DUELS; seed++) {
        struct demo_player person;
        struct opponent machine;
        int seat = seed % 2;
        game_init(&duel, MODE_DUEL, seed);
        demo_player_init(&person, &skill, seat, seed);
        opponent_init(&machine, !seat, seed);
        while (duel.end == END_NONE) {
            struct game_input input = {0};
            input.seats[seat] = demo_player_input(&person, &duel);
            input.seats[!seat] = opponent_input(&machine, &duel);
            game_step(&duel, input);
        }
        halves += game_leader(&duel) == NO_SEAT ? 1 : 2 * (game_leader(&duel) == seat);
    }
    return 50 * halves / DUELS;
}

TEST(every_skill_wins_a_third_to_two_thirds_against_the_machine)
{
    const struct skill skills[] = {
        {MILLISECONDS(1200), MILLISECONDS(2000), UNITS_PER_SECOND(100), 0},
        {MILLISECONDS(700), MILLISECONDS(1100), UNITS_PER_SECOND(150), 0},
        skill_slow,
        skill_average,
        skill_quick,
        {MILLISECONDS(120), MILLISECONDS(180), UNITS_PER_SECOND(480), MOST_BALLS_WATCHED}};
    int shares[COUNT(skills)];
    for (int i = 0; i < COUNT(skills); i++) {
        shares[i] = share_won_against_the_machine(skills[i]);
        print_message("reacting from %d ms: %d%%\n", skills[i].quickest * TICK_MS, shares[i]);
    }
    for (int i = 0; i < COUNT(skills); i++)
        assert_in_range(shares[i], 34, 66);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_streak_pays_from_five_to_fifteen_and_a_hit_ends_it),
        cmocka_unit_test(a_hollow_circle_does_not_fill_on_top_of_a_ball),
        cmocka_unit_test(rush_lasts_forty_seconds),
        cmocka_unit_test(skill_pays_and_ploughing_does_not),
        cmocka_unit_test(two_who_touch_the_target_in_one_tick_both_take_it_and_one_ball_comes),
        cmocka_unit_test(each_may_reverse_once_a_second_and_two_at_once_count_once),
        cmocka_unit_test(a_flick_is_held_to_the_top_speed),
        cmocka_unit_test(a_tie_goes_to_the_next_catch_and_after_fifteen_seconds_is_a_draw),
        cmocka_unit_test(changing_seats_changes_nothing_else),
        cmocka_unit_test(a_duels_replay_gives_both_scores_and_a_false_one_is_refused),
        cmocka_unit_test(a_flick_through_two_balls_met_the_nearer_one),
        cmocka_unit_test(every_skill_wins_a_third_to_two_thirds_against_the_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
