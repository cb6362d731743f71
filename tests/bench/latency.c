/* Input to picture, on a simulated display. */
#include "../unit/support/simulated_display.h"
#include "bench.h"

#include <stdio.h>

static void report(const char *subject, struct simulation simulation)
{
    struct latency latency = simulate_display(simulation);
    double mean = latency.mean_frames * SIMULATED_PERIOD;
    char scene[64];
    snprintf(scene, sizeof scene, "simulated-latency-cost-%d", (int)simulation.cost);
    bench_record(scene, subject, &mean, 1);
    printf("  %s %.2f frame, %.3f%% missed", subject, latency.mean_frames,
           100 * latency.missed_share);
}

void bench_latency(void)
{
    static const micros costs[] = {100, 400, 1000};
    puts("input to picture, simulated for an hour at 60 Hz:");
    for (int i = 0; i < 3; i++) {
        struct simulation simulation = {
            .frames = 3600 * 60, .cost = costs[i], .latch = 770, .blanking = 670};
        printf("  frames of %4d:", (int)costs[i]);
        report("catchcourt", simulation);
        simulation.after_flip = true;
        report("after-flip", simulation);
        putchar('\n');
    }
}
