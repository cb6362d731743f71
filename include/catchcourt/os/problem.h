/* Why something failed: one line for a person, with the cause and the remedy. */
#pragma once

#include <stdbool.h>

struct problem {
    char text[512];
};

/* Always returns false, so that a function can end with `return problem_set(...)`. */
__attribute__((format(printf, 2, 3))) bool problem_set(struct problem *problem, const char *format,
                                                       ...);

void problem_add(struct problem *problem, const char *more);
