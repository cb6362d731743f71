#include "kms_property.h"

#include <catchcourt/util/numbers.h>

#include <string.h>

void kms_properties_read(struct kms_properties *properties, int card, uint32_t object)
{
    drmModeObjectProperties *ids = drmModeObjectGetProperties(card, object, DRM_MODE_OBJECT_ANY);
    properties->count = 0;
    for (int i = 0; ids && i < MIN((int)ids->count_props, COUNT(properties->all)); i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, ids->props[i]);
        if (!property)
            continue;
        memcpy(properties->all[properties->count].name, property->name, DRM_PROP_NAME_LEN);
        properties->all[properties->count++].property =
            (struct kms_property){.id = ids->props[i], .value = ids->prop_values[i]};
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(ids);
}

struct kms_property kms_properties_find(const struct kms_properties *properties, const char *name)
{
    for (int i = 0; i < properties->count; i++) {
        if (strcmp(properties->all[i].name, name) == 0)
            return properties->all[i].property;
    }
    return (struct kms_property){0};
}

struct kms_property kms_property(int card, uint32_t object, const char *name)
{
    struct kms_properties properties;
    kms_properties_read(&properties, card, object);
    return kms_properties_find(&properties, name);
}
