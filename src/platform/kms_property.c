#include <catchcourt/platform/kms_property.h>

#include <string.h>
#include <xf86drmMode.h>

struct kms_property kms_property(int card, uint32_t object, const char *name)
{
    struct kms_property found = {0};
    drmModeObjectProperties *all = drmModeObjectGetProperties(card, object, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, all->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (struct kms_property){all->props[i], all->prop_values[i]};
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return found;
}
