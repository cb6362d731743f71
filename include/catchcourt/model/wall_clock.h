#pragma once

#include <stdint.h>

enum { DAY_MINUTES = 24 * 60 };

/* The date and time, for opening hours and contests. It may jump, so nothing is timed by it. */
struct wall_clock {
    int64_t seconds;      /* since 1970 */
    int year, month, day; /* local; months and days count from 1 */
    int minute;           /* of the local day */
};
