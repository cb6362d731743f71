#include <catchcourt/os/parse.h>

#include <catchcourt/util/text.h>

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* glibc hands out one static object for this, so there is nothing to free. */
static locale_t plain_locale(void)
{
    return newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    char *end;
    errno = 0;
    long number = strtol(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

bool text_to_decimal(const char *text, double *value)
{
    char copy[32], *end;
    size_t length = strlen(text);
    if (length == 0 || length >= sizeof copy || strspn(text, "+-0123456789.,eE") != length)
        return false;
    memcpy(copy, text, length + 1);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    *value = strtod_l(copy, &end, plain_locale());
    return !*end && fabs(*value) < 1e15;
}

bool text_to_size(const char *text, int *width, int *height)
{
    char copy[32], *second = copy;
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return false;
    char *first = strsep(&second, "xX");
    return second && text_to_int(text_trim(first), 1, INT_MAX, width) &&
           text_to_int(text_trim(second), 1, INT_MAX, height);
}

const char *text_to_time(const char *text, const char *format, struct tm *parts)
{
    return strptime_l(text, format, parts, plain_locale());
}
