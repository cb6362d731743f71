/* cmocka, with the headers that it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <catchcourt/util/numbers.h>

/* A sanitizer looks for faults that need fewer random cases, and takes far longer over each. */
#ifdef __SANITIZE_ADDRESS__
#define MANY(cases) ((cases) / 10)
#else
#define MANY(cases) (cases)
#endif

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* cmocka's assert_in_range is unsigned. */
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double actual = (value);                                                                   \
        if (actual < (low) || actual > (high))                                                     \
            fail_msg("%s is %g, outside %g..%g", #value, actual, (double)(low), (double)(high));   \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
    } while (0)
