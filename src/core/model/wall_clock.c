#include <catchcourt/model/wall_clock.h>

#include <catchcourt/util/numbers.h>

#include <stdbool.h>
#include <stdio.h>

/* Zeller's congruence. */
int wall_clock_weekday(struct wall_clock clock)
{
    int year = clock.year - (clock.month < 3), month = clock.month + 12 * (clock.month < 3);
    return (clock.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) %
           WEEK_DAYS;
}

int wall_clock_days_in_month(struct wall_clock clock)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = clock.year % 4 == 0 && (clock.year % 100 != 0 || clock.year % 400 == 0);
    return days[CLAMP(clock.month, 1, 12) - 1] + (clock.month == 2 && leap);
}

struct wall_clock wall_clock_add(struct wall_clock clock, int minutes)
{
    clock.seconds += (int64_t)minutes * 60;
    for (clock.minute += minutes; clock.minute < 0; clock.minute += DAY_MINUTES) {
        if (--clock.day > 0)
            continue;
        clock.year -= clock.month == 1;
        clock.month = (clock.month + 10) % 12 + 1;
        clock.day = wall_clock_days_in_month(clock);
    }
    for (; clock.minute >= DAY_MINUTES; clock.minute -= DAY_MINUTES) {
        if (++clock.day <= wall_clock_days_in_month(clock))
            continue;
        clock.year += clock.month == 12;
        clock.month = clock.month % 12 + 1;
        clock.day = 1;
    }
    return clock;
}

struct wall_clock_text wall_clock_format(struct wall_clock clock)
{
    struct wall_clock_text shown;
    snprintf(shown.text, sizeof shown.text, "%04d-%02d-%02d %02d:%02d", clock.year, clock.month,
             clock.day, clock.minute / 60, clock.minute % 60);
    return shown;
}
