/* What the image's helper has said. Any other installation has no helper. */
#pragma once

#include <stdbool.h>

enum { MACHINE_TEXT_BYTES = 2048 };

/* Each text is lines for the operator. */
struct machine {
    bool has_helper;
    char notice[MACHINE_TEXT_BYTES]; /* of this boot: mistakes in the stick's files */
    char status[MACHINE_TEXT_BYTES]; /* its name, addresses and venue */
};
