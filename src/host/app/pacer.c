#include <catchcourt/app/pacer.h>

#include <catchcourt/util/numbers.h>

#define LEAST_GUARD MS(1)

void pacer_init(struct pacer *pacer, micros period, micros now)
{
    bool sane = period >= SECONDS(1) / 250 && period <= SECONDS(1) / 20;
    *pacer = (struct pacer){.period = sane ? period : SECONDS(1) / 60,
                            .start = now,
                            .target = now,
                            .cost = MS(2),
                            .guard = LEAST_GUARD};
}

micros pacer_plan(struct pacer *pacer, micros now)
{
    /* A frame that needs the whole period or more simply starts at once. */
    micros margin = MIN(pacer->cost + pacer->guard, pacer->period);
    micros earliest = now + MIN(margin, pacer->period / 2);
    micros periods = (earliest - pacer->target + pacer->period - 1) / pacer->period;
    pacer->target += MAX(periods, 1) * pacer->period;
    pacer->start = MAX(pacer->target - margin, now);
    return pacer->start;
}

/* Rises at once and falls slowly. One costly frame, such as a new screen, is soon forgotten. */
void pacer_committed(struct pacer *pacer, micros now)
{
    micros cost = MIN(now - pacer->start, pacer->period);
    pacer->cost = cost > pacer->cost ? cost : pacer->cost - (pacer->cost - cost) / 64;
}

bool pacer_shown(struct pacer *pacer, micros vblank)
{
    if (vblank == 0)
        return false;
    bool late = vblank - pacer->target > pacer->period / 2;
    if (late)
        pacer->guard = MIN(pacer->guard + MS(1) / 2, pacer->period);
    else if (pacer->guard > LEAST_GUARD && vblank / SECONDS(1) != pacer->start / SECONDS(1))
        pacer->guard -= 20; /* once a second, to find the least that is safe */
    pacer->target = vblank;
    return late;
}
