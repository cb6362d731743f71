/* The two ways to put a framebuffer on a screen. Errors are errno values. */
#pragma once

#include <catchcourt/kms/kms_card.h>

struct kms_calls {
    const char *name;
    /* Blocks until it shows. Unless it is `swept`, the card's other screens go dark. */
    int (*modeset)(struct kms_output *output, uint32_t framebuffer);
    /* Returns at once; the card's descriptor becomes readable when the flip is done. */
    int (*flip)(struct kms_output *output, uint32_t framebuffer, const struct area *damage,
                int damage_count);
    /* Until the next modeset. */
    int (*power_off)(struct kms_output *output);
};

extern const struct kms_calls kms_atomic, kms_legacy;

/* Is this connector, CRTC or plane part of one of the card's outputs? */
static inline bool kms_card_uses(const struct kms_card *card, uint32_t object)
{
    for (int i = 0; i < card->output_count; i++) {
        const struct kms_route *route = &card->outputs[i].route;
        if (object == route->connector || object == route->crtc || object == route->plane)
            return true;
    }
    return false;
}

static inline uint32_t kms_flip_event(const struct kms_output *output)
{
    return output->card->is_guest ? 0 : DRM_MODE_PAGE_FLIP_EVENT;
}
