#pragma once

#include <catchcourt/tables/dates.h>

#include <string.h>

struct date_text {
    char text[DATE_BYTES];
};

/* For a message, such as "2026-12-25 16:00". */
static inline struct date_text date_to_minute(struct date date)
{
    struct date_text shown;
    date_format(date, shown.text);
    if (strlen(shown.text) > strlen("2026-12-25T16:00")) {
        shown.text[strlen("2026-12-25")] = ' ';
        shown.text[strlen("2026-12-25T16:00")] = '\0';
    }
    return shown;
}
