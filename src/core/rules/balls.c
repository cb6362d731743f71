#include "balls.h"

#include "contact.h"
#include "mode_rules.h"
#include "players.h"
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
    while (players_closer_than(game, ball.at, BALL_CLEARANCE) ||
           vec_closer_than(ball.at, game->target, BALL_CLEARANCE) ||
           rails_closer_than(game, ball.at, BALL_RADIUS + RAIL_RADIUS));
    do {
        ball.velocity = vec_random(&game->random, -BALL_AXIS_SPEED, BALL_AXIS_SPEED);
        ball.speed = vec_length(ball.velocity);
    } while (ball.speed < game->rules->least_ball_speed);
    game->balls[game->ball_count++] = ball;
    return true;
}

void balls_reverse(struct game *game, struct game_input input, struct game_events *events)
{
    int gap_ms = MAX(game->rules->reverse_gap_ms, REVERSE_GAP_MS);
    for (int seat = 0; seat < game->seats; seat++) {
        struct player *player = &game->players[seat];
        if (input.seats[seat].reverse && game->tick >= player->may_reverse) {
            player->may_reverse = game->tick + MILLISECONDS(gap_ms + TICK_MS - 1);
            events->reversed = events->seats[seat].reversed = true;
        }
    }
    if (!events->reversed)
        return;
    for (int i = 0; i < game->ball_count; i++)
        game->balls[i].velocity = vec_sub(VEC_ZERO, game->balls[i].velocity);
    game->last_reversal = game->tick;
    game->reversals++;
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
        game->players[0].score += game->rules->near_miss_points;
    }
    ball->near = near;
}

/*
 * Spares most balls the exact test: one outside this square cannot come near the player. No ball
 * is as fast as twice BALL_AXIS_SPEED, whichever way a rail turns it.
 */
static struct cc_rect reach_of(struct cc_vec player, struct cc_vec move)
{
    enum { REACH = PLAYER_RADIUS + NEAR_MISS_GAP + BALL_RADIUS + 2 * BALL_AXIS_SPEED };
    int32_t reach = REACH + MAX(abs(move.x), abs(move.y));
    return (struct cc_rect){{player.x - reach, player.y - reach},
                            {player.x + reach, player.y + reach}};
}

static bool is_within(struct cc_rect rect, struct cc_vec point)
{
    return ((uint32_t)(point.x - rect.min.x) <= (uint32_t)(rect.max.x - rect.min.x)) &
           ((uint32_t)(point.y - rect.min.y) <= (uint32_t)(rect.max.y - rect.min.y));
}

static bool is_clear_of_players(const struct game *game, const struct ball *ball,
                                const struct cc_vec moves[SEAT_COUNT])
{
    bool clear = true;
    for (int seat = 0; seat < game->seats; seat++) {
        struct cc_circle moved = {vec_add(game->players[seat].at, moves[seat]), PLAYER_RADIUS};
        clear &= !cc_circle_hits_circle(moved, (struct cc_circle){ball->at, BALL_RADIUS});
    }
    return clear;
}

/* True if the ball, which was at `from`, passes near this player. */
static bool meet_player(struct game *game, int seat, struct cc_vec move, int index,
                        struct cc_vec from, struct game_events *events)
{
    const struct player *player = &game->players[seat];
    struct cc_circle ball = {from, BALL_RADIUS};
    struct cc_vec ball_move = vec_sub(game->balls[index].at, from);
    if (player->hollow ||
        !cc_swept_circle_hits_circle((struct cc_circle){player->at, PLAYER_RADIUS + NEAR_MISS_GAP},
                                     move, ball, ball_move))
        return false;
    if (cc_swept_circle_hits_circle((struct cc_circle){player->at, PLAYER_RADIUS}, move, ball,
                                    ball_move))
        contact_note(game, seat, contact_with_ball(player->at, move, from, ball_move, index),
                     events);
    return true;
}

void balls_move(struct game *game, const struct cc_vec moves[SEAT_COUNT],
                struct game_events *events)
{
    bool two = game->seats > 1;
    struct cc_rect first = reach_of(game->players[0].at, moves[0]),
                   second = reach_of(game->players[1].at, moves[1]);
    for (int i = 0, count = game->ball_count; i < count; i++) {
        struct ball *ball = &game->balls[i];
        struct cc_vec from = ball->at;
        if (game->rail_count > 0)
            rails_rebound(game, ball);
        ball->at = (struct cc_vec){move_between_walls(ball->at.x, &ball->velocity.x),
                                   move_between_walls(ball->at.y, &ball->velocity.y)};

        if (!ball->solid) {
            ball->solid = game->tick - ball->born >= BALL_FADE_TICKS &&
                          is_clear_of_players(game, ball, moves);
            continue;
        }
        bool in_reach = is_within(first, from) || (two && is_within(second, from)), near = false;
        if (!in_reach && !ball->near)
            continue;
        for (int seat = 0; seat < game->seats && in_reach; seat++)
            near |= meet_player(game, seat, moves[seat], i, from, events);
        note_near_miss(game, ball, near, events);
    }
}

bool balls_touch(const struct game *game, struct cc_circle circle)
{
    for (const struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->solid && cc_circle_hits_circle(circle, (struct cc_circle){ball->at, BALL_RADIUS}))
            return true;
    }
    return false;
}

void balls_remove_hit(struct game *game, const struct game_events *events)
{
    int kept = 0;
    for (int i = 0; i < game->ball_count; i++) {
        bool hit = false;
        for (int seat = 0; seat < game->seats; seat++)
            hit |= events->seats[seat].hit && game->players[seat].contact.ball_index == i;
        if (!hit)
            game->balls[kept++] = game->balls[i];
    }
    game->ball_count = kept;
}
