#include "round_report.h"

#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/pictures/picture.h>

#include <inttypes.h>
#include <stdio.h>

bool round_picture_from_flags(struct round_picture *picture, const struct invocation *invocation)
{
    *picture =
        (struct round_picture){.path = invocation->flags[FLAG_PNG], .width = 1280, .height = 720};
    return flag_size(invocation, &picture->width, &picture->height);
}

int round_report(const struct game *game, struct round_picture picture)
{
    printf("score %d, catches %d, seconds %.1f, mode %s, seed %" PRIu64 ", ended: %s\n",
           game->score, game->catches, (double)game_ticks_played(game) / TICKS_PER_SECOND,
           game_mode_name(game->mode), game->seed, game_end_name(game->end));
    if (!picture.path)
        return STATUS_OK;

    static struct scene scene;
    struct problem problem;
    struct cabinet_options options = cabinet_options_default();
    struct cabinet *cabinet = must_have(cabinet_create(&options, 0));
    cabinet_show(cabinet, picture.width, picture.height, 0);
    cabinet_draw_game(cabinet, game, &scene);
    cabinet_destroy(cabinet);
    if (picture_save(&scene, picture.path, &problem))
        return STATUS_OK;
    log_line(LOG_ERROR, "%s", problem.text);
    return STATUS_FAILED;
}
