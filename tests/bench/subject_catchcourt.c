/* The calls that the daemon makes for a frame. */
#include "subject.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/render/renderer.h>

static struct renderer *renderer;
static struct scene scene;

static void start(const struct stage *stage, int rotation)
{
    renderer = must_have(renderer_create(stage->layout->width, stage->layout->height, rotation));
}

static void draw(const struct stage *stage, struct surface *buffer)
{
    cabinet_draw(stage->cabinet, &scene);
    renderer_update(renderer, &scene);
    renderer_paint(renderer, buffer);
}

static void stop(void)
{
    renderer_destroy(renderer);
}

const struct subject subject_catchcourt = {
    .name = "catchcourt", .start = start, .draw = draw, .stop = stop};
