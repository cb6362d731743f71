/* What holds for the players together, so that no rule need favour a seat. */
#pragma once

#include <catchcourt/rules/game.h>
#include <catchcourt/rules/vector.h>

static inline bool players_closer_than(const struct game *game, struct cc_vec point,
                                       int32_t distance)
{
    bool close = false;
    for (int seat = 0; seat < game->seats; seat++)
        close |= vec_closer_than(point, game->players[seat].at, distance);
    return close;
}
