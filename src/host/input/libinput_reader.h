/* Touchscreens, touchpads, absolute pointers and keyboards. */
#pragma once

#include <catchcourt/input/devices.h>

bool libinput_reader_start(struct devices *devices);
void libinput_reader_finish(struct devices *devices);

/* Delivers every event that is waiting. */
void libinput_reader_drain(struct devices *devices);
