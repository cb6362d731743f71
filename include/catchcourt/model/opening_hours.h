#pragma once

#include <catchcourt/model/wall_clock.h>

#include <stdbool.h>

enum { OPENING_LIMIT = 2 * WEEK_DAYS, EVERY_DAY = (1 << WEEK_DAYS) - 1 };

struct opening {
    unsigned days;     /* a bit for each weekday on which it begins */
    int opens, closes; /* minutes after local midnight; if not later, it closes on the next day */
};

/* With no openings, it is always open. */
struct opening_hours {
    int count;
    struct opening all[OPENING_LIMIT];
};

static inline int opening_minutes(struct opening opening)
{
    return (opening.closes - opening.opens + DAY_MINUTES - 1) % DAY_MINUTES + 1;
}

bool opening_hours_include(const struct opening_hours *hours, struct wall_clock clock);

/* Until it next opens. It is over a week if there are no openings. */
int opening_hours_minutes_to_go(const struct opening_hours *hours, struct wall_clock clock);
