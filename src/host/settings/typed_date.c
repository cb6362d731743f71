/* The text is cut into numbers and words. Three of them are the day, and the rest are the time. */
#include "typed_date.h"

#include "date_words.h"

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <stdlib.h>

#define MARKS " \t.,:/-@"
#define EN_DASH "–"

enum { TOKEN_LIMIT = 12, WORD_BYTES = 40, DAY_TOKENS = 3, EVERY_WEEKDAY = 0x7f };
enum { FIRST_YEAR = 2000, LAST_YEAR = 2199, HOUR_SECONDS = 60 * 60 };

struct token {
    int number, digits; /* a word has no digits */
    int month;
    unsigned weekdays;
    enum date_word word;
    char mark;   /* the punctuation before it, or 0 */
    bool spaced; /* from the one before */
};

struct tokens {
    const struct token *at, *end;
};

/* Returns the text after the word. */
static const char *read_word(const char *text, struct token *token)
{
    static const char *const dotted[] = {"a.m", "p.m", "a. m", "p. m"};
    for (size_t i = 0; i < sizeof dotted / sizeof *dotted; i++) {
        if (ascii_starts_with(text, dotted[i])) {
            token->word = i % 2 ? WORD_PM : WORD_AM;
            return text + strlen(dotted[i]);
        }
    }
    char word[WORD_BYTES];
    size_t length = strcspn(text, MARKS DIGITS);
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    token->word = strcmp(word, EN_DASH) == 0 ? WORD_FILLER : date_word_kind(word);
    if (token->word == WORD_UNKNOWN) {
        token->month = date_word_month(word);
        token->weekdays = date_word_weekdays(word);
    }
    return text + length;
}

/* Returns how many there are, or 0 if there are too many. */
static int cut_up(const char *text, struct token tokens[TOKEN_LIMIT])
{
    int count = 0;
    for (bool after_filler = false; text[strspn(text, MARKS)];) {
        size_t gap = strspn(text, MARKS), spaces = strspn(text, " \t");
        struct token token = {.mark = spaces < gap ? text[spaces] : '\0',
                              .spaced = after_filler || strcspn(text, " \t") < gap};
        text += gap;
        token.digits = (int)strspn(text, DIGITS);
        token.number = token.digits <= 4 ? (int)strtol(text, NULL, 10) : 0;
        text = token.digits ? text + token.digits : read_word(text, &token);
        /* Before any number, "am" is German for "on". */
        bool has_number = count > 1 || (count == 1 && tokens[0].digits);
        after_filler = token.word == WORD_FILLER || (token.word == WORD_AM && !has_number);
        if (count == TOKEN_LIMIT)
            return 0;
        if (!after_filler)
            tokens[count++] = token;
    }
    return count;
}

static bool is_short_number(const struct token *token)
{
    return token->digits == 1 || token->digits == 2;
}

/* The reader of score files knows which orders of three numbers are certain. */
static bool read_day(const struct token *token, struct date *day)
{
    const struct token *first = token, *second = token + 1, *third = token + 2;
    char text[DATE_BYTES];
    /* In "9.1. 19.15" the 19 is an hour, and the year is missing. */
    bool has_year = third->digits == 4 || (third->digits == 2 && !third->spaced);
    if (first->digits && second->digits && (first->digits == 4 ? third->digits : has_year) &&
        second->mark && second->mark == third->mark)
        snprintf(text, sizeof text, "%0*d%c%d%c%0*d", first->digits, first->number, second->mark,
                 second->number, third->mark, third->digits, third->number);
    else if (is_short_number(first) && second->month && has_year)
        snprintf(text, sizeof text, "%d.%d.%0*d", first->number, second->month, third->digits,
                 third->number);
    else if (first->month && is_short_number(second) && third->digits == 4)
        snprintf(text, sizeof text, "%d-%d-%d", third->number, first->month, second->number);
    else if (first->digits == 4 && second->month && is_short_number(third))
        snprintf(text, sizeof text, "%d-%d-%d", first->number, second->month, third->number);
    else
        return false;
    return !date_parse(text, day) && day->precision == DATE_DAY;
}

static bool take_word(struct tokens *tokens, enum date_word word)
{
    bool found = tokens->at < tokens->end && tokens->at->word == word;
    tokens->at += found;
    return found;
}

/* Minutes or seconds, after one of these marks or, with NULL, after a word. */
static bool take_sixtieths(struct tokens *tokens, const char *marks, int *value)
{
    const struct token *token = tokens->at;
    if (token == tokens->end || token->digits != 2 || token->number > 59 ||
        (marks ? !token->mark || token->spaced || !strchr(marks, token->mark) : token->mark))
        return false;
    *value = tokens->at++->number;
    return true;
}

/* In seconds after midnight, or -1. */
static int read_clock_time(struct tokens tokens)
{
    bool has_unit = take_word(&tokens, WORD_HOURS);
    if (tokens.at == tokens.end || !(is_short_number(tokens.at) || tokens.at->digits == 4))
        return -1;
    bool joined = tokens.at->digits == 4;
    int hour = tokens.at->number / (joined ? 100 : 1);
    int minute = joined ? tokens.at->number % 100 : 0, second = 0;
    tokens.at++;

    bool has_minute = joined || take_sixtieths(&tokens, ":.,", &minute);
    if (has_minute)
        take_sixtieths(&tokens, ":.", &second);
    if (take_word(&tokens, WORD_HOURS)) {
        has_unit = true;
        has_minute = has_minute || take_sixtieths(&tokens, NULL, &minute);
    }
    bool am = take_word(&tokens, WORD_AM), pm = !am && take_word(&tokens, WORD_PM);
    /* A lone 7 may be the morning or the evening. */
    bool certain = am   ? hour <= 12
                   : pm ? hour > 0 && hour < 24
                        : has_minute || has_unit || hour > 12;
    hour = am || pm ? hour % 12 + 12 * pm : hour;
    int seconds = hour * HOUR_SECONDS + minute * 60 + second;
    return certain && tokens.at == tokens.end && minute < 60 && seconds <= DAY_SECONDS ? seconds
                                                                                       : -1;
}

static int read_time(struct tokens tokens, int bare_day_seconds)
{
    bool one_word = tokens.end - tokens.at == 1;
    if (tokens.at == tokens.end || (one_word && tokens.at->word == WORD_MIDNIGHT))
        return bare_day_seconds;
    return one_word && tokens.at->word == WORD_NOON ? 12 * HOUR_SECONDS : read_clock_time(tokens);
}

/* The time may come before the day or after it. A weekday that disagrees shows a slip. */
static bool read_moment(struct tokens all, unsigned weekdays, int bare_day_seconds,
                        struct date *date)
{
    for (int time_first = 0; time_first < 2 && all.end - all.at >= DAY_TOKENS; time_first++) {
        const struct token *border = time_first ? all.end - DAY_TOKENS : all.at + DAY_TOKENS;
        struct tokens time =
            time_first ? (struct tokens){all.at, border} : (struct tokens){border, all.end};
        int seconds = read_time(time, bare_day_seconds);
        /* In "13-15 January" the 13 is a day. */
        bool is_range = time_first && border == all.at + 1 && is_short_number(all.at);
        struct date day;
        struct tm parts;
        if (seconds < 0 || is_range ||
            (border != all.end && border->mark == '.' && !border->spaced) ||
            !read_day(time_first ? border : all.at, &day))
            continue;
        time_t midnight = (time_t)day_on_calendar(day) * DAY_SECONDS;
        gmtime_r(&midnight, &parts);
        if (!(weekdays >> (parts.tm_wday + 6) % 7 & 1) || parts.tm_year + 1900 < FIRST_YEAR ||
            parts.tm_year + 1900 > LAST_YEAR)
            return false;
        gmtime_r(&(time_t){midnight + seconds}, &parts);
        parts.tm_isdst = -1;
        *date = date_at(mktime(&parts));
        return true;
    }
    return false;
}

/* Without ISO 8601's T, "10:00-12:00" is two times, and not one that is twelve hours behind. */
static bool names_a_zone(const char *text)
{
    const char *time = strchr(text, ':');
    return time && (strpbrk(time, "+Zz") || strstr(time, "UTC") || strstr(time, "GMT") ||
                    (time - text > 3 && time[-3] == 'T'));
}

bool typed_date_parse(const char *text, int bare_day_seconds, struct date *date)
{
    char dashed[2 * DATE_BYTES];
    if (strspn(text, DIGITS) == strlen("20261225")) {
        snprintf(dashed, sizeof dashed, "%.4s-%.2s-%s", text, text + 4, text + 6);
        text = dashed;
    }
    struct token tokens[TOKEN_LIMIT];
    int count = cut_up(text, tokens);
    /* "mar" may be March, or Tuesday, so both are tried. */
    return read_moment((struct tokens){tokens, tokens + count}, EVERY_WEEKDAY, bare_day_seconds,
                       date) ||
           (count > 0 && read_moment((struct tokens){tokens + 1, tokens + count},
                                     tokens[0].weekdays, bare_day_seconds, date)) ||
           (names_a_zone(text) && !date_parse(text, date));
}
