#include <catchcourt/input/input_survey.h>

#include "node_names.h"
#include "nodes.h"

#include <catchcourt/os/memory.h>

#include <stdio.h>
#include <string.h>

struct node_list {
    struct node nodes[SURVEY_INPUTS];
    int count;
};

static void add_node(void *context, struct node node)
{
    struct node_list *list = context;
    if (node.role != ROLE_NONE && list->count < SURVEY_INPUTS)
        list->nodes[list->count++] = node;
}

static bool has_twin(const struct node_list *list, const struct node *node)
{
    for (const struct node *each = list->nodes; each < list->nodes + list->count; each++) {
        if (each->identity.port != node->identity.port && strcmp(each->name, node->name) == 0)
            return true;
    }
    return false;
}

int survey_inputs(struct input_survey inputs[SURVEY_INPUTS], const char *ignore)
{
    struct node_list list = {0};
    struct udev *udev = must_have(udev_new());
    nodes_each(udev, add_node, &list);
    udev_unref(udev);
    for (int i = 0; i < list.count; i++) {
        const struct node *node = &list.nodes[i];
        inputs[i] = (struct input_survey){.kind = role_kind(node->role),
                                          .remote = !role_is_playable(node->role),
                                          .built_in = node->built_in,
                                          .ignored = node_is_listed(node, ignore)};
        snprintf(inputs[i].path, sizeof inputs[i].path, "%s", node_path(node->number).text);
        snprintf(inputs[i].name, sizeof inputs[i].name, "%s",
                 has_twin(&list, node) ? node_full_name(node).text : node->name);
    }
    return list.count;
}

bool survey_touch_is_built_in(void)
{
    struct input_survey inputs[SURVEY_INPUTS] = {0};
    int touchscreens = 0, built_in = 0;
    for (int i = survey_inputs(inputs, "") - 1; i >= 0; i--) {
        touchscreens += inputs[i].kind == DEVICE_TOUCH;
        built_in += inputs[i].kind == DEVICE_TOUCH && inputs[i].built_in;
    }
    return built_in > 0 && built_in == touchscreens;
}
