/* What tells an onlooker, from across the room, that a round is going well. */
#include <catchcourt/look/draw.h>

#include <stdio.h>

enum { COOL_STREAK = 7, FULL_STREAK = 14 };

float streak_share(int streak)
{
    return progress((float)streak, 0, FULL_STREAK);
}

tint score_plate(const struct player *player)
{
    return player->streak > COOL_STREAK ? COLOUR_ACCENT : COLOUR_PANEL;
}

void draw_hot_score(struct scene *scene, struct cell cell, const char *caption,
                    const struct player *player)
{
    char digits[16];
    tint plate = score_plate(player);
    snprintf(digits, sizeof digits, "%d", player->score);
    cell = draw_plate(scene, cell, plate);
    draw_figure(scene, cell,
                (struct figure){.caption = caption,
                                .value = digits,
                                .colour = highlight_on(plate),
                                .plate = plate == COLOUR_PANEL ? 0 : plate,
                                .has_bar = true,
                                .bar = streak_share(player->streak)});
}
