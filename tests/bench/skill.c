/* Does dodging pay in Rush? */
#include "../unit/support/trials.h"
#include "bench.h"

#include <stdio.h>

void bench_skill(void)
{
    enum { ROUNDS = 500 };
    static const char *const names[] = {"slow", "average", "quick"};
    const struct skill skills[] = {skill_slow, skill_average, skill_quick};
    printf("Rush, the means of %d simulated rounds:\n", ROUNDS);
    for (int i = 0; i < 6; i++) {
        struct trial_means means = rush_trials(skills[i / 2], i % 2, ROUNDS);
        printf("  %-7s %-7s score %3.0f, catches %4.1f, hits %4.1f, longest streak %4.1f\n",
               names[i / 2], i % 2 ? "ploughs" : "dodges", means.score, means.catches, means.hits,
               means.longest_streak);
    }
}
