#include "kms_commit.h"
#include "kms_property.h"

#include <errno.h>
#include <stddef.h>

/* Past this many, clips cost a driver more than they save, and it is told that all has changed. */
enum { CLIP_LIMIT = 256 };

_Static_assert(sizeof(struct area) == sizeof(struct drm_mode_rect) &&
                   offsetof(struct area, bottom) == offsetof(struct drm_mode_rect, y2),
               "areas are handed to the kernel as they are");

struct setting {
    const char *name;
    uint64_t value;
};

/* The list ends at an entry with no name. A property that the object lacks is skipped. */
static void set(struct kms_output *output, uint32_t object, const struct setting *settings)
{
    struct kms_properties properties;
    kms_properties_read(&properties, output->route.card, object);
    for (; settings->name; settings++) {
        uint32_t property = kms_properties_find(&properties, settings->name).id;
        if (property)
            drmModeAtomicAddProperty(output->card->request, object, property, settings->value);
    }
}

static int commit(struct kms_output *output, uint32_t flags)
{
    int result = drmModeAtomicCommit(output->route.card, output->card->request, flags, output);
    drmModeAtomicSetCursor(output->card->request, 0);
    return -result;
}

/* The last master may have left a cursor, an overlay or a login prompt on another screen. */
static void turn_off_the_rest(struct kms_output *output)
{
    const struct kms_route *route = &output->route;
    drmModeRes *resources = drmModeGetResources(route->card);
    drmModePlaneRes *planes = drmModeGetPlaneResources(route->card);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        if (!kms_card_uses(output->card, resources->connectors[i]))
            set(output, resources->connectors[i], (struct setting[]){{"CRTC_ID", 0}, {0}});
    }
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        if (!kms_card_uses(output->card, resources->crtcs[i]))
            set(output, resources->crtcs[i],
                (struct setting[]){{"ACTIVE", 0}, {"MODE_ID", 0}, {0}});
    }
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        if (!kms_card_uses(output->card, planes->planes[i]))
            set(output, planes->planes[i], (struct setting[]){{"FB_ID", 0}, {"CRTC_ID", 0}, {0}});
    }
    drmModeFreePlaneResources(planes);
    drmModeFreeResources(resources);
}

static int modeset(struct kms_output *output, uint32_t framebuffer)
{
    const struct kms_route *route = &output->route;
    uint64_t width = route->mode.hdisplay, height = route->mode.vdisplay;
    uint32_t mode;
    if (drmModeCreatePropertyBlob(route->card, &route->mode, sizeof route->mode, &mode) != 0)
        return errno;
    struct kms_properties properties;
    kms_properties_read(&properties, route->card, route->plane);
    output->framebuffer_property = kms_properties_find(&properties, "FB_ID").id;
    output->damage_property = kms_properties_find(&properties, "FB_DAMAGE_CLIPS").id;

    const struct setting connector[] = {
        {"CRTC_ID", route->crtc}, {"link-status", DRM_MODE_LINK_STATUS_GOOD}, {0}};
    const struct setting crtc[] = {{"MODE_ID", mode}, {"ACTIVE", 1}, {0}};
    const struct setting plane[] = {
        {"FB_ID", framebuffer},
        {"CRTC_ID", route->crtc},
        {"SRC_X", 0},
        {"SRC_Y", 0},
        {"SRC_W", width << 16},
        {"SRC_H", height << 16},
        {"CRTC_X", 0},
        {"CRTC_Y", 0},
        {"CRTC_W", width},
        {"CRTC_H", height},
        {"rotation", DRM_MODE_ROTATE_0}, /* the console may have turned it */
        {0},
    };
    if (!output->card->swept)
        turn_off_the_rest(output);
    set(output, route->connector, connector);
    set(output, route->crtc, crtc);
    set(output, route->plane, plane);
    int error = commit(output, DRM_MODE_ATOMIC_ALLOW_MODESET);
    drmModeDestroyPropertyBlob(route->card, mode);
    return error;
}

static int flip(struct kms_output *output, uint32_t framebuffer, const struct area *damage,
                int damage_count)
{
    const struct kms_route *route = &output->route;
    uint32_t clips = 0;
    drmModeAtomicAddProperty(output->card->request, route->plane, output->framebuffer_property,
                             framebuffer);
    if (output->damage_property && damage_count > 0 && damage_count <= CLIP_LIMIT &&
        drmModeCreatePropertyBlob(route->card, damage, damage_count * sizeof *damage, &clips) == 0)
        drmModeAtomicAddProperty(output->card->request, route->plane, output->damage_property,
                                 clips);

    int error = commit(output, DRM_MODE_ATOMIC_NONBLOCK | kms_flip_event(output));
    if (clips)
        drmModeDestroyPropertyBlob(route->card, clips);
    return error;
}

static int power_off(struct kms_output *output)
{
    set(output, output->route.crtc, (struct setting[]){{"ACTIVE", 0}, {0}});
    return commit(output, DRM_MODE_ATOMIC_ALLOW_MODESET);
}

const struct kms_calls kms_atomic = {
    .name = "atomic", .modeset = modeset, .flip = flip, .power_off = power_off};
