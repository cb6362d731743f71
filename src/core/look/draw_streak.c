/* What tells an onlooker, from across the room, that a round is going well. */
#include <catchcourt/look/draw.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>

enum { COOL_STREAK = 7, FULL_STREAK = 14 };

void draw_streak_bars(struct scene *scene, const struct layout *layout, const struct game *game)
{
    struct box court = layout->court;
    float gap = ceilf(court.width * 0.005F), width = floorf(court.width * 0.021F);
    for (int side = 0; side < 2; side++) {
        int seat = game->seats > 1 ? side : 0;
        struct box column = {side ? court.x + court.width + gap : court.x - gap - width, court.y,
                             width, court.height};
        float lit = (float)MIN(game->players[seat].streak, FULL_STREAK) / FULL_STREAK,
              cool = (float)COOL_STREAK / FULL_STREAK;
        scene_box(scene, box_snap(box_rows(column, 1 - MIN(lit, cool), 1)), 0, COLOUR_TEXT);
        scene_box(scene, box_snap(box_rows(column, 1 - lit, 1 - cool)), 0, seat_colour(seat));
    }
}

void draw_hot_score(struct scene *scene, struct cell cell, const char *caption,
                    const struct player *player)
{
    char digits[16];
    bool hot = player->streak > COOL_STREAK;
    snprintf(digits, sizeof digits, "%d", player->score);
    if (hot)
        scene_box(scene, cell.box, 0, COLOUR_ACCENT);
    cell.box = box_inset(cell.box, cell.caption_height * 0.25F);
    draw_figure(scene, cell,
                (struct figure){.caption = caption,
                                .value = digits,
                                .colour = hot ? highlight_on(COLOUR_ACCENT) : PANEL_HIGHLIGHT,
                                .plate = hot ? COLOUR_ACCENT : 0});
}
