#include "tour.h"

#include <catchcourt/look/branding.h>

#include <stdlib.h>

const struct screen_size tour_sizes[TOUR_SIZES] = {
    {480, 320}, {800, 480}, {720, 720}, {1366, 768}, {1920, 1080}, {1080, 1920}, {3840, 2160},
};

static void pass_on(void *context, const char *name, struct rig *rig)
{
    (*(void (**)(struct rig *, const char *))context)(rig, name);
}

void tour_as_planned(struct tour plan, void (*stop)(struct rig *rig, const char *name))
{
    plan.stop = pass_on;
    plan.context = (void *)&stop;
    tour_walk(&plan);
}

void tour(struct screen_size size, enum device_kind device, bool longest,
          void (*stop)(struct rig *rig, const char *name))
{
    struct cabinet_options options = cabinet_options_default();
    tour_as_planned((struct tour){.options = &options,
                                  .width = size.width,
                                  .height = size.height,
                                  .device = device,
                                  .longest = longest},
                    stop);
}

struct artwork made_up_artwork(const struct cabinet_options *options, int width, int height)
{
    static struct artwork artwork;
    static uint64_t last_id;
    struct picture_frames frames = picture_frames_for(options, width, height);
    for (enum picture_use use = 0; use < PICTURE_USES; use++) {
        struct picture_frame frame = frames.of[use];
        free(artwork.pictures[use]);
        struct picture *picture = artwork.pictures[use] =
            malloc(sizeof *picture + sizeof(uint32_t) * frame.width * frame.height);
        *picture = (struct picture){.id = ++last_id,
                                    .width = frame.width,
                                    .height = frame.height,
                                    .opaque = use == PICTURE_SLIDE,
                                    .needs_plate = use == PICTURE_DUEL_LOGO};
        for (int i = 0; i < frame.width * frame.height; i++)
            picture->pixels[i] = (picture->opaque ? 0xff000000 : 0x80000000) |
                                 ((uint32_t)i * 2654435761U & 0x7f7f7f);
    }
    return artwork;
}
