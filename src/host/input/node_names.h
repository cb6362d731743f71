/* How an operator names a device, in [input] ignore. */
#pragma once

#include "nodes.h"

struct node_name {
    char text[144];
};

/* Tells it from another of its model: its name, and its port. */
struct node_name node_full_name(const struct node *node);

/* Such as "touch" or "remote". */
const char *node_kind_name(const struct node *node);

/*
 * Does the list, which has commas between, hold its name, its full name, its path, or its whole
 * line from doctor? Case, spaces and quotes make no difference, and a name may have commas.
 */
bool node_is_listed(const struct node *node, const char *list);
