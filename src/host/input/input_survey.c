#include <catchcourt/input/input_survey.h>

#include "nodes.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>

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
    nodes_each(udev, survey_input, &list);
    udev_unref(udev);
    return list.count;
}
