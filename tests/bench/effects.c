/* A 1080p frame with 100 balls, and every effect as often as the rules allow, or oftener. */
#include "bench.h"
#include "subject.h"

#include <stdio.h>

enum { BALLS = 100, WARM_FRAMES = 60, SAMPLES = 1200 };

static void set_off_effects(struct cabinet *cabinet, int frame)
{
    struct game *game = &cabinet_visit(cabinet)->play.game;
    struct effects *effects = &cabinet_visit(cabinet)->play.effects;
    micros now = cabinet_view(cabinet)->now;
    struct cc_vec place = game->balls[frame % BALLS].at;
    effects_note(effects, game, (struct game_events){.reversed = true}, now);
    if (frame % 20 == 0) {
        game->score += 15;
        game->last_catch = game->tick;
        effects_add(effects, EFFECT_CATCH, place, 15, now);
    }
    if (frame % 10 == 5)
        effects_add(effects, EFFECT_NEAR_MISS, place, 2, now);
    if (frame % 48 == 0)
        effects_add(effects, EFFECT_RECORD, game->player, 0, now);
}

void bench_effects(void)
{
    static double samples[SAMPLES];
    struct stage stage;
    struct surface buffers[2];
    stage_init(&stage, 1920, 1080, BALLS);
    for (int i = 0; i < 2; i++)
        surface_init(&buffers[i], PIXELS_XRGB8888, 1920, 1080);
    subject_catchcourt.start(&stage, 0);
    for (int frame = -WARM_FRAMES; frame < SAMPLES; frame++) {
        stage_advance(&stage);
        set_off_effects(stage.cabinet, stage.frame);
        double start = bench_microseconds();
        subject_catchcourt.draw(&stage, &buffers[frame & 1]);
        samples[MAX(frame, 0)] = bench_microseconds() - start;
    }
    double median = bench_record("frame-1080p-100-effects", "catchcourt", samples, SAMPLES);
    printf("\nframe-1080p-100 with every effect: %.0f, and 99%% under %.0f\n", median,
           bench_quantile(samples, SAMPLES, 0.99));
    subject_catchcourt.stop();
    for (int i = 0; i < 2; i++)
        surface_finish(&buffers[i]);
    stage_finish(&stage);
}
