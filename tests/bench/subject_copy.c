/*
 * The limit. It draws nothing, and only copies each moving shape's old and new box, row by row,
 * from a small block that stays in the cache.
 */
#include "sprites.h"
#include "subject.h"

#include <string.h>

enum { SIDE_LIMIT = 136 };

static uint32_t source[SIDE_LIMIT * SIDE_LIMIT];
static struct area history[2][1 + BALL_LIMIT];

static void start(const struct stage *stage, int rotation)
{
    (void)stage, (void)rotation;
    memset(source, 0x80, sizeof source);
    memset(history, 0, sizeof history);
}

static void copy_box(struct surface *buffer, struct area area)
{
    int width = area.right - area.left;
    for (int y = area.top; y < area.bottom; y++)
        memcpy((uint32_t *)((char *)buffer->pixels + y * buffer->pitch) + area.left,
               source + (y - area.top) * width, width * sizeof *source);
}

static void draw(const struct stage *stage, struct surface *buffer)
{
    struct area *boxes = history[stage->frame % 2];
    for (int i = 0; i < stage_movers(stage); i++) {
        copy_box(buffer, boxes[i]);
        boxes[i] = sprite_place(stage, i).area;
        copy_box(buffer, boxes[i]);
    }
}

static void stop(void)
{
}

const struct subject subject_copy = {.name = "copy", .start = start, .draw = draw, .stop = stop};
