#include <catchcourt/kms/kms_route.h>

#include "kms_property.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static bool is_auto(const char *name)
{
    return ascii_same_word(name, "auto");
}

void kms_connector_name(const drmModeConnector *connector, char name[32])
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(name, 32, "%s-%u", type ? type : "Unknown", connector->connector_type_id);
}

static bool mode_is_wished(const drmModeModeInfo *mode, const struct kms_wish *wish)
{
    return !wish->width || (mode->hdisplay == wish->width && mode->vdisplay == wish->height &&
                            (!wish->hertz || (int)mode->vrefresh == wish->hertz));
}

/* The kernel lists larger and faster modes first, so the first of the best kind is taken. */
static const drmModeModeInfo *choose_mode(const drmModeConnector *connector,
                                          const struct kms_wish *wish)
{
    const drmModeModeInfo *best = NULL;
    int best_merit = -1;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        int merit = 4 * mode_is_wished(mode, wish) + 2 * !(mode->flags & DRM_MODE_FLAG_INTERLACE) +
                    !!(mode->type & DRM_MODE_TYPE_PREFERRED);
        if (merit > best_merit && MAX(mode->hdisplay, mode->vdisplay) <= SCREEN_SIDE_LIMIT) {
            best = mode;
            best_merit = merit;
        }
    }
    return best;
}

/* 0 if it will not do. Composite outputs and some small panels never know if they are connected. */
static int connector_merit(const drmModeConnector *connector, const struct kms_wish *wish)
{
    char name[32];
    kms_connector_name(connector, name);
    if (connector->connection == DRM_MODE_DISCONNECTED || !choose_mode(connector, wish) ||
        (!is_auto(wish->connector) && !ascii_same_word(name, wish->connector)))
        return 0;
    return connector->connection == DRM_MODE_CONNECTED ? 2 : 1;
}

static drmModeConnector *choose_connector(int card, const drmModeRes *resources,
                                          const struct kms_wish *wish, bool probe)
{
    drmModeConnector *best = NULL;
    for (int i = 0; i < resources->count_connectors; i++) {
        drmModeConnector *each = drmModeGetConnectorCurrent(card, resources->connectors[i]);
        if (each && (probe || (each->connection == DRM_MODE_CONNECTED && !each->count_modes))) {
            drmModeFreeConnector(each);
            each = drmModeGetConnector(card, resources->connectors[i]);
        }
        if (each && connector_merit(each, wish) > (best ? connector_merit(best, wish) : 0)) {
            drmModeFreeConnector(best);
            best = each;
        } else {
            drmModeFreeConnector(each);
        }
    }
    return best;
}

/* The one that already drives the connector if there is one, else any that can. -1 if none. */
static int choose_crtc(int card, const drmModeRes *resources, const drmModeConnector *connector)
{
    drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoder_id);
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(card, connector);
    int chosen = -1;
    for (int i = 0; i < resources->count_crtcs; i++) {
        bool in_use = encoder && encoder->crtc_id == resources->crtcs[i];
        if (in_use || (chosen < 0 && (possible >> i & 1)))
            chosen = i;
    }
    drmModeFreeEncoder(encoder);
    return chosen;
}

static bool offers(const drmModePlane *plane, uint32_t format)
{
    for (uint32_t i = 0; i < plane->count_formats; i++) {
        if (plane->formats[i] == format)
            return true;
    }
    return false;
}

static bool choose_plane(struct kms_route *route, int crtc_index)
{
    drmSetClientCap(route->card, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(route->card);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(route->card, planes->planes[i]);
        if (plane && (plane->possible_crtcs >> crtc_index & 1) &&
            (!route->plane || plane->crtc_id == route->crtc) &&
            kms_property(route->card, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY &&
            (offers(plane, DRM_FORMAT_XRGB8888) || offers(plane, DRM_FORMAT_RGB565))) {
            route->plane = plane->plane_id;
            route->format = offers(plane, DRM_FORMAT_XRGB8888) ? PIXELS_XRGB8888 : PIXELS_RGB565;
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return route->plane;
}

static int panel_rotation(int card, uint32_t connector)
{
    /* Normal, upside down, left side up, right side up. The picture's top goes to that side. */
    static const int rotations[] = {0, 180, 270, 90};
    uint64_t orientation = kms_property(card, connector, "panel orientation").value;
    return orientation < COUNT(rotations) ? rotations[orientation] : 0;
}

static enum kms_outcome find_on_card(struct kms_route *route, const drmModeRes *resources,
                                     const struct kms_wish *wish, bool probe,
                                     struct problem *problem)
{
    /* Only the first to open a free card becomes its master; asking later needs privilege. */
    if (!drmIsMaster(route->card)) {
        access_explain_held(route->card_path, problem);
        return KMS_HELD;
    }
    drmModeConnector *connector = choose_connector(route->card, resources, wish, probe);
    if (!connector) {
        if (is_auto(wish->connector))
            problem_set(problem, "no monitor is connected; plug one in and switch it on");
        else
            problem_set(problem,
                        "no monitor is connected to %s; plug one in, or change "
                        "[display] connector",
                        wish->connector);
        return KMS_NO_MONITOR;
    }

    int crtc_index = choose_crtc(route->card, resources, connector);
    route->connector = connector->connector_id;
    route->crtc = crtc_index < 0 ? 0 : resources->crtcs[crtc_index];
    route->mode = *choose_mode(connector, wish);
    route->mode_is_wished = mode_is_wished(&route->mode, wish);
    route->rotation = panel_rotation(route->card, route->connector);
    kms_connector_name(connector, route->connector_name);
    drmModeFreeConnector(connector);
    if (crtc_index >= 0 && choose_plane(route, crtc_index))
        return KMS_FOUND;
    problem_set(problem, "%s cannot show XRGB8888 or RGB565 on %s; try another output",
                route->card_path, route->connector_name);
    return KMS_UNUSABLE;
}

static enum kms_outcome try_card(struct kms_route *route, const char *path,
                                 const struct kms_wish *wish, bool probe, struct problem *problem)
{
    *route = (struct kms_route){.card = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK)};
    if (route->card < 0 && (errno == EACCES || errno == EPERM)) {
        access_explain_denied(path, problem);
        return KMS_DENIED;
    }
    if (route->card < 0) {
        problem_set(problem, "no display: cannot open %s: %s; check [display] device", path,
                    strerror(errno));
        return KMS_NO_CARD;
    }
    snprintf(route->card_path, sizeof route->card_path, "%s", path);

    uint64_t dumb = 0;
    drmModeRes *resources = drmModeGetResources(route->card);
    enum kms_outcome outcome = KMS_NO_CARD;
    if (resources && drmGetCap(route->card, DRM_CAP_DUMB_BUFFER, &dumb) == 0 && dumb)
        outcome = find_on_card(route, resources, wish, probe, problem);
    else
        problem_set(problem,
                    "no display: %s cannot drive a screen; load the KMS driver of the "
                    "graphics card, or check [display] device",
                    path);
    drmModeFreeResources(resources);
    if (outcome != KMS_FOUND)
        close(route->card);
    return outcome;
}

enum kms_outcome kms_route_find(struct kms_route *route, const struct kms_wish *wish, bool probe,
                                struct problem *problem)
{
    if (!is_auto(wish->device))
        return try_card(route, wish->device, wish, probe, problem);

    glob_t cards = {0};
    enum kms_outcome best = KMS_NO_CARD;
    problem_set(problem, "no display: there is no graphics card in /dev/dri; load its KMS driver, "
                         "and take nomodeset off the kernel's command line");
    glob("/dev/dri/card*", 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc && best != KMS_FOUND; i++) {
        struct problem why = {0};
        enum kms_outcome outcome = try_card(route, cards.gl_pathv[i], wish, probe, &why);
        if (outcome >= best) {
            best = outcome;
            *problem = why;
        }
    }
    globfree(&cards);
    return best;
}

bool kms_route_holds(const struct kms_route *route, const struct kms_wish *wish)
{
    drmModeConnector *connector = drmModeGetConnector(route->card, route->connector);
    bool holds =
        connector && connector_merit(connector, wish) > 0 &&
        memcmp(choose_mode(connector, wish), &route->mode, offsetof(drmModeModeInfo, type)) == 0 &&
        kms_property(route->card, route->connector, "link-status").value !=
            DRM_MODE_LINK_STATUS_BAD;
    drmModeFreeConnector(connector);
    return holds;
}
