/* Touchscreens, and absolute pointers, which are either a hovering tablet or a one-finger panel. */
#pragma once

#include "controls_state.h"

struct gesture controls_touch(struct controls *controls, struct device_event event, micros now);
struct gesture controls_absolute(struct controls *controls, struct device_event event, micros now);

/* A doubted finger may come to be believed with no event of its own. */
struct gesture controls_poll_touch(struct controls *controls, micros now);
