/* Dates as people and spreadsheets write them, and the periods of the current table. */
#pragma once

#include <catchcourt/model/options.h>

#include <time.h>

struct date {
    enum { DATE_NONE, DATE_DAY, DATE_MOMENT } precision;
    time_t when; /* a bare day counts as its noon */
    int utc_offset;
};

enum { DATE_BYTES = 40 };

struct date date_at(time_t when);

/* Returns NULL, or why the text is not one certain date. With no zone it is local time. */
const char *date_parse(const char *text, struct date *date);

/* ISO 8601; empty for DATE_NONE. */
void date_format(struct date date, char text[DATE_BYTES]);

struct period_rule {
    enum period_length length; /* a week starts on Monday */
    int starts;                /* minutes after local midnight */
};

/* A number that moments in the same period share. It follows the wall clock through summer time. */
long period_of(struct period_rule rule, time_t when);
