#include "picture_paint.h"

#include <string.h>

/* Two channels at a time. */
static uint32_t over(uint32_t top, uint32_t under)
{
    uint32_t through = 255 - (top >> 24);
    uint32_t even = (under & 0x00ff00ff) * through + 0x00800080;
    uint32_t odd = (under >> 8 & 0x00ff00ff) * through + 0x00800080;
    even = (even + (even >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
    odd = (odd + (odd >> 8 & 0x00ff00ff)) & 0xff00ff00;
    return top + (even | odd);
}

static int step_for(const struct picture *picture, int rotation, struct point on_panel)
{
    struct point way = rotation_apply(rotation_undone(rotation), on_panel, 0, 0);
    return (int)way.y * picture->width + (int)way.x;
}

void picture_paint(struct canvas *canvas, struct panel panel, const struct picture *picture,
                   struct box box, struct area part)
{
    struct area whole = panel_whole(panel);
    struct point first =
        rotation_apply(rotation_undone(panel.rotation),
                       (struct point){(float)part.left + 0.5F, (float)part.top + 0.5F},
                       (float)whole.right, (float)whole.bottom);
    int start = (int)(first.y - box.y) * picture->width + (int)(first.x - box.x);
    int right = step_for(picture, panel.rotation, (struct point){1, 0});
    int down = step_for(picture, panel.rotation, (struct point){0, 1});

    struct block block = canvas_part(canvas, part);
    for (int y = 0; y < block.rows; y++) {
        const uint32_t *from = picture->pixels + (start + y * down);
        uint32_t *to = block_row(&block, y);
        if (picture->opaque && right == 1) {
            memcpy(to, from, sizeof *to * block.width);
        } else if (picture->opaque) {
            for (int x = 0; x < block.width; x++)
                to[x] = from[x * right];
        } else {
            for (int x = 0; x < block.width; x++)
                to[x] = over(from[x * right], to[x]);
        }
    }
}
