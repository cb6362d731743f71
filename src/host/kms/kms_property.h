/* The properties of a connector, CRTC or plane, by name. */
#pragma once

#include <stdint.h>
#include <xf86drmMode.h>

/* All zero if the object has none of that name. */
struct kms_property {
    uint32_t id;
    uint64_t value;
};

/* Each name costs system calls, so whoever wants several reads them all once. */
struct kms_properties {
    int count;
    struct {
        char name[DRM_PROP_NAME_LEN];
        struct kms_property property;
    } all[64];
};

void kms_properties_read(struct kms_properties *properties, int card, uint32_t object);
struct kms_property kms_properties_find(const struct kms_properties *properties, const char *name);

/* Both steps, for one name. */
struct kms_property kms_property(int card, uint32_t object, const char *name);
