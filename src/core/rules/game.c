/* What every mode shares, in the order that docs/rules.md gives them. */
#include <catchcourt/rules/game.h>

#include "balls.h"
#include "mode_rules.h"
#include "rails.h"

#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

void game_init(struct game *game, enum game_mode mode, uint64_t seed)
{
    *game = (struct game){
        .mode = mode,
        .rules = mode_rules(mode),
        .seed = seed,
        .random = {seed},
        .last_catch = READY_TICKS,
        .player = {COURT_SIZE / 2, COURT_SIZE / 2},
    };
}

uint32_t game_ticks_played(const struct game *game)
{
    return game_started(game) ? game->tick - READY_TICKS : 0;
}

int game_next_catch_points(const struct game *game)
{
    return game->rules->catch_points(game);
}

struct cc_vec game_hold_to_court(struct cc_vec centre)
{
    return (struct cc_vec){CLAMP(centre.x, PLAYER_RADIUS, COURT_SIZE - PLAYER_RADIUS),
                           CLAMP(centre.y, PLAYER_RADIUS, COURT_SIZE - PLAYER_RADIUS)};
}

static void place_target(struct game *game)
{
    do
        game->target = vec_random(&game->random, TARGET_SIZE / 2, COURT_SIZE - TARGET_SIZE / 2);
    while (vec_closer_than(game->target, game->player, TARGET_FROM_PLAYER) ||
           rails_closer_than(game, game->target, RAIL_FROM_TARGET));
}

static void end_by(struct game *game, enum game_end end, int culprit)
{
    if (game->end == END_NONE) {
        game->end = end;
        game->culprit = culprit;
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
    if (game->rules->after_catch)
        game->rules->after_catch(game, events);
    events->ball_added |= balls_add(game);
}

static void play(struct game *game, struct cc_vec move, bool reverse, struct game_events *events)
{
    events->reversed = reverse && balls_reverse(game);
    int ball = balls_move(game, move, events);
    if (ball >= 0)
        end_by(game, END_BALL, ball);
    int rail = rails_hit_by(game, (struct cc_circle){game->player, PLAYER_RADIUS}, move);
    if (rail >= 0)
        end_by(game, END_RAIL, rail);

    bool caught = reaches_target(game, move);
    game->player = vec_add(game->player, move);
    if (caught)
        catch_target(game, events);
    if (game->rules->after_tick)
        game->rules->after_tick(game, events);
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

const char *game_end_name(enum game_end end)
{
    static const char *const names[END_COUNT] = {
        [END_NONE] = "still playing", [END_BALL] = "hit a ball",
        [END_RAIL] = "hit a rail",    [END_NO_CATCH] = "a minute with no catch",
        [END_IDLE] = "no input",      [END_STOPPED] = "stopped",
    };
    return names[end];
}
