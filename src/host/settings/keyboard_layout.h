/* What each key of a keyboard types. */
#pragma once

#include <catchcourt/model/device_event.h>

/* For "auto", which is the system's, or such as "fr" or "de(neo)". False if XKB lacks it. */
bool keyboard_layout_read(const char *name, char characters[TYPING_KEYS]);
