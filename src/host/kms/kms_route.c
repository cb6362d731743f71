#include <catchcourt/kms/kms_route.h>

#include "kms_property.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/kms/kms_survey.h>
#include <catchcourt/os/files.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

/* The one that already drives the connector if there is one, else any that can. -1 if none. */
static int choose_crtc(int card, const drmModeRes *resources, const drmModeConnector *connector,
                       uint32_t taken)
{
    drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoder_id);
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(card, connector);
    int chosen = -1;
    for (int i = 0; i < resources->count_crtcs; i++) {
        bool in_use = encoder && encoder->crtc_id == resources->crtcs[i];
        if (resources->crtcs[i] != taken && (in_use || (chosen < 0 && (possible >> i & 1))))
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

static bool choose_plane(struct kms_route *route, int crtc_index, uint32_t taken)
{
    drmSetClientCap(route->card, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(route->card);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(route->card, planes->planes[i]);
        if (plane && plane->plane_id != taken && (plane->possible_crtcs >> crtc_index & 1) &&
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

int kms_boot_rotation(const char *connector_name)
{
    struct contents command_line;
    int rotation = file_read(AT_FDCWD, "/proc/cmdline", 1 << 16, &command_line) == 0
                       ? kms_command_line_rotation(command_line.bytes, connector_name)
                       : 0;
    free(command_line.bytes);
    return rotation;
}

static int mounting_rotation(const struct kms_route *route)
{
    /* Normal, upside down, left side up, right side up. The picture's top goes to that side. */
    static const int rotations[] = {0, 180, 270, 90};
    uint64_t orientation = kms_property(route->card, route->connector, "panel orientation").value;
    int rotation = orientation < COUNT(rotations) ? rotations[orientation] : 0;
    return (rotation + kms_boot_rotation(route->connector_name)) % 360;
}

/* `beside` is a route on the same card, whose parts are taken; or NULL. */
static bool lay_route(struct kms_route *route, int card, struct kms_choice choice,
                      struct kms_request request, const struct kms_route *beside)
{
    const drmModeConnector *connector = choice.monitor->connector;
    request.pixel_limit = 0;
    *route = (struct kms_route){.card = card,
                                .connector = connector->connector_id,
                                .mode = *choice.mode,
                                .first_choice = *kms_choose(choice.monitor, 1, &request).mode,
                                .mode_is_requested = choice.mode_is_requested,
                                .glass_shape = kms_glass_shape(connector, choice.mode),
                                .monitor_model = kms_monitor_model(card, connector),
                                .port = (int)connector->connector_type_id - 1};
    snprintf(route->card_path, sizeof route->card_path, "%s", choice.monitor->card_path);
    memcpy(route->connector_name, choice.monitor->name, sizeof route->connector_name);
    route->rotation = mounting_rotation(route);

    drmModeRes *resources = drmModeGetResources(card);
    int crtc_index =
        resources ? choose_crtc(card, resources, connector, beside ? beside->crtc : 0) : -1;
    route->crtc = crtc_index < 0 ? 0 : resources->crtcs[crtc_index];
    drmModeFreeResources(resources);
    return crtc_index >= 0 && choose_plane(route, crtc_index, beside ? beside->plane : 0);
}

static enum kms_outcome outcome_of(const struct card_survey *card)
{
    return card->errnum == EACCES || card->errnum == EPERM ? KMS_DENIED
           : !card->drives_screens                         ? KMS_NO_CARD
           : card->held                                    ? KMS_HELD
                                                           : KMS_NO_MONITOR;
}

static enum kms_outcome explain_failure(const struct kms_survey *survey,
                                        const struct kms_request *request, struct error *error)
{
    const struct card_survey *card = survey->cards;
    if (survey->card_count == 0) {
        error_set(error, "no display: there is no graphics card in /dev/dri, and no framebuffer; "
                         "load the card's KMS driver, or have the boot loader set a graphics mode");
        return KMS_NO_CARD;
    }
    for (int i = 1; i < survey->card_count; i++)
        card = outcome_of(&survey->cards[i]) >= outcome_of(card) ? &survey->cards[i] : card;
    enum kms_outcome outcome = outcome_of(card);
    if (outcome == KMS_DENIED)
        access_explain_denied(card->path, error);
    else if (outcome == KMS_HELD)
        access_explain_held(card->path, error);
    else if (card->errnum)
        error_set(error, "no display: cannot open %s: %s; check [display] device", card->path,
                  strerror(card->errnum));
    else if (outcome == KMS_NO_CARD)
        error_set(error,
                  "no display: %s cannot drive a screen; load the KMS driver of the "
                  "graphics card, or check [display] device",
                  card->path);
    else if (ascii_same_word(request->connector, "auto"))
        error_set(error, "no monitor is connected; plug one in and switch it on");
    else
        error_set(error,
                  "no monitor is connected to %s; plug one in, or change [display] connector",
                  request->connector);
    return outcome;
}

enum kms_outcome kms_route_find(struct kms_route *route, const struct kms_request *request,
                                bool probe, struct error *error)
{
    struct kms_survey survey;
    kms_survey_take(&survey, request->device, probe ? KMS_PROBE : KMS_TAKE, NULL, -1);
    enum kms_outcome outcome = KMS_NO_CARD;
    for (struct kms_choice choice;
         outcome != KMS_FOUND &&
         (choice = kms_choose(survey.monitors, survey.monitor_count, request)).monitor;) {
        struct card_survey *card = kms_survey_card_of(&survey, choice.monitor);
        card->borrowed = lay_route(route, card->descriptor, choice, *request, NULL);
        outcome = card->borrowed ? KMS_FOUND : KMS_UNUSABLE;
        error_set(error, "%s cannot show XRGB8888 or RGB565 on %s; try another output", card->path,
                  choice.monitor->name);
        survey.monitors[choice.monitor - survey.monitors].usable = false;
    }
    if (outcome == KMS_NO_CARD)
        outcome = explain_failure(&survey, request, error);
    kms_survey_finish(&survey);
    return outcome;
}

static bool is_on_route(const struct kms_monitor *monitor, const struct kms_route *route)
{
    return monitor->connector->connector_id == route->connector &&
           strcmp(monitor->card_path, route->card_path) == 0;
}

static bool has_same_monitor(const struct kms_route *route, const drmModeConnector *connector)
{
    return kms_monitor_model(route->card, connector) == route->monitor_model &&
           kms_property(route->card, route->connector, "link-status").value !=
               DRM_MODE_LINK_STATUS_BAD;
}

bool kms_route_find_further(struct kms_route *route, const struct kms_route *first,
                            const char *connector)
{
    struct kms_survey survey;
    struct kms_request request = {.device = "auto", .connector = connector, .board = ""};
    kms_survey_take(&survey, request.device, KMS_TAKE, first->card_path, first->card);
    for (struct kms_monitor *each = survey.monitors; each < survey.monitors + survey.monitor_count;
         each++) {
        /* A probe may make a monitor flicker, so the first is spared. */
        drmModeConnector *probed =
            each->usable && !is_on_route(each, first)
                ? drmModeGetConnector(kms_survey_card_of(&survey, each)->descriptor,
                                      each->connector->connector_id)
                : NULL;
        if (probed) {
            drmModeFreeConnector(each->connector);
            each->connector = probed;
        }
        each->usable = probed && (probed->connection == DRM_MODE_CONNECTED ||
                                  !ascii_same_word(connector, "auto"));
    }
    struct kms_choice choice = kms_choose(survey.monitors, survey.monitor_count, &request);
    struct card_survey *card = choice.monitor ? kms_survey_card_of(&survey, choice.monitor) : NULL;
    bool found =
        card && lay_route(route, card->descriptor, choice, request, card->borrowed ? first : NULL);
    if (found)
        route->card = fcntl(route->card, F_DUPFD_CLOEXEC, 0);
    kms_survey_finish(&survey);
    return found && route->card >= 0;
}

bool kms_route_is_plugged(const struct kms_route *route)
{
    drmModeConnector *connector = drmModeGetConnector(route->card, route->connector);
    bool plugged = connector && connector->connection != DRM_MODE_DISCONNECTED &&
                   has_same_monitor(route, connector);
    drmModeFreeConnector(connector);
    return plugged;
}

bool kms_route_holds(const struct kms_route *route, struct kms_request request)
{
    struct kms_survey survey;
    drmModeFreeConnector(drmModeGetConnector(route->card, route->connector)); /* probes only ours */
    kms_survey_take(&survey, request.device, KMS_TAKE, route->card_path, route->card);
    for (struct kms_monitor *each = survey.monitors; each < survey.monitors + survey.monitor_count;
         each++)
        each->in_use = is_on_route(each, route);
    request.pixel_limit = 0;
    struct kms_choice choice = kms_choose(survey.monitors, survey.monitor_count, &request);
    bool holds = choice.monitor && choice.monitor->in_use &&
                 memcmp(choice.mode, &route->first_choice, offsetof(drmModeModeInfo, type)) == 0 &&
                 has_same_monitor(route, choice.monitor->connector);
    kms_survey_finish(&survey);
    return holds;
}
