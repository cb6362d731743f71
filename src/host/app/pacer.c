#include <catchcourt/app/pacer.h>

#include <catchcourt/util/numbers.h>

#include <stdlib.h>

#define BEFORE_BLANKING 300 /* microseconds: i915 wants 100, and a commit's worker must wake */
#define GUARD_STEP 1500
#define GUARD_FALL_A_SECOND 20

enum { HEADROOM = 16 }; /* the worst so far will be beaten, by a little */
enum { LEARNING_FRAMES = 1800, STEADY_FLIPS = 8, MOST_STEADY_FLIPS = 4096 };

void pacer_init(struct pacer *pacer, micros period, micros blanking, micros now)
{
    bool sane = period >= SECONDS(1) / 250 && period <= SECONDS(1) / 20;
    period = sane ? period : SECONDS(1) / 60;
    micros guard = CLAMP(blanking, 0, period / 4) + BEFORE_BLANKING;
    *pacer = (struct pacer){.period = period,
                            .start = now,
                            .target = now,
                            .guard = guard,
                            .least_guard = guard,
                            .steady_needed = STEADY_FLIPS};
}

/* Starting earlier than this for every frame would cost more than a rare late one does. */
static micros worth_waiting_for(const struct pacer *pacer)
{
    return pacer->period / 4;
}

micros pacer_plan(struct pacer *pacer, micros now)
{
    micros usual = pacer->frames < LEARNING_FRAMES ? worth_waiting_for(pacer) : pacer->usual_worst;
    /* A frame that needs the whole period or more simply starts at once. */
    micros margin = MIN(MAX(pacer->cost, usual) + pacer->guard, pacer->period);
    micros earliest = now + MIN(margin, pacer->period / 2);
    micros periods = (earliest - pacer->target + pacer->period - 1) / pacer->period;
    pacer->target += MAX(periods, 1) * pacer->period;
    pacer->start = MAX(pacer->target - margin, now);
    return pacer->start;
}

/* The cost rises at once and falls slowly. */
void pacer_committed(struct pacer *pacer, micros now)
{
    micros cost = MIN(now - pacer->start, pacer->period);
    pacer->committed = now;
    pacer->cost = cost > pacer->cost ? cost : pacer->cost - (pacer->cost - cost) / 64;
    /* Not the first frames, which are the first to touch their buffers. */
    if (pacer->frames > 2)
        pacer->usual_worst =
            MAX(pacer->usual_worst, MIN(cost + cost / HEADROOM, worth_waiting_for(pacer)));
    pacer->frames += pacer->frames < LEARNING_FRAMES;
}

/* Our own timer's times keep the period too, but only until it follows them. */
static bool keeps_the_period(struct pacer *pacer, micros flip)
{
    micros off = (flip - pacer->last_flip + pacer->period / 2) % pacer->period - pacer->period / 2;
    bool was_believed = pacer->steady_flips >= pacer->steady_needed;
    bool soon_let_down = was_believed && pacer->steady_flips < pacer->steady_needed + STEADY_FLIPS;
    if (llabs(off) < BEFORE_BLANKING / 2 && flip > pacer->last_flip) {
        pacer->steady_flips += pacer->steady_flips < 2 * MOST_STEADY_FLIPS;
    } else {
        pacer->steady_needed =
            MIN(pacer->steady_needed * (soon_let_down ? 4 : 1), MOST_STEADY_FLIPS);
        pacer->steady_flips = 0;
    }
    pacer->last_flip = flip;
    if (!was_believed && pacer->steady_flips >= pacer->steady_needed)
        pacer->target = flip; /* the free timer's target was no refresh, and cannot be missed */
    return was_believed && pacer->steady_flips > 0;
}

bool pacer_shown(struct pacer *pacer, micros flip, bool counts_refreshes)
{
    if (!counts_refreshes && !keeps_the_period(pacer, flip))
        return false;
    bool late = pacer->frames > 2 && flip - pacer->target > pacer->period / 2;
    micros lead = pacer->target - pacer->committed;
    if (late && lead >= pacer->guard) {
        pacer->guard = MIN(pacer->guard + GUARD_STEP, pacer->period);
        pacer->least_guard = MAX(pacer->least_guard, MIN(pacer->guard, pacer->period / 4));
    } else if (flip / SECONDS(1) != pacer->start / SECONDS(1)) {
        pacer->guard = MAX(pacer->guard - GUARD_FALL_A_SECOND, pacer->least_guard);
    }
    pacer->target = flip;
    return late;
}
