#include "balls.h"

#include "mode_rules.h"
#include "rails.h"

#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

bool balls_add(struct game *game)
{
    if (game->ball_count == BALL_LIMIT)
        return false;

    struct ball ball = {.born = game->tick};
    do
        ball.at = vec_random(&game->random, BALL_RADIUS, COURT_SIZE - BALL_RADIUS);
    while (vec_closer_than(ball.at, game->player, BALL_CLEARANCE) ||
           vec_closer_than(ball.at, game->target, BALL_CLEARANCE) ||
           rails_closer_than(game, ball.at, BALL_RADIUS + RAIL_RADIUS));
    do {
        ball.velocity = vec_random(&game->random, -BALL_AXIS_SPEED, BALL_AXIS_SPEED);
        ball.speed = vec_length(ball.velocity);
    } while (ball.speed < game->rules->least_ball_speed);
    game->balls[game->ball_count++] = ball;
    return true;
}

bool balls_reverse(struct game *game)
{
    if (game->reversals > 0 && (game->tick - game->last_reversal) * TICK_MS < REVERSE_GAP_MS)
        return false;
    for (int i = 0; i < game->ball_count; i++)
        game->balls[i].velocity = vec_sub(VEC_ZERO, game->balls[i].velocity);
    game->last_reversal = game->tick;
    game->reversals++;
    return true;
}

static int32_t move_between_walls(int32_t position, int32_t *velocity)
{
    position += *velocity;
    if (position >= BALL_RADIUS && position <= COURT_SIZE - BALL_RADIUS)
        return position;
    *velocity = -*velocity;
    return 2 * CLAMP(position, BALL_RADIUS, COURT_SIZE - BALL_RADIUS) - position;
}

/* A near miss is paid when the ball has gone by, so a hit never earns one. */
static void note_near_miss(struct game *game, struct ball *ball, bool near,
                           struct game_events *events)
{
    if (ball->near && !near && !ball->passed) {
        ball->passed = true;
        events->near_misses++;
        events->near_miss_at = ball->at;
        events->near_miss_points += game->rules->near_miss_points;
        game->score += game->rules->near_miss_points;
    }
    ball->near = near;
}

/*
 * Spares most balls the exact test. It may say yes wrongly, and never no. No ball is as fast as
 * twice BALL_AXIS_SPEED, whichever way a rail turns it.
 */
static bool may_come_near(struct cc_vec gap, struct cc_vec move)
{
    enum { REACH = PLAYER_RADIUS + NEAR_MISS_GAP + BALL_RADIUS + 2 * BALL_AXIS_SPEED };
    return MAX(abs(gap.x), abs(gap.y)) <= REACH + MAX(abs(move.x), abs(move.y));
}

int balls_move(struct game *game, struct cc_vec move, struct game_events *events)
{
    struct cc_circle player = {game->player, PLAYER_RADIUS};
    struct cc_circle near_zone = {game->player, PLAYER_RADIUS + NEAR_MISS_GAP};
    struct cc_circle moved_player = {vec_add(game->player, move), PLAYER_RADIUS};
    int hit = -1;

    for (int i = 0; i < game->ball_count; i++) {
        struct ball *ball = &game->balls[i];
        struct cc_circle before = {ball->at, BALL_RADIUS};
        if (game->rail_count > 0)
            rails_rebound(game, ball);
        ball->at = (struct cc_vec){move_between_walls(ball->at.x, &ball->velocity.x),
                                   move_between_walls(ball->at.y, &ball->velocity.y)};

        if (!ball->solid) {
            ball->solid =
                game->tick - ball->born >= BALL_FADE_TICKS &&
                !cc_circle_hits_circle(moved_player, (struct cc_circle){ball->at, BALL_RADIUS});
            continue;
        }
        struct cc_vec ball_move = vec_sub(ball->at, before.centre);
        bool near = may_come_near(vec_sub(before.centre, player.centre), move) &&
                    cc_swept_circle_hits_circle(near_zone, move, before, ball_move);
        if (hit < 0 && near && cc_swept_circle_hits_circle(player, move, before, ball_move))
            hit = i;
        note_near_miss(game, ball, near, events);
    }
    return hit;
}
