/* A way to the screen: a card that we are master of, a connector, a mode, a CRTC and a plane. */
#pragma once

#include <catchcourt/kms/kms_choice.h>
#include <catchcourt/os/error.h>
#include <catchcourt/render/surface.h>

struct kms_route {
    int card; /* descriptor */
    char card_path[256], connector_name[32];
    uint32_t connector, crtc, plane;
    drmModeModeInfo mode;
    drmModeModeInfo first_choice; /* had there been no pixel limit */
    bool mode_is_requested;
    enum pixel_format format;
    int rotation; /* that makes up for how the panel is mounted */
    float glass_shape;
    uint32_t monitor_model;
    int port; /* among the card's connectors of its type, from 0 */
};

/* From the least informative to the most, so that of several cards the best reason is told. */
enum kms_outcome {
    KMS_NO_CARD,
    KMS_NO_MONITOR,
    KMS_UNUSABLE,
    KMS_DENIED,
    KMS_HELD,
    KMS_FOUND,
};

/* With `probe`, as KMS_PROBE. If found, the caller closes route->card. */
enum kms_outcome kms_route_find(struct kms_route *route, const struct kms_request *request,
                                bool probe, struct error *error);

/* After a hotplug event: are the same monitor and mode still the best, over a good link? */
bool kms_route_holds(const struct kms_route *route, struct kms_request request);

/* To another monitor than the first's, on any card: the one named, or with "auto" any. The caller
 * closes route->card. */
bool kms_route_find_further(struct kms_route *route, const struct kms_route *first,
                            const char *connector);

/* As kms_command_line_rotation, for this boot. */
int kms_boot_rotation(const char *connector_name);

/* Asks the hardware whether its monitor is still there, over a good link. */
bool kms_route_is_plugged(const struct kms_route *route);
