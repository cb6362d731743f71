#include "support/simulated_display.h"
#include "support/test.h"

#include <catchcourt/app/pacer.h>

#define PERIOD ((micros)16667)

/* Runs ten seconds. A commit must come `latch` before a vblank; -1 is a driver with none. */
static int run(micros claimed_period, micros cost, micros latch, int *late)
{
    struct pacer pacer;
    micros now = MS(1LL << 32) - SECONDS(5), end = now + SECONDS(10);
    int frames = 0;
    *late = 0;
    pacer_init(&pacer, claimed_period, 0, now);
    for (; now < end; frames++) {
        now = pacer_plan(&pacer, now) + cost;
        pacer_committed(&pacer, now, false);
        if (latch >= 0)
            now = ((now + latch) / PERIOD + 1) * PERIOD;
        *late += pacer_shown(&pacer, now, latch >= 0);
    }
    return frames;
}

TEST(a_driver_that_flips_at_once_is_held_to_the_refresh_rate)
{
    int late;
    assert_between(run(PERIOD, 300, -1, &late), 599, 602);
    assert_between(run(PERIOD, MS(12), -1, &late), 599, 602);
    assert_between(run(SECONDS(1) / 144, 300, -1, &late), 1438, 1443);
}

TEST(a_rate_that_no_screen_has_is_taken_for_60_hertz)
{
    int late;
    assert_between(run(SECONDS(100), 300, -1, &late), 599, 602);
    assert_between(run(0, 300, -1, &late), 599, 602);
}

TEST(the_margin_grows_to_what_the_machine_needs)
{
    int late;
    assert_between(run(PERIOD, 300, 500, &late), 598, 602);
    assert_between(late, 0, 1);
    assert_between(run(PERIOD, MS(7), MS(4), &late), 585, 600);
    assert_between(late, 1, 12);
}

TEST(starting_late_halves_the_simulated_latency_and_misses_almost_nothing)
{
    for (micros cost = 100; cost <= 400; cost += 100) {
        struct simulation simulation = {.frames = 60000, .cost = cost, .latch = 300};
        struct latency paced = simulate_display(simulation);
        simulation.after_flip = true;
        assert_between(paced.mean_frames, 0.5, 0.75);
        assert_between(paced.missed_share, 0, 0.001);
        assert_between(simulate_display(simulation).mean_frames, 1.4, 1.5);
    }
}

TEST(an_hour_loses_at_most_one_frame_wherever_the_deadline_is)
{
    static const micros deadlines[] = {300, 800, 1500};
    for (int i = 0; i < 2 * COUNT(deadlines); i++) {
        for (micros cost = 100; cost <= 1000; cost += 300) {
            micros latch = deadlines[i / 2];
            struct simulation simulation = {.frames = 3600 * 60,
                                            .cost = cost,
                                            .latch = latch,
                                            .blanking = i % 2 ? latch - 100 : 0};
            /* Frames of over a quarter of the period have to be learnt from, by missing. */
            int allowed = cost > 400 ? PACER_OUTLIERS + 3 : !simulation.blanking;
            assert_between(simulate_display(simulation).missed, 0, allowed);
        }
    }
}

TEST(a_stray_slow_frame_or_a_guess_that_misses_leaves_the_margin_as_it_was)
{
    struct pacer pacer;
    micros now = 0, margin = 0;
    pacer_init(&pacer, PERIOD, 700, now);
    for (int frame = 0; frame < 4000; frame++) {
        micros start = pacer_plan(&pacer, now + (frame == 3000 ? SECONDS(9) : 0));
        margin = pacer.target - start;
        pacer_committed(&pacer, start + (frame == 2000 ? MS(7) : 300), false);
        now = pacer.target + (frame == 2000 || frame == 3000 ? PERIOD : 0);
        pacer_shown(&pacer, now, true);
    }
    assert_true(margin < PERIOD / 4);
}

TEST(true_times_with_no_sequence_are_locked_to)
{
    struct simulation simulation = {
        .frames = 3600 * 60, .cost = 200, .latch = 800, .blanking = 700, .uncounted = true};
    struct latency latency = simulate_display(simulation);
    assert_between(latency.missed, 0, 1);
    assert_between(latency.mean_frames, 0.5, 0.75);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_driver_that_flips_at_once_is_held_to_the_refresh_rate),
        cmocka_unit_test(a_rate_that_no_screen_has_is_taken_for_60_hertz),
        cmocka_unit_test(the_margin_grows_to_what_the_machine_needs),
        cmocka_unit_test(starting_late_halves_the_simulated_latency_and_misses_almost_nothing),
        cmocka_unit_test(an_hour_loses_at_most_one_frame_wherever_the_deadline_is),
        cmocka_unit_test(a_stray_slow_frame_or_a_guess_that_misses_leaves_the_margin_as_it_was),
        cmocka_unit_test(true_times_with_no_sequence_are_locked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
