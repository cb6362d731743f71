#include "contact.h"

#include "rails.h"

#include <catchcourt/rules/vector.h>

static struct cc_vec part_of(struct cc_vec move, int32_t share)
{
    return vec_scale(move, share, CC_UNIT);
}

/* Both search by halves for the longest part of the tick that has no hit in it. */
struct contact contact_with_ball(struct cc_vec player, struct cc_vec move, struct cc_vec ball,
                                 struct cc_vec ball_move, int ball_index)
{
    bool at_once = cc_circle_hits_circle((struct cc_circle){player, PLAYER_RADIUS},
                                         (struct cc_circle){ball, BALL_RADIUS});
    int32_t clear = 0;
    for (int32_t step = CC_UNIT / 2; step > 0 && !at_once; step /= 2) {
        if (!cc_swept_circle_hits_circle(
                (struct cc_circle){player, PLAYER_RADIUS}, part_of(move, clear + step),
                (struct cc_circle){ball, BALL_RADIUS}, part_of(ball_move, clear + step)))
            clear += step;
    }
    return (struct contact){.share = clear,
                            .player = vec_add(player, part_of(move, clear)),
                            .ball = vec_add(ball, part_of(ball_move, clear)),
                            .ball_index = ball_index};
}

struct contact contact_with_rail(const struct game *game, struct cc_vec player, struct cc_vec move)
{
    int32_t clear = 0;
    for (int32_t step = CC_UNIT / 2; step > 0; step /= 2) {
        if (rails_hit_by(game, (struct cc_circle){player, PLAYER_RADIUS},
                         part_of(move, clear + step)) < 0)
            clear += step;
    }
    struct cc_vec at = vec_add(player, part_of(move, clear));
    return (struct contact){.share = clear, .player = at, .ball = at, .ball_index = NO_BALL};
}

void contact_note(struct game *game, int seat, struct contact contact, struct game_events *events)
{
    if (!events->seats[seat].hit || contact.share < game->players[seat].contact.share)
        game->players[seat].contact = contact;
    events->seats[seat].hit = true;
}
