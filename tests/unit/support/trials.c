#include "trials.h"

#include <catchcourt/util/numbers.h>

struct trial_means rush_trials(struct skill skill, bool ploughs, int rounds)
{
    static struct game game;
    struct trial_means means = {0};
    skill.balls_watched = ploughs ? 0 : skill.balls_watched;
    for (int seed = 0; seed < rounds; seed++) {
        struct demo_player player;
        int hits = 0, longest = 0;
        game_init(&game, MODE_RUSH, seed);
        demo_player_init(&player, &skill, 0, seed);
        while (game.end == END_NONE) {
            struct game_input input = {.seats[0] = demo_player_input(&player, &game)};
            hits += game_step(&game, input).seats[0].hit;
            longest = MAX(longest, game.players[0].streak);
        }
        means.score += (double)game.players[0].score / rounds;
        means.catches += (double)game.catches / rounds;
        means.hits += (double)hits / rounds;
        means.longest_streak += (double)longest / rounds;
    }
    return means;
}
