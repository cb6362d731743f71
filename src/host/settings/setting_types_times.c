/* The kinds of value that tell a time. */
#include "setting_types.h"
#include "typed_date.h"

#include <catchcourt/os/parse.h>

static bool parse_time_of_day(const struct setting *setting, const char *text, void *field,
                              struct error *allowed)
{
    (void)setting;
    struct tm parts = {0};
    const char *rest = text_to_time(text, "%H:%M", &parts);
    if (!rest || *rest)
        return error_set(allowed, "a time from 00:00 to 23:59");
    *(int *)field = parts.tm_hour * 60 + parts.tm_min;
    return true;
}

static void format_time_of_day(const struct setting *setting, const void *field,
                               char text[SETTING_BYTES])
{
    (void)setting;
    snprintf(text, SETTING_BYTES, "%02d:%02d", *(const int *)field / 60, *(const int *)field % 60);
}

const struct setting_type type_time_of_day = {.parse = parse_time_of_day,
                                              .format = format_time_of_day};

static bool parse_moment(const struct setting *setting, const char *text, void *field,
                         struct error *allowed)
{
    struct date date = {0};
    if (*text && !typed_date_parse(text, setting->high, &date))
        return error_set(allowed, "a local date and time such as 2026-12-25 16:00, or nothing");
    *(struct date *)field = date;
    return true;
}

static void format_moment(const struct setting *setting, const void *field,
                          char text[SETTING_BYTES])
{
    (void)setting;
    const struct date *date = field;
    struct tm parts;
    text[0] = '\0';
    if (date->precision != DATE_NONE && localtime_r(&date->when, &parts))
        strftime(text, SETTING_BYTES, parts.tm_sec ? "%F %T" : "%F %R", &parts);
}

const struct setting_type type_moment = {.parse = parse_moment, .format = format_moment};
