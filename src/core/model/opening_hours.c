#include <catchcourt/model/opening_hours.h>

#include <catchcourt/util/numbers.h>

enum { WEEK_MINUTES = WEEK_DAYS * DAY_MINUTES };

static int minutes_since(struct opening opening, int weekday, struct wall_clock clock)
{
    int apart = (wall_clock_weekday(clock) - weekday) * DAY_MINUTES + clock.minute - opening.opens;
    return (apart + WEEK_MINUTES) % WEEK_MINUTES;
}

bool opening_hours_include(const struct opening_hours *hours, struct wall_clock clock)
{
    bool open = hours->count == 0;
    for (const struct opening *each = hours->all; each < hours->all + hours->count; each++) {
        for (int day = 0; day < WEEK_DAYS; day++)
            open |=
                each->days >> day & 1 && minutes_since(*each, day, clock) < opening_minutes(*each);
    }
    return open;
}

int opening_hours_minutes_to_go(const struct opening_hours *hours, struct wall_clock clock)
{
    int least = WEEK_MINUTES + 1;
    for (const struct opening *each = hours->all; each < hours->all + hours->count; each++) {
        for (int day = 0; day < WEEK_DAYS; day++) {
            if (each->days >> day & 1)
                least = MIN(least, WEEK_MINUTES - minutes_since(*each, day, clock));
        }
    }
    return least;
}
