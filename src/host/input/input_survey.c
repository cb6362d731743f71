#include <catchcourt/input/input_survey.h>

#include "nodes.h"

#include <catchcourt/os/memory.h>

#include <stdio.h>

struct input_list {
    struct input_survey *inputs;
    int count;
};

static void survey_input(void *context, struct node node)
{
    struct input_list *list = context;
    if (node.role == ROLE_NONE || list->count == SURVEY_INPUTS)
        return;
    struct input_survey *input = &list->inputs[list->count++];
    *input = (struct input_survey){.kind = role_kind(node.role),
                                   .remote = !role_is_playable(node.role),
                                   .built_in = node.built_in};
    snprintf(input->path, sizeof input->path, "%s", node_path(node.number).text);
    snprintf(input->name, sizeof input->name, "%s", node.name);
}

int survey_inputs(struct input_survey inputs[SURVEY_INPUTS])
{
    struct input_list list = {.inputs = inputs};
    struct udev *udev = must_have(udev_new());
    nodes_each(udev, survey_input, &list);
    udev_unref(udev);
    return list.count;
}

bool survey_touch_is_built_in(void)
{
    struct input_survey inputs[SURVEY_INPUTS];
    int touchscreens = 0, built_in = 0;
    for (int i = survey_inputs(inputs) - 1; i >= 0; i--) {
        touchscreens += inputs[i].kind == DEVICE_TOUCH;
        built_in += inputs[i].kind == DEVICE_TOUCH && inputs[i].built_in;
    }
    return built_in > 0 && built_in == touchscreens;
}
