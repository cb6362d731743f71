/* The rules, in the order that docs/rules.md gives them. */
#include <catchcourt/rules/game.h>

#include "rails.h"

#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

void game_init(struct game *game, enum game_mode mode, uint64_t seed)
{
    *game = (struct game){
        .mode = mode,
        .seed = seed,
        .random = {seed},
        .last_catch = READY_TICKS,
        .player = {COURT_SIZE / 2, COURT_SIZE / 2},
    };
}

bool game_started(const struct game *game)
{
    return game->tick >= READY_TICKS;
}

uint32_t game_ticks_played(const struct game *game)
{
    return game_started(game) ? game->tick - READY_TICKS : 0;
}

int game_points_after(uint32_t ticks_since_catch)
{
    int periods = (int)(ticks_since_catch / POINTS_PERIOD_TICKS);
    return MAX(POINTS_LEAST, POINTS_MOST - (periods + 4) / 5);
}

int game_next_catch_points(const struct game *game)
{
    return game_points_after(game_started(game) ? game->tick - game->last_catch : 0);
}

struct cc_vec game_hold_to_court(struct cc_vec centre)
{
    return (struct cc_vec){CLAMP(centre.x, PLAYER_RADIUS, COURT_SIZE - PLAYER_RADIUS),
                           CLAMP(centre.y, PLAYER_RADIUS, COURT_SIZE - PLAYER_RADIUS)};
}

static struct cc_vec random_vec(struct game *game, int32_t low, int32_t high)
{
    int32_t x = random_between(&game->random, low, high);
    int32_t y = random_between(&game->random, low, high);
    return (struct cc_vec){x, y};
}

static void place_target(struct game *game)
{
    do
        game->target = random_vec(game, TARGET_SIZE / 2, COURT_SIZE - TARGET_SIZE / 2);
    while (vec_closer_than(game->target, game->player, TARGET_FROM_PLAYER) ||
           rails_closer_than(game, game->target, RAIL_FROM_TARGET));
}

static bool add_ball(struct game *game)
{
    if (game->ball_count == BALL_LIMIT)
        return false;

    struct ball ball = {.born = game->tick};
    do
        ball.at = random_vec(game, BALL_RADIUS, COURT_SIZE - BALL_RADIUS);
    while (vec_closer_than(ball.at, game->player, BALL_CLEARANCE) ||
           vec_closer_than(ball.at, game->target, BALL_CLEARANCE) ||
           rails_closer_than(game, ball.at, BALL_RADIUS + RAIL_RADIUS));
    do {
        ball.velocity = random_vec(game, -BALL_AXIS_SPEED, BALL_AXIS_SPEED);
        ball.speed = vec_length(ball.velocity);
    } while (game->mode == MODE_RAILS && ball.speed < RAIL_BALL_LEAST_SPEED);
    game->balls[game->ball_count++] = ball;
    return true;
}

static bool reverse_balls(struct game *game)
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
        if (game->mode == MODE_RAILS)
            game->score += NEAR_MISS_POINTS;
    }
    ball->near = near;
}

static void end_by(struct game *game, enum game_end end, int culprit)
{
    if (game->end == END_NONE) {
        game->end = end;
        game->culprit = culprit;
    }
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

/* The player is still where the tick found it, and is about to make its move. */
static void move_balls(struct game *game, struct cc_vec move, struct game_events *events)
{
    struct cc_circle player = {game->player, PLAYER_RADIUS};
    struct cc_circle near_zone = {game->player, PLAYER_RADIUS + NEAR_MISS_GAP};
    struct cc_circle moved_player = {vec_add(game->player, move), PLAYER_RADIUS};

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
        if (near && cc_swept_circle_hits_circle(player, move, before, ball_move))
            end_by(game, END_BALL, i);
        note_near_miss(game, ball, near, events);
    }
}

static bool reaches_target(const struct game *game, struct cc_vec move)
{
    struct cc_vec half = {TARGET_SIZE / 2, TARGET_SIZE / 2};
    struct cc_rect square = {vec_sub(game->target, half), vec_add(game->target, half)};
    return cc_swept_circle_hits_rect((struct cc_circle){game->player, PLAYER_RADIUS}, move, square,
                                     VEC_ZERO);
}

static void catch_target(struct game *game, struct game_events *events)
{
    events->catch_points = game_next_catch_points(game);
    events->caught_at = game->target;
    game->score += events->catch_points;
    game->catches++;
    game->last_catch = game->tick;
    for (int i = 0; i < game->ball_count; i++)
        game->balls[i].passed = false;

    place_target(game);
    events->rail_added = rails_after_catch(game);
    events->ball_added = add_ball(game);
}

static void play(struct game *game, struct cc_vec move, bool reverse, struct game_events *events)
{
    events->reversed = reverse && reverse_balls(game);
    move_balls(game, move, events);
    int rail = rails_hit_by(game, (struct cc_circle){game->player, PLAYER_RADIUS}, move);
    if (rail >= 0)
        end_by(game, END_RAIL, rail);

    bool caught = reaches_target(game, move);
    game->player = vec_add(game->player, move);
    if (caught)
        catch_target(game, events);
    events->rail_went_live = rails_wake(game);
    if (game->tick - game->last_catch >= NO_CATCH_TICKS)
        end_by(game, END_NO_CATCH, 0);
}

struct game_events game_step(struct game *game, struct game_input input)
{
    struct game_events events = {0};
    if (game->end != END_NONE)
        return events;

    struct cc_vec wish = {input.dx * INPUT_STEP, input.dy * INPUT_STEP};
    struct cc_vec destination = game_hold_to_court(vec_add(game->player, wish));
    bool started = game_started(game);
    game->tick++;

    if (input.end != END_NONE) {
        end_by(game, input.end, 0);
    } else if (started) {
        play(game, vec_sub(destination, game->player), input.reverse, &events);
    } else {
        game->player = destination;
    }
    if (!started && game_started(game)) {
        place_target(game);
        events.started = true;
    }
    events.ended = game->end != END_NONE;
    return events;
}
