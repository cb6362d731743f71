/* What each key of a keyboard types. */
#pragma once

#include <catchcourt/model/device_event.h>

/*
 * For "auto", which is the system's, or such as "fr" or "de(neo)". False if XKB lacks it. One that
 * cannot type the first of `letters` is taken as the US layout.
 */
bool keyboard_layout_read(const char *name, const char *letters, int32_t characters[TYPING_KEYS]);
