/* A 1080p frame with 100 balls, and every effect as often as the rules allow, or oftener. */
#include "bench.h"
#include "subject.h"

#include <stdio.h>

enum {
    BALLS = 100,
    WARM_FRAMES = 60,
    TIMED_FRAMES = 240,
    TURNS = 15,
    SAMPLES = TURNS * TIMED_FRAMES
};

static void set_off_effects(struct cabinet *cabinet, int frame)
{
    struct game *game = &cabinet_visit(cabinet)->play.game;
    struct effects *effects = &cabinet_visit(cabinet)->play.effects;
    micros now = cabinet_view(cabinet)->now;
    struct cc_vec place = game->balls[frame % BALLS].at;
    struct game_events events = {
        .seats[0].reversed = true, .caught_at = place, .near_miss_at = place};
    if (frame % 20 == 0) {
        game->players[0].score += events.seats[0].catch_points = 15;
        game->last_catch = game->tick;
    }
    if (frame % 10 == 5) {
        events.near_misses = 1;
        events.near_miss_points = 2;
    }
    /* The stage plays its ticks without effects, so the one that leaves a footprint is made up. */
    uint32_t tick = game->tick;
    game->tick = 4 * frame;
    effects_note(effects, game, events, now);
    game->tick = tick;
    if (frame % 48 == 0)
        effects_add(effects, game->players[0].at,
                    (struct effect){.kind = EFFECT_RECORD, .start = now});
}

static void take_turn(const struct subject *subject, double *samples)
{
    struct stage stage;
    stage_init(&stage, 1920, 1080, BALLS);
    subject_time(subject, &stage, set_off_effects, WARM_FRAMES, TIMED_FRAMES, samples);
    stage_finish(&stage);
}

/* pixman knows of no effects, and draws the pieces alone. */
void bench_effects(void)
{
    static double ours[SAMPLES], pixmans[SAMPLES];
    for (int first = 0; first < SAMPLES; first += TIMED_FRAMES) {
        take_turn(&subject_catchcourt, ours + first);
        take_turn(&subject_pixman, pixmans + first);
    }
    double median = bench_record("frame-1080p-100-effects", "catchcourt", ours, SAMPLES);
    printf(
        "\nframe-1080p-100 with every effect: %.0f, and 99%% under %.0f; pixman with none: %.0f\n",
        median, bench_quantile(ours, SAMPLES, 0.99),
        bench_record("frame-1080p-100-effects", "pixman", pixmans, SAMPLES));
}
