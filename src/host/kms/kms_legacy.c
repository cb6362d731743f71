/* For drivers with no atomic interface, such as radeon, and nouveau by default. */
#include "kms_commit.h"
#include "kms_property.h"

#include <stddef.h>

static int set_power(const struct kms_route *route, uint64_t state)
{
    uint32_t property = kms_property(route->card, route->connector, "DPMS").id;
    return -drmModeConnectorSetProperty(route->card, route->connector, property, state);
}

static int modeset(struct kms_output *output, uint32_t framebuffer)
{
    struct kms_route route = output->route;
    drmModeRes *resources = drmModeGetResources(route.card);
    for (int i = 0; resources && i < resources->count_crtcs && !output->card->swept; i++) {
        drmModeSetCursor(route.card, resources->crtcs[i], 0, 0, 0);
        if (!kms_card_uses(output->card, resources->crtcs[i]))
            drmModeSetCrtc(route.card, resources->crtcs[i], 0, 0, 0, NULL, 0, NULL);
    }
    drmModeFreeResources(resources);

    int error = -drmModeSetCrtc(route.card, route.crtc, framebuffer, 0, 0, &route.connector, 1,
                                &route.mode);
    if (!error)
        set_power(&route, DRM_MODE_DPMS_ON);
    return error;
}

static int flip(struct kms_output *output, uint32_t framebuffer, const struct area *damage,
                int damage_count)
{
    (void)damage;
    (void)damage_count;
    return -drmModePageFlip(output->route.card, output->route.crtc, framebuffer,
                            kms_flip_event(output), output);
}

static int power_off(struct kms_output *output)
{
    return set_power(&output->route, DRM_MODE_DPMS_OFF);
}

const struct kms_calls kms_legacy = {
    .name = "legacy", .modeset = modeset, .flip = flip, .power_off = power_off};
