/* Numbers and times from text, read the same way whatever the process's locale is. */
#pragma once

#include <stdbool.h>
#include <time.h>

/* A whole decimal number within low..high, and nothing else. */
bool text_to_int(const char *text, int low, int high, int *value);

/* A decimal number of up to 15 digits, with a point or a comma, and nothing else. */
bool text_to_decimal(const char *text, double *value);

/* Two positive numbers, as in "1280x720". */
bool text_to_size(const char *text, int *width, int *height);

/* strptime(3), with English names. */
const char *text_to_time(const char *text, const char *format, struct tm *parts);
