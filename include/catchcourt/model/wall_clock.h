#pragma once

#include <stdint.h>

enum { DAY_MINUTES = 24 * 60, WEEK_DAYS = 7 };

/* The date and time, for opening hours and contests. It may jump, so nothing is timed by it. */
struct wall_clock {
    int64_t seconds;      /* since 1970 */
    int year, month, day; /* local; months and days count from 1 */
    int minute;           /* of the local day */
};

/* Monday is 0. */
int wall_clock_weekday(struct wall_clock clock);
int wall_clock_days_in_month(struct wall_clock clock);

/* As the calendar goes, so `seconds` is an hour out if the clocks change in between. */
struct wall_clock wall_clock_add(struct wall_clock clock, int minutes);

/* "2026-12-25 16:00" */
struct wall_clock_text {
    char text[64];
} wall_clock_format(struct wall_clock clock);
