/* Which monitor a touchscreen is on, as far as that can be known. */
#pragma once

#include "nodes.h"

#include <catchcourt/input/devices.h>

/* False where it cannot be known. */
bool panel_is_on_another_monitor(const struct devices *devices, const struct node *panel);
