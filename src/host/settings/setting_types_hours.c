/* Opening hours, as a sign on a door has them. */
#include "date_words.h"
#include "setting_types.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/util/ascii.h>

#define BETWEEN_ITEMS " \t,;&/.:"

/* Each reader returns the rest of the text, or NULL. It takes NULL too. */

/* 10:00, 10.00, 10, 24:00 or 6 pm. */
static const char *read_minute(const char *text, int *minute)
{
    static const char *const formats[] = {"%I:%M %p", "%I.%M %p", "%I %p", "%H:%M", "%H.%M",
                                          "24:00",    "24",       "%H",    NULL};
    for (const char *const *format = formats; text && *format; format++) {
        struct tm parts = {0};
        const char *rest = text_to_time(text, *format, &parts);
        if (rest && (!*rest || !strchr(DIGITS ":.", *rest))) {
            *minute = parts.tm_hour * 60 + parts.tm_min;
            return rest + strspn(rest, " ");
        }
    }
    return NULL;
}

static const char *read_dash(const char *text)
{
    static const char *const dashes[] = {"-", "–", "—", "to", NULL};
    for (const char *const *dash = dashes; text && *dash; dash++) {
        if (ascii_starts_with(text, *dash))
            return text + strlen(*dash) + strspn(text + strlen(*dash), " ");
    }
    return NULL;
}

struct word {
    char text[32];
};

static const char *read_word(const char *text, struct word *word)
{
    size_t length = 0;
    while (text[length] && !strchr(BETWEEN_ITEMS DIGITS "-", text[length]) &&
           !ascii_starts_with(text + length, "–") && !ascii_starts_with(text + length, "—"))
        length++;
    snprintf(word->text, sizeof word->text, "%.*s", (int)length, text);
    return text + length + strspn(text + length, ". ");
}

static const char *read_weekday(const char *text, int language, int *day)
{
    struct word word;
    text = read_word(text, &word);
    unsigned days = date_word_weekdays_in(word.text, language);
    *day = days ? __builtin_ctz(days) : 0;
    return __builtin_popcount(days) == 1 ? text : NULL;
}

/* Such as "Mon, Wed-Fri", or nothing. */
static const char *read_days(const char *text, int language, unsigned *days)
{
    *days = 0;
    for (int first, last; read_weekday(text, language, &first);) {
        text = read_weekday(text, language, &last);
        if (read_dash(text) && !(text = read_weekday(read_dash(text), language, &last)))
            return NULL;
        for (int day = first; day != last; day = (day + 1) % WEEK_DAYS)
            *days |= 1U << day;
        *days |= 1U << last;
        text += strspn(text, BETWEEN_ITEMS);
    }
    return text;
}

static bool overlap(struct opening a, struct opening b)
{
    return a.opens < b.opens + opening_minutes(b) && b.opens < a.opens + opening_minutes(a);
}

/* The first `unnamed` were given with no days, and stand only for those that are not named. */
static void give_way(struct opening_hours *hours, int unnamed, struct opening later)
{
    for (int i = 0; i < hours->count; i++) {
        if (i < unnamed || overlap(hours->all[i], later))
            hours->all[i].days &= ~later.days;
    }
}

static bool read_hours(const char *text, int language, struct opening_hours *hours)
{
    struct opening_hours read = {0};
    unsigned named = 0, days;
    for (int unnamed = 0; *text; text += strspn(text, BETWEEN_ITEMS)) {
        struct word word;
        if (!(text = read_days(text, language, &days)))
            return false;
        named = days ? days : named;
        struct opening opening = {.days = named ? named : EVERY_DAY};
        const char *rest = read_word(text, &word);
        bool closed = days && date_word_kind(word.text) == WORD_CLOSED;
        text = closed ? rest
                      : read_minute(read_dash(read_minute(text, &opening.opens)), &opening.closes);
        if (!text || read.count == OPENING_LIMIT)
            return false;
        give_way(&read, named ? unnamed : 0, opening);
        if (!closed)
            read.all[read.count++] = opening;
        unnamed += !named;
    }
    *hours = (struct opening_hours){0};
    for (int i = 0; i < read.count; i++) {
        if (read.all[i].days)
            hours->all[hours->count++] = read.all[i];
    }
    return hours->count > 0;
}

/* "Di" is Tuesday beside "Fr" and Sunday beside "Ve", so the days are read in one language. */
static bool parse_hours(const struct setting *setting, const char *text, void *field,
                        struct error *allowed)
{
    struct opening_hours hours = {0}, reading;
    bool agreed = true;
    for (int language = 0; language < WEEKDAY_LANGUAGES; language++) {
        if (!read_hours(text, language, &reading))
            continue;
        agreed &= hours.count == 0 || memcmp(&hours, &reading, sizeof hours) == 0;
        hours = reading;
    }
    if (*text && (!agreed || hours.count == 0))
        return error_set(allowed, "times such as 18:00-02:00, days and times such as Tue-Fri "
                                  "10:00-17:00, Sat-Sun 10:00-18:00, or nothing");
    memcpy(field, &hours, setting->size);
    return true;
}

static void format_days(FILE *out, unsigned days)
{
    static const char *const names[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    for (int day = 0; day < WEEK_DAYS; day++) {
        bool follows = days << 1 >> day & 1, goes_on = days >> (day + 1) & 1;
        if (days >> day & 1 && !(follows && goes_on))
            fprintf(out, "%s%s", names[day], goes_on ? "-" : days >> (day + 1) ? ", " : " ");
    }
}

static void format_hours(const struct setting *setting, const void *field, char text[SETTING_BYTES])
{
    const struct opening_hours *hours = field;
    bool by_weekday = false;
    (void)setting;
    text[0] = '\0';
    FILE *out = must_have(fmemopen(text, SETTING_BYTES, "w"));
    for (int i = 0; i < hours->count; i++)
        by_weekday |= hours->all[i].days != EVERY_DAY;
    for (const struct opening *each = hours->all; each < hours->all + hours->count; each++) {
        fputs(each > hours->all ? ", " : "", out);
        if (by_weekday)
            format_days(out, each->days);
        fprintf(out, "%02d:%02d-%02d:%02d", each->opens / 60, each->opens % 60, each->closes / 60,
                each->closes % 60);
    }
    fclose(out);
}

const struct setting_type type_hours = {
    .parse = parse_hours, .format = format_hours, .is_list = true};
