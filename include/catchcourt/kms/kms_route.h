/* Finding a way to the screen: a card that we are master of, a connector, a mode, a CRTC, a plane.
 */
#pragma once

#include <catchcourt/os/problem.h>
#include <catchcourt/render/surface.h>

#include <xf86drmMode.h>

struct kms_wish {
    const char *device, *connector; /* "auto", or a name */
    int width, height, hertz;       /* each 0 for the monitor's own choice */
};

struct kms_route {
    int card; /* descriptor */
    char card_path[256], connector_name[32];
    uint32_t connector, crtc, plane;
    drmModeModeInfo mode;
    bool mode_is_wished; /* false if the monitor lacks the mode asked for */
    enum pixel_format format;
    int rotation; /* that makes up for how the panel is mounted */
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

/*
 * With `probe` it asks the hardware what is connected, which can block and flicker; without, it
 * takes the kernel's word. If found, the caller closes route->card.
 */
enum kms_outcome kms_route_find(struct kms_route *route, const struct kms_wish *wish, bool probe,
                                struct problem *problem);

/* After a hotplug event: is the same monitor mode still right, over a good link? */
bool kms_route_holds(const struct kms_route *route, const struct kms_wish *wish);

void kms_connector_name(const drmModeConnector *connector, char name[32]);
