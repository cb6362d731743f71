#include "simulated_display.h"

#include <catchcourt/app/pacer.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/random.h>

static micros jitter(struct random *random)
{
    return random_between(random, 500, 1500);
}

struct latency simulate_display(struct simulation simulation)
{
    struct random random = {1};
    struct pacer pacer;
    micros vblank = 0, input = 0, waited = 0;
    int inputs = 0;
    /* A real clock is never quite the mode's. */
    pacer_init(&pacer, SIMULATED_PERIOD - 2, simulation.blanking, 0);
    for (int frame = 0; frame < simulation.frames; frame++) {
        micros start = vblank + jitter(&random);
        if (!simulation.after_flip)
            start = pacer_plan(&pacer, start) + jitter(&random);
        micros commit = start + simulation.cost * (random_between(&random, 1, 50) == 1 ? 5 : 1);
        pacer_committed(&pacer, commit, false);
        vblank = ((commit + simulation.latch) / SIMULATED_PERIOD + 1) * SIMULATED_PERIOD;
        pacer_shown(&pacer, vblank, !simulation.uncounted);

        /* A frame shows the input that came before it was started. */
        for (; input <= start; input += random_between(&random, 1, 8000), inputs++)
            waited += vblank - input;
    }
    double refreshes = (double)vblank / SIMULATED_PERIOD;
    return (struct latency){.mean_frames = (double)waited / inputs / SIMULATED_PERIOD,
                            .missed_share = 1 - simulation.frames / refreshes,
                            .missed = (int)refreshes - simulation.frames};
}
