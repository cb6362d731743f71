#include <catchcourt/kms/kms_survey.h>

#include "kms_property.h"

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static void add_monitor(struct kms_survey *survey, const struct card_survey *card, uint32_t id,
                        enum kms_manner manner)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(card->descriptor, id);
    if (connector && manner != KMS_LOOK_ON &&
        (manner == KMS_PROBE ||
         (connector->connection == DRM_MODE_CONNECTED && !connector->count_modes))) {
        drmModeFreeConnector(connector);
        connector = drmModeGetConnector(card->descriptor, id);
    }
    if (!connector)
        return;
    struct kms_monitor *monitor = &survey->monitors[survey->monitor_count++];
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    *monitor =
        (struct kms_monitor){.card_path = card->path,
                             .driver = card->driver,
                             .usable = card->requested && (!card->held || manner == KMS_LOOK_ON),
                             .connector = connector};
    snprintf(monitor->name, sizeof monitor->name, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
}

static void look_into(struct kms_survey *survey, struct card_survey *card, enum kms_manner manner)
{
    /* Only the first to open a free card becomes its master; asking later needs privilege. */
    card->held = !drmIsMaster(card->descriptor);
    if (!card->held && manner == KMS_LOOK_ON)
        drmDropMaster(card->descriptor);

    uint64_t dumb = 0;
    drmVersion *version = drmGetVersion(card->descriptor);
    drmModeRes *resources = drmModeGetResources(card->descriptor);
    snprintf(card->driver, sizeof card->driver, "%s", version ? version->name : "unknown");
    card->drives_screens = resources && resources->count_connectors > 0 &&
                           drmGetCap(card->descriptor, DRM_CAP_DUMB_BUFFER, &dumb) == 0 && dumb;
    for (int i = 0; card->drives_screens && i < resources->count_connectors &&
                    survey->monitor_count < SURVEY_MONITORS;
         i++)
        add_monitor(survey, card, resources->connectors[i], manner);
    drmModeFreeResources(resources);
    drmFreeVersion(version);
}

void kms_survey_take(struct kms_survey *survey, const char *requested_device,
                     enum kms_manner manner, const char *own_path, int own_card)
{
    char real[PATH_MAX];
    glob_t paths = {0};
    bool any = ascii_same_word(requested_device, "auto");
    const char *requested = realpath(requested_device, real) ? real : requested_device;
    if (any || manner == KMS_LOOK_ON)
        glob("/dev/dri/card*", 0, NULL, &paths);
    else
        glob(requested, GLOB_NOCHECK, NULL, &paths);

    survey->monitor_count = 0;
    survey->card_count = MIN((int)paths.gl_pathc, SURVEY_CARDS);
    for (int i = 0; i < survey->card_count; i++) {
        struct card_survey *card = &survey->cards[i];
        const char *path = paths.gl_pathv[i];
        *card = (struct card_survey){.requested = any || strcmp(path, requested) == 0,
                                     .borrowed = own_path && strcmp(path, own_path) == 0};
        snprintf(card->path, sizeof card->path, "%s", path);
        card->descriptor = card->borrowed ? own_card : open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
        if (card->descriptor < 0)
            card->errnum = errno;
        else
            look_into(survey, card, manner);
    }
    globfree(&paths);
}

void kms_survey_finish(struct kms_survey *survey)
{
    for (int i = 0; i < survey->monitor_count; i++)
        drmModeFreeConnector(survey->monitors[i].connector);
    for (int i = 0; i < survey->card_count; i++) {
        if (survey->cards[i].descriptor >= 0 && !survey->cards[i].borrowed)
            close(survey->cards[i].descriptor);
    }
    survey->card_count = survey->monitor_count = 0;
}

struct card_survey *kms_survey_card_of(struct kms_survey *survey, const struct kms_monitor *monitor)
{
    struct card_survey *card = survey->cards;
    while (card->path != monitor->card_path)
        card++;
    return card;
}

uint32_t kms_monitor_model(int card, const drmModeConnector *connector)
{
    enum { MODEL_AT = 8, MODEL_BYTES = 4 };
    uint32_t model = 0, blob = kms_property(card, connector->connector_id, "EDID").value;
    drmModePropertyBlobRes *edid = blob ? drmModeGetPropertyBlob(card, blob) : NULL;
    for (int i = 0; edid && edid->length >= MODEL_AT + MODEL_BYTES && i < MODEL_BYTES; i++)
        model |= (uint32_t)((const uint8_t *)edid->data)[MODEL_AT + i] << 8 * i;
    drmModeFreePropertyBlob(edid);
    return model;
}
