#include <catchcourt/platform/survey.h>

#include <catchcourt/base/memory.h>
#include <catchcourt/base/numbers.h>
#include <catchcourt/platform/devices.h>
#include <catchcourt/platform/kms_route.h>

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

struct input_list {
    struct input_survey *inputs;
    int count;
};

static void survey_input(void *context, struct udev_device *device)
{
    static const struct {
        const char *property;
        enum device_kind kind;
    } kinds[] = {
        {"ID_INPUT_TOUCHSCREEN", DEVICE_TOUCH}, {"ID_INPUT_MOUSE", DEVICE_MOUSE},
        {"ID_INPUT_TOUCHPAD", DEVICE_MOUSE},    {"ID_INPUT_JOYSTICK", DEVICE_STICK},
        {"ID_INPUT_KEYBOARD", DEVICE_KEYS},
    };
    struct input_list *list = context;
    const char *path = udev_device_get_devnode(device);
    const char *name = udev_device_get_sysattr_value(udev_device_get_parent(device), "name");
    for (int i = 0; i < COUNT(kinds) && path && list->count < SURVEY_INPUTS; i++) {
        if (udev_device_get_property_value(device, kinds[i].property)) {
            struct input_survey *input = &list->inputs[list->count++];
            snprintf(input->path, sizeof input->path, "%s", path);
            snprintf(input->name, sizeof input->name, "%s", name ? name : "");
            input->kind = kinds[i].kind;
            return;
        }
    }
}

int survey_inputs(struct input_survey inputs[SURVEY_INPUTS])
{
    struct input_list list = {.inputs = inputs};
    struct udev *udev = must_have(udev_new());
    devices_each_node(udev, survey_input, &list);
    udev_unref(udev);
    return list.count;
}
