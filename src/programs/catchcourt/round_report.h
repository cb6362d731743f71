/* What `demo` and `replay` both say and show of a round. */
#pragma once

#include "command.h"

struct round_picture {
    const char *path; /* NULL for none */
    int width, height;
};

/* From --png and --size. Logs why if it returns false. */
bool round_picture_from_flags(struct round_picture *picture, const struct invocation *invocation);

/* Prints the result, and saves the last moment of play. Returns the exit status. */
int round_report(const struct game *game, struct round_picture picture);
