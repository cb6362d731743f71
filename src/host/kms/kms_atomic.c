#include "kms_property.h"

#include <catchcourt/kms/kms_commit.h>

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
static void set(struct kms_committer *committer, uint32_t object, const struct setting *settings)
{
    struct kms_properties properties;
    kms_properties_read(&properties, committer->route->card, object);
    for (; settings->name; settings++) {
        uint32_t property = kms_properties_find(&properties, settings->name).id;
        if (property)
            drmModeAtomicAddProperty(committer->request, object, property, settings->value);
    }
}

static int commit(struct kms_committer *committer, uint32_t flags, void *event_data)
{
    int result = drmModeAtomicCommit(committer->route->card, committer->request, flags, event_data);
    drmModeAtomicSetCursor(committer->request, 0);
    return -result;
}

/* The last master may have left a cursor, an overlay or a login prompt on another screen. */
static void turn_off_the_rest(struct kms_committer *committer)
{
    const struct kms_route *route = committer->route;
    drmModeRes *resources = drmModeGetResources(route->card);
    drmModePlaneRes *planes = drmModeGetPlaneResources(route->card);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        if (resources->connectors[i] != route->connector)
            set(committer, resources->connectors[i], (struct setting[]){{"CRTC_ID", 0}, {0}});
    }
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        if (resources->crtcs[i] != route->crtc)
            set(committer, resources->crtcs[i],
                (struct setting[]){{"ACTIVE", 0}, {"MODE_ID", 0}, {0}});
    }
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        if (planes->planes[i] != route->plane)
            set(committer, planes->planes[i],
                (struct setting[]){{"FB_ID", 0}, {"CRTC_ID", 0}, {0}});
    }
    drmModeFreePlaneResources(planes);
    drmModeFreeResources(resources);
}

static int modeset(struct kms_committer *committer, uint32_t framebuffer)
{
    const struct kms_route *route = committer->route;
    uint64_t width = route->mode.hdisplay, height = route->mode.vdisplay;
    uint32_t mode;
    if (drmModeCreatePropertyBlob(route->card, &route->mode, sizeof route->mode, &mode) != 0)
        return errno;
    struct kms_properties properties;
    kms_properties_read(&properties, route->card, route->plane);
    committer->framebuffer_property = kms_properties_find(&properties, "FB_ID").id;
    committer->damage_property = kms_properties_find(&properties, "FB_DAMAGE_CLIPS").id;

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
    turn_off_the_rest(committer);
    set(committer, route->connector, connector);
    set(committer, route->crtc, crtc);
    set(committer, route->plane, plane);
    int error = commit(committer, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    drmModeDestroyPropertyBlob(route->card, mode);
    return error;
}

static int flip(struct kms_committer *committer, uint32_t framebuffer, const struct area *damage,
                int damage_count, void *event_data)
{
    const struct kms_route *route = committer->route;
    uint32_t clips = 0;
    drmModeAtomicAddProperty(committer->request, route->plane, committer->framebuffer_property,
                             framebuffer);
    if (committer->damage_property && damage_count > 0 && damage_count <= CLIP_LIMIT &&
        drmModeCreatePropertyBlob(route->card, damage, damage_count * sizeof *damage, &clips) == 0)
        drmModeAtomicAddProperty(committer->request, route->plane, committer->damage_property,
                                 clips);

    int error = commit(committer, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, event_data);
    if (clips)
        drmModeDestroyPropertyBlob(route->card, clips);
    return error;
}

static int power_off(struct kms_committer *committer)
{
    set(committer, committer->route->crtc, (struct setting[]){{"ACTIVE", 0}, {0}});
    return commit(committer, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
}

const struct kms_calls kms_atomic = {
    .name = "atomic", .modeset = modeset, .flip = flip, .power_off = power_off};
