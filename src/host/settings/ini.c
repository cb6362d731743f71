#include <catchcourt/settings/ini.h>

#include <catchcourt/os/log.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void ini_mistake(struct ini *ini, const char *format, ...)
{
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (ini->path)
        log_line(LOG_WARN, "%s:%d: %s", ini->path, ini->line_number, cause);
    ini->mistakes++;
}

/* "Idle Timeout" and "idle-timeout" are idle_timeout. */
static void normalise(char name[INI_NAME_BYTES], const char *typed)
{
    char copy[INI_NAME_BYTES];
    snprintf(copy, sizeof copy, "%s", typed);
    snprintf(name, INI_NAME_BYTES, "%s", text_trim(copy));
    for (; *name; name++)
        *name = strchr(" -", *name) ? '_' : ascii_lower(*name);
}

/* An editor may have curled only one of the two. */
static const struct ini_quotes quotes[] = {
    {"\"", "\""}, {"'", "'"},  {"“", "”"}, {"‘", "’"}, {"\"", "”"}, {"“", "\""},
    {"\"", "“"},  {"”", "\""}, {"”", "”"}, {"“", "“"}, {"'", "’"},  {"‘", "'"},
};

/* NULL unless the quotes hold the whole value. */
static char *unquote(char *value)
{
    for (int i = 0; i < COUNT(quotes); i++) {
        size_t width = strlen(quotes[i].open);
        char *close =
            strncmp(value, quotes[i].open, width) ? NULL : strstr(value + width, quotes[i].close);
        const char *after = close ? close + strlen(quotes[i].close) : NULL;
        if (after && strchr("#;", after[strspn(after, " \t")])) {
            *close = '\0';
            return value + width;
        }
    }
    return NULL;
}

/* As in "Platz # 1". A comment is often set further off, and may well begin with a year. */
static bool is_number_sign(const char *value, const char *mark)
{
    size_t digits = ascii_starts_with(mark, "# ") ? strspn(mark + 2, DIGITS) : 0;
    bool set_off = mark > value + 1 && (mark[-1] == '\t' || ascii_is_space(mark[-2]));
    return digits > 0 && digits < 4 && !set_off;
}

static bool starts_comment(const char *value, const char *mark, enum ini_kind kind)
{
    bool apart = ascii_is_space(mark[-1]) && (mark[1] < '!' || mark[1] > '~');
    return kind == INI_PLAIN || (apart && !(kind == INI_SHOWN && is_number_sign(value, mark)));
}

char *ini_value(char *typed, enum ini_kind kind)
{
    if (kind == INI_PLAIN)
        text_make_spaces_plain(typed);
    char *value = typed + strspn(typed, " \t"), *inside = unquote(value);
    if (inside)
        return inside;
    for (char *mark = strpbrk(value, "#;"); mark; mark = strpbrk(mark + 1, "#;")) {
        if (starts_comment(value, mark, kind)) {
            *mark = '\0';
            break;
        }
    }
    return text_trim(value);
}

struct ini_quotes ini_quotes_for(const char *value, enum ini_kind kind)
{
    struct ini_quotes tried = {"", ""};
    for (int i = 0; i < COUNT(quotes); tried = quotes[i++]) {
        char line[2048];
        snprintf(line, sizeof line, "= %s%s%s", tried.open, value, tried.close);
        if (strcmp(ini_value(line + 1, kind), value) == 0)
            break;
    }
    return tried;
}

bool ini_switch(const char *value, bool *on)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT(words); i++) {
        if (ascii_same_word(words[i], value)) {
            *on = i % 2;
            return true;
        }
    }
    return false;
}

static void refuse(struct ini *ini, const char *line, const char *cause)
{
    ini_mistake(ini, "%s%s", cause, ini->unreadable ? ini->unreadable(ini, line) : "");
}

/* The keys under a heading that cannot be read must not go to the section before it. */
static void take_heading(struct ini *ini, char *line)
{
    char *close = strchr(line, ']');
    const char *after = close ? close + 1 + strspn(close + 1, " \t") : "";
    if (!close)
        refuse(ini, line, "this line is neither a [section] nor key = value; it lacks a ]");
    else if (*after && !strchr("#;", *after))
        refuse(ini, line, "a [section] needs a line of its own");
    if (close)
        *close = '\0';
    normalise(ini->section, close ? line + 1 : "");
    ini->section_line = ini->line_number;
}

static void take_line(struct ini *ini, char *line)
{
    char *key_end = strpbrk(line, "=:"), key[INI_NAME_BYTES];
    if (!*line || strchr("#;", *line))
        return;
    if (*line == '[') {
        take_heading(ini, line);
    } else if (!key_end) {
        refuse(ini, line,
               ini->section[0] ? "this line is neither a [section] nor key = value"
                               : "this line is not key = value");
    } else {
        *key_end = '\0';
        normalise(key, line);
        ini->take(ini, key, key_end + 1);
    }
}

/* INI libraries stop at the first bad line, cut long ones, or cut at a semicolon inside quotes. */
static void take_lines(struct ini *ini, char *text)
{
    for (char *line = text + text_mark_length(text), *next; line; line = next) {
        char *end = line + strcspn(line, "\r\n");
        next = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
        *end = '\0';
        ini->line_number++;
        take_line(ini, text_tidy(line));
    }
}

void ini_read(struct ini *ini, struct contents text)
{
    if (strlen(text.bytes) == text.size) {
        take_lines(ini, text.bytes);
    } else {
        ini->line_number = 1;
        refuse(ini, NULL, "this is not UTF-8 text; save the file as UTF-8");
    }
    free(text.bytes);
}
