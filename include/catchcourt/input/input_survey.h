/* A look at the input devices that disturbs nobody who is using them. */
#pragma once

#include <catchcourt/model/device_event.h>

enum { SURVEY_INPUTS = 64 };

struct input_survey {
    char path[64], name[144]; /* with its port, if another has the same name */
    enum device_kind kind;
    bool remote; /* it works, but is not enough for a cabinet */
    bool built_in, ignored;
};

/* Those that one can play with. Returns how many. `ignore` is the setting. */
int survey_inputs(struct input_survey inputs[SURVEY_INPUTS], const char *ignore);

/* There is a touchscreen that is part of the machine, and none that is plugged in. */
bool survey_touch_is_built_in(void);
