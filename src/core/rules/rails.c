#include "rails.h"

#include <catchcourt/rules/vector.h>

/* A crowded court may have no room; the rail then waits for its next turn. */
enum { PLACEMENT_TRIES = 200 };

static bool touches(const struct cc_line *line, struct cc_circle circle, struct cc_vec move)
{
    circle.radius += RAIL_RADIUS;
    return cc_swept_circle_hits_segment(circle, move, line, VEC_ZERO);
}

static struct cc_line random_line(struct random *random)
{
    for (;;) {
        struct cc_vec from = vec_random(random, RAIL_FROM_WALL, COURT_SIZE - RAIL_FROM_WALL);
        struct cc_vec to = vec_random(random, RAIL_FROM_WALL, COURT_SIZE - RAIL_FROM_WALL);
        struct cc_line line;
        if (vec_closer_than(from, to, RAIL_LONGEST) && !vec_closer_than(from, to, RAIL_SHORTEST) &&
            cc_line_init(&line, from, to))
            return line;
    }
}

static bool has_room(const struct game *game, const struct cc_line *line, int replaced)
{
    struct cc_circle margin = {line->from, RAIL_FROM_RAIL};
    for (int i = 0; i < game->rail_count; i++) {
        if (i != replaced &&
            cc_swept_circle_hits_segment(margin, line->direction, &game->rails[i].line, VEC_ZERO))
            return false;
    }
    return !cc_circle_hits_segment((struct cc_circle){game->players[0].at, RAIL_FROM_PLAYER},
                                   line) &&
           !cc_circle_hits_segment((struct cc_circle){game->target, RAIL_FROM_TARGET}, line);
}

static int next_slot(const struct game *game)
{
    if (game->rail_count < RAIL_LIMIT)
        return game->rail_count;
    int oldest = 0;
    for (int i = 1; i < RAIL_LIMIT; i++) {
        if (game->rails[i].born < game->rails[oldest].born)
            oldest = i;
    }
    return oldest;
}

bool rails_add(struct game *game)
{
    int slot = next_slot(game);
    for (int try = 0; try < PLACEMENT_TRIES; try++) {
        struct cc_line line = random_line(&game->random);
        if (has_room(game, &line, slot)) {
            game->rails[slot] = (struct rail){.line = line, .born = game->tick};
            game->rail_count += slot == game->rail_count;
            return true;
        }
    }
    return false;
}

static bool is_clear(const struct game *game, const struct rail *rail)
{
    for (int i = 0; i < game->ball_count; i++) {
        if (touches(&rail->line, (struct cc_circle){game->balls[i].at, BALL_RADIUS}, VEC_ZERO))
            return false;
    }
    return !touches(&rail->line, (struct cc_circle){game->players[0].at, PLAYER_RADIUS}, VEC_ZERO);
}

bool rails_wake(struct game *game)
{
    bool woke = false;
    for (struct rail *rail = game->rails; rail < game->rails + game->rail_count; rail++) {
        if (!rail->live && game->tick - rail->born >= RAIL_WARNING_TICKS && is_clear(game, rail))
            rail->live = woke = true;
    }
    return woke;
}

bool rails_closer_than(const struct game *game, struct cc_vec point, int32_t distance)
{
    for (int i = 0; i < game->rail_count; i++) {
        if (cc_circle_hits_segment((struct cc_circle){point, distance}, &game->rails[i].line))
            return true;
    }
    return false;
}

int rails_hit_by(const struct game *game, struct cc_circle circle, struct cc_vec move)
{
    for (int i = 0; i < game->rail_count; i++) {
        if (game->rails[i].live && touches(&game->rails[i].line, circle, move))
            return i;
    }
    return -1;
}

/* From the rail's nearest point towards the ball, at any length. */
static struct cc_vec normal_towards(const struct cc_line *line, struct cc_vec point)
{
    int64_t along = vec_dot(line->direction, vec_sub(point, line->from));
    if (along <= 0)
        return vec_sub(point, line->from);
    if (along >= line->length_squared)
        return vec_sub(point, line->to);
    int side = cc_line_side(line, point);
    return (struct cc_vec){-line->direction.y * side, line->direction.x * side};
}

void rails_rebound(const struct game *game, struct ball *ball)
{
    int hit = rails_hit_by(game, (struct cc_circle){ball->at, BALL_RADIUS}, ball->velocity);
    if (hit < 0)
        return;

    /* The mirror law. With a normal under 2^23 and a speed under 2^16, products stay under 2^63. */
    struct cc_vec normal = normal_towards(&game->rails[hit].line, ball->at);
    struct cc_vec inward =
        vec_scale(normal, 2 * vec_dot(ball->velocity, normal), vec_dot(normal, normal));
    ball->velocity = vec_with_length(vec_sub(ball->velocity, inward), ball->speed);

    /*
     * A rail is convex, so a ball that is not heading inwards only gets farther from it, and no
     * other rail or wall is within a tick's reach. Rounding can leave a graze a hair inwards.
     */
    while (vec_dot(ball->velocity, normal) < 0)
        ball->velocity = vec_add(ball->velocity, vec_with_length(normal, 1));
}
