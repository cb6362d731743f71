/* One way to put a framebuffer on the screen, over atomic or legacy calls. Errors are errno values.
 */
#pragma once

#include <catchcourt/kms/kms_route.h>
#include <catchcourt/render/area.h>

struct kms_committer {
    const struct kms_route *route;
    const struct kms_calls *calls;
    drmModeAtomicReq *request;
    uint32_t framebuffer_property, damage_property;
};

struct kms_calls {
    const char *name;
    /* Blocks until it shows. Every other screen of the card goes dark. */
    int (*modeset)(struct kms_committer *committer, uint32_t framebuffer);
    /* Returns at once; the card's descriptor becomes readable when the flip is done. */
    int (*flip)(struct kms_committer *committer, uint32_t framebuffer, const struct area *damage,
                int damage_count, void *event_data);
    /* Until the next modeset. */
    int (*power_off)(struct kms_committer *committer);
};

extern const struct kms_calls kms_atomic, kms_legacy;
