/* What both readers do with a device: open it, announce it, and pass on its keys. */
#pragma once

#include <catchcourt/input/devices.h>

/* Returns a descriptor, or -errno. */
int intake_open(struct devices *devices, const char *path, int flags);

void intake_announce(struct devices *devices, int number, enum device_kind kind, bool present);
void intake_key(struct devices *devices, int number, enum device_kind kind, unsigned code,
                bool down);
