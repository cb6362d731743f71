#include <catchcourt/rules/opponent.h>

#include <catchcourt/util/numbers.h>

/*
 * A level runs from 0 to TOP. The rival's lead raises it at once, and for as long as that lasts
 * also raises the guess at the rival's own level. A high score counts for a little more than it is,
 * since the machine cannot go faster than the rules allow to catch up. Tuned by simulation.
 */
enum { TOP = 1000, FIRST_GUESS = 470, LEVELS_A_POINT = 12, MOST_LEAD = 30 };
enum { LEARN_EVERY = MILLISECONDS(332), HIGH_SCORE = 120, POINTS_TO_A_BONUS = 8 };

/* Between these a level is interpolated. The weakest leaves a child time to get there first. */
static const struct skill ladder[] = {
    {MILLISECONDS(2600), MILLISECONDS(3400), UNITS_PER_SECOND(70), 2},
    {MILLISECONDS(1100), MILLISECONDS(1600), UNITS_PER_SECOND(120), 3},
    {MILLISECONDS(600), MILLISECONDS(900), UNITS_PER_SECOND(180), 4},
    {MILLISECONDS(340), MILLISECONDS(520), UNITS_PER_SECOND(240), 5},
    {MILLISECONDS(190), MILLISECONDS(300), UNITS_PER_SECOND(260), 5},
    {MILLISECONDS(40), MILLISECONDS(100), UNITS_PER_SECOND(260), MOST_BALLS_WATCHED},
};

static struct skill skill_at(int level)
{
    const int rung = TOP / (COUNT(ladder) - 1);
    int index = MIN(level / rung, COUNT(ladder) - 2), part = level - index * rung;
    struct skill low = ladder[index], high = ladder[index + 1];
    return (struct skill){
        .quickest = low.quickest + (high.quickest - low.quickest) * part / rung,
        .slowest = low.slowest + (high.slowest - low.slowest) * part / rung,
        .top_speed = low.top_speed + (high.top_speed - low.top_speed) * part / rung,
        .balls_watched = part * 2 < rung ? low.balls_watched : high.balls_watched};
}

void opponent_init(struct opponent *opponent, int seat, uint64_t seed)
{
    demo_player_init(&opponent->player, &opponent->skill, seat, seed);
    opponent->guess = FIRST_GUESS;
}

struct seat_input opponent_input(struct opponent *opponent, const struct game *game)
{
    const struct player *own = &game->players[opponent->player.seat],
                        *rival = &game->players[!opponent->player.seat];
    int bonus = MAX(rival->score - HIGH_SCORE, 0) / POINTS_TO_A_BONUS;
    int lead = CLAMP(rival->score + bonus - own->score, -MOST_LEAD, MOST_LEAD);
    if (game->tick % LEARN_EVERY == 0)
        opponent->guess = CLAMP(opponent->guess + lead, 0, TOP);
    opponent->skill = skill_at(CLAMP(opponent->guess + LEVELS_A_POINT * lead, 0, TOP));
    return demo_player_input(&opponent->player, game);
}
