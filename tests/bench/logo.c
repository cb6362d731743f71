/* The quiet 1080p frame with 100 balls, with a logo beside the court and without, in turns. */
#include "../unit/support/tour.h"
#include "bench.h"
#include "subject.h"

#include <stdio.h>

enum { WARM_FRAMES = 20, TIMED_FRAMES = 60, TURNS = 50, SAMPLES = TURNS * TIMED_FRAMES };

void bench_logo(void)
{
    static double samples[2][SAMPLES];
    struct cabinet_options options = cabinet_options_default();
    const struct artwork artwork[2] = {{{0}}, made_up_artwork(&options, 1920, 1080)};
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        struct stage stage;
        stage_init(&stage, 1920, 1080, 100);
        cabinet_set_artwork(stage.cabinet, &artwork[turn % 2]);
        subject_time(&subject_catchcourt, &stage, NULL, WARM_FRAMES, TIMED_FRAMES,
                     samples[turn % 2] + turn / 2 * TIMED_FRAMES);
        stage_finish(&stage);
    }
    double without = bench_quantile(samples[0], SAMPLES, 0.5);
    printf("frame-1080p-100 with a logo: %.1f; without: %.1f\n",
           bench_record("frame-1080p-100-logo", "catchcourt", samples[1], SAMPLES), without);
}
