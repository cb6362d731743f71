#include <catchcourt/rules/demo_player.h>

#include "rails.h"

#include <catchcourt/rules/vector.h>
#include <catchcourt/util/numbers.h>

enum {
    LOOK_EVERY = MILLISECONDS(120),
    MISJUDGED_BY = UNITS(5),
    HAND_LAG = MILLISECONDS(48),
    FORESIGHT_STEP = MILLISECONDS(48),
    FORESIGHT_STEPS = 5,
    BALL_BERTH = PLAYER_RADIUS + BALL_RADIUS + UNITS(7),
    RAIL_BERTH = PLAYER_RADIUS + UNITS(4),
    /* A plan's cost is a distance, so a danger is priced as a detour. */
    DANGER = UNITS(400),
};

const struct skill skill_slow = {.quickest = MILLISECONDS(400),
                                 .slowest = MILLISECONDS(640),
                                 .top_speed = UNITS_PER_SECOND(220),
                                 .balls_watched = 2};
const struct skill skill_average = {.quickest = MILLISECONDS(220),
                                    .slowest = MILLISECONDS(360),
                                    .top_speed = UNITS_PER_SECOND(360),
                                    .balls_watched = 3};
const struct skill skill_quick = {.quickest = MILLISECONDS(160),
                                  .slowest = MILLISECONDS(240),
                                  .top_speed = UNITS_PER_SECOND(480),
                                  .balls_watched = MOST_BALLS_WATCHED};

/* What the player believes, from one look at the court. */
struct view {
    struct cc_vec from, goal;
    int32_t top_speed;
    bool has_goal;
    int ball_count;
    struct ball balls[MOST_BALLS_WATCHED];
};

void demo_player_init(struct demo_player *player, const struct skill *skill, int seat,
                      uint64_t seed)
{
    /* Its own stream, unrelated to the one that the rules draw from the same seed. */
    *player = (struct demo_player){
        .skill = skill, .seat = seat, .random = {~seed - seat}, .catches_seen = -1};
}

static struct cc_vec misjudge(struct demo_player *player, struct cc_vec place)
{
    place.x += random_between(&player->random, -MISJUDGED_BY, MISJUDGED_BY);
    place.y += random_between(&player->random, -MISJUDGED_BY, MISJUDGED_BY);
    return place;
}

static int64_t gap_squared(struct cc_vec a, struct cc_vec b)
{
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}

static void watch_nearest(struct view *view, const struct ball *ball, int most)
{
    struct cc_vec from = view->from;
    int place = MIN(view->ball_count, most);
    for (; place > 0 && gap_squared(ball->at, from) < gap_squared(view->balls[place - 1].at, from);
         place--) {
        if (place < most)
            view->balls[place] = view->balls[place - 1];
    }
    if (place < most)
        view->balls[place] = *ball;
    view->ball_count = MIN(view->ball_count + 1, most);
}

/* The target, or a point just past the handier end of a rail that is in the way. */
static struct cc_vec choose_goal(const struct game *game, struct cc_vec from)
{
    struct cc_circle body = {from, PLAYER_RADIUS};
    int blocker = rails_hit_by(game, body, vec_sub(game->target, from));
    if (blocker < 0)
        return game->target;
    const struct cc_line *rail = &game->rails[blocker].line;
    struct cc_vec beyond = vec_with_length(rail->direction, UNITS(24));
    struct cc_vec ends[] = {vec_sub(rail->from, beyond), vec_add(rail->to, beyond)};
    int32_t trips[2];
    for (int i = 0; i < 2; i++)
        trips[i] = vec_length(vec_sub(ends[i], from)) + vec_length(vec_sub(ends[i], game->target));
    return ends[trips[1] < trips[0]];
}

static struct view look(struct demo_player *player, const struct game *game)
{
    const struct player *own = &game->players[player->seat];
    int32_t limit = game_top_speed(game), speed = player->skill->top_speed;
    struct view view = {.from = own->at,
                        .top_speed = limit ? MIN(limit, speed) : speed,
                        .has_goal = game->tick - game->last_catch >= player->reaction};
    view.goal = view.has_goal ? misjudge(player, choose_goal(game, own->at)) : own->at;
    bool safe = own->hollow && game->tick - own->last_hit < HOLLOW_TICKS * 3 / 4;
    for (int i = 0; i < game->ball_count && !safe; i++) {
        if (game->tick - game->balls[i].born >= player->reaction)
            watch_nearest(&view, &game->balls[i], player->skill->balls_watched);
    }
    for (int i = 0; i < view.ball_count; i++)
        view.balls[i].at = misjudge(player, view.balls[i].at);
    return view;
}

/* Imagines holding one velocity. Bounces are not foreseen, which is what usually ends the round. */
static int64_t cost_of(const struct demo_player *player, const struct game *game,
                       const struct view *view, struct cc_vec plan)
{
    int64_t cost = 0;
    struct cc_vec at = view->from;
    for (int step = 0; step < FORESIGHT_STEPS; step++) {
        struct cc_vec velocity = step ? plan : vec_scale(vec_add(plan, player->velocity), 1, 2);
        struct cc_vec next =
            game_hold_to_court(vec_add(at, vec_scale(velocity, FORESIGHT_STEP, 1)));
        struct cc_vec move = vec_sub(next, at);
        int dangers = 2 * (rails_hit_by(game, (struct cc_circle){at, RAIL_BERTH}, move) >= 0);
        for (const struct ball *ball = view->balls; ball < view->balls + view->ball_count; ball++) {
            struct cc_vec stride = vec_scale(ball->velocity, FORESIGHT_STEP, 1);
            struct cc_circle there = {vec_add(ball->at, vec_scale(stride, step, 1)), 0};
            for (int32_t berth = BALL_BERTH; berth > PLAYER_RADIUS; berth -= UNITS(6))
                dangers +=
                    cc_swept_circle_hits_circle((struct cc_circle){at, berth}, move, there, stride);
        }
        at = next;
        cost += (int64_t)dangers * DANGER / (1 + step * step);
        if (step < 3)
            cost += vec_length(vec_sub(view->goal, at));
    }
    return cost;
}

static int64_t choose_velocity(struct demo_player *player, const struct game *game,
                               const struct view *view)
{
    static const struct cc_vec headings[] = {{1, 0},   {7, 4},  {4, 7},  {0, 1},
                                             {-4, 7},  {-7, 4}, {-1, 0}, {-7, -4},
                                             {-4, -7}, {0, -1}, {4, -7}, {7, -4}};
    /* A hand slows as it closes in. */
    struct cc_vec direct = vec_scale(vec_sub(view->goal, view->from), 1, MILLISECONDS(130));
    player->wanted_velocity = vec_limit(direct, view->top_speed);
    int64_t best = cost_of(player, game, view, player->wanted_velocity);

    for (int i = 0; i <= 2 * COUNT(headings); i++) {
        int32_t speed = i % 2 ? view->top_speed * 3 / 4 : view->top_speed / 3;
        struct cc_vec plan = i ? vec_with_length(headings[(i - 1) / 2], speed) : VEC_ZERO;
        int64_t cost = cost_of(player, game, view, plan);
        if (cost < best) {
            best = cost;
            player->wanted_velocity = plan;
        }
    }
    return best;
}

/* Clicks when the court would look much better with the balls going the other way. */
static bool decide(struct demo_player *player, const struct game *game)
{
    struct view view = look(player, game);
    int64_t cost = choose_velocity(player, game, &view);
    if (game->tick - game->last_reversal < TICKS_PER_SECOND)
        return false;

    struct demo_player reversed = *player;
    for (int i = 0; i < view.ball_count; i++)
        view.balls[i].velocity = vec_sub(VEC_ZERO, view.balls[i].velocity);
    if (choose_velocity(&reversed, game, &view) + DANGER / 3 > cost)
        return false;
    *player = reversed;
    return true;
}

struct seat_input demo_player_input(struct demo_player *player, const struct game *game)
{
    struct seat_input input = {0};
    if (!game_started(game))
        return input;

    if (player->catches_seen != game->catches) {
        player->catches_seen = game->catches;
        player->reaction =
            random_between(&player->random, player->skill->quickest, player->skill->slowest);
    }
    if (game->tick >= player->next_look || game->tick == game->last_catch + player->reaction) {
        input.reverse = decide(player, game);
        player->next_look = game->tick + LOOK_EVERY;
    }
    struct cc_vec change = vec_sub(player->wanted_velocity, player->velocity);
    player->velocity = vec_add(player->velocity, vec_scale(change, 1, HAND_LAG));
    input.dx = (int16_t)(player->velocity.x / INPUT_STEP);
    input.dy = (int16_t)(player->velocity.y / INPUT_STEP);
    return input;
}

void demo_init(struct demo *demo, const struct game *game)
{
    for (int seat = 0; seat < game->seats; seat++)
        demo_player_init(&demo->players[seat], &skill_average, seat, game->seed);
}

struct game_input demo_input(struct demo *demo, const struct game *game)
{
    struct game_input input = {0};
    for (int seat = 0; seat < game->seats; seat++)
        input.seats[seat] = demo_player_input(&demo->players[seat], game);
    return input;
}
