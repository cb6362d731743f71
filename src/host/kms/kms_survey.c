#include <catchcourt/kms/kms_survey.h>

#include <catchcourt/kms/kms_route.h>
#include <catchcourt/util/numbers.h>

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static void survey_connector(const drmModeConnector *connector, struct connector_survey *survey)
{
    kms_connector_name(connector, survey->name);
    survey->connected =
        connector->connection == DRM_MODE_CONNECTED ||
        (connector->connection != DRM_MODE_DISCONNECTED && connector->count_modes > 0);
    for (int i = 0; i < connector->count_modes; i++) {
        char size[24];
        size_t used = strlen(survey->modes);
        snprintf(size, sizeof size, " %dx%d ", connector->modes[i].hdisplay,
                 connector->modes[i].vdisplay);
        if (!strstr(survey->modes, size) && used + sizeof size < sizeof survey->modes)
            snprintf(survey->modes + used, sizeof size, "%s", size + (used > 0));
    }
}

bool survey_card(const char *path, struct card_survey *survey)
{
    int card = open(path, O_RDWR | O_CLOEXEC);
    if (card < 0)
        return false;
    /* Opening a free card has made us its master. */
    *survey = (struct card_survey){.held = !drmIsMaster(card)};
    if (!survey->held)
        drmDropMaster(card);

    uint64_t dumb = 0;
    drmVersion *version = drmGetVersion(card);
    drmModeRes *resources = drmModeGetResources(card);
    snprintf(survey->driver, sizeof survey->driver, "%s", version ? version->name : "unknown");
    survey->drives_screens = resources && drmGetCap(card, DRM_CAP_DUMB_BUFFER, &dumb) == 0 && dumb;
    for (int i = 0; resources && i < MIN(resources->count_connectors, SURVEY_CONNECTORS); i++) {
        /* The kernel's last word, because a probe can make the screen flicker. */
        drmModeConnector *connector = drmModeGetConnectorCurrent(card, resources->connectors[i]);
        if (connector)
            survey_connector(connector, &survey->connectors[survey->connector_count++]);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    drmFreeVersion(version);
    close(card);
    return true;
}
