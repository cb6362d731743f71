/* Many rounds of Rush by one simulated player. */
#pragma once

#include <catchcourt/rules/demo_player.h>

struct trial_means {
    double score, catches, hits, longest_streak;
};

/* Over the seeds from 0. One that ploughs is as quick, but goes straight for every target. */
struct trial_means rush_trials(struct skill skill, bool ploughs, int rounds);
