#include <catchcourt/app/pacer.h>

#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>

#define BEFORE_BLANKING 200 /* microseconds: i915 wants 100, and a commit's worker must wake */
#define STILL_SPELL MS(500)
#define GUARD_STEP 1500
#define GUARD_FALL_A_SECOND 20

enum { HEADROOM = 16 }; /* the worst so far will be beaten, by a little */
enum { FRAMES_A_MINUTE = 3600, LEARNING_FRAMES = 1800, STEADY_FLIPS = 8, MOST_STEADY_FLIPS = 4096 };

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

micros pacer_plan(struct pacer *pacer, micros now)
{
    /* There is always room for a frame that brings a new word or effect. */
    micros least = pacer->period / (pacer->frames < LEARNING_FRAMES ? 4 : 7);
    micros usual = MAX(least, MAX(pacer->worst[PACER_OUTLIERS], pacer->last_minutes_worst));
    /* A frame that needs the whole period or more simply starts at once. */
    micros margin = pacer->starts_early
                        ? pacer->period
                        : MIN(MAX(pacer->cost, usual) + pacer->guard, pacer->period);
    micros earliest = now + MIN(margin, pacer->period / 2);
    micros periods = (earliest - pacer->target + pacer->period - 1) / pacer->period;
    pacer->target += MAX(periods, 1) * pacer->period;
    pacer->start = MAX(pacer->target - margin, now);
    return pacer->start;
}

/* The cost rises at once and falls slowly. */
void pacer_committed(struct pacer *pacer, micros now, bool unusual)
{
    micros cost = MIN(now - pacer->start, pacer->period);
    pacer->committed = now;
    pacer->frames += pacer->frames < LEARNING_FRAMES;
    if (unusual)
        return;
    pacer->cost = cost > pacer->cost ? cost : pacer->cost - (pacer->cost - cost) / 16;
    if (++pacer->frames_this_minute > FRAMES_A_MINUTE) {
        pacer->last_minutes_worst = pacer->worst[PACER_OUTLIERS];
        pacer->frames_this_minute = 0;
        memset(pacer->worst, 0, sizeof pacer->worst);
    }
    cost += cost / HEADROOM;
    for (int i = 0; i < COUNT(pacer->worst); i++) {
        micros lesser = MIN(cost, pacer->worst[i]);
        pacer->worst[i] = MAX(cost, pacer->worst[i]);
        cost = lesser;
    }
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
    if (!was_believed && pacer->steady_flips >= pacer->steady_needed)
        pacer->target = flip; /* the free timer's target was no refresh, and cannot be missed */
    return was_believed && pacer->steady_flips > 0;
}

bool pacer_shown(struct pacer *pacer, micros flip, bool counts_refreshes)
{
    /* After a still spell the target is only a guess, so missing it says nothing of the guard. */
    bool aimed = pacer->target - pacer->last_flip < STILL_SPELL;
    bool believed = counts_refreshes || keeps_the_period(pacer, flip);
    pacer->last_flip = flip;
    if (!believed)
        return false;
    bool late = pacer->frames > 2 && flip - pacer->target > pacer->period / 2;
    micros lead = pacer->target - pacer->committed;
    if (late && aimed && lead >= pacer->guard) {
        pacer->guard = MIN(pacer->guard + GUARD_STEP, pacer->period);
        pacer->least_guard = MAX(pacer->least_guard, MIN(pacer->guard, pacer->period / 4));
    } else if (flip / SECONDS(1) != pacer->start / SECONDS(1)) {
        pacer->guard = MAX(pacer->guard - GUARD_FALL_A_SECOND, pacer->least_guard);
    }
    pacer->target = flip;
    return late;
}
