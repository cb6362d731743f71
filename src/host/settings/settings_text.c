#include "settings_text.h"

#include "setting_types.h"

#include <catchcourt/os/log.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_LIMIT = 64 };

struct reading {
    struct settings *settings;
    const char *path;
    char section[NAME_LIMIT];
    int line_number, mistakes;
    bool menu;
};

__attribute__((format(printf, 2, 3))) static void mistake(struct reading *reading,
                                                          const char *format, ...)
{
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    log_line(LOG_WARN, "%s:%d: %s", reading->path, reading->line_number, cause);
    reading->mistakes++;
}

/* "Idle Timeout" and "idle-timeout" are idle_timeout. */
static void normalise(char name[NAME_LIMIT], const char *typed)
{
    char copy[NAME_LIMIT];
    snprintf(copy, sizeof copy, "%s", typed);
    snprintf(name, NAME_LIMIT, "%s", text_trim(copy));
    for (; *name; name++)
        *name = strchr(" -", *name) ? '_' : ascii_lower(*name);
}

static int edit_distance(const char *a, const char *b)
{
    int row[NAME_LIMIT + 1], length = (int)strlen(b);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

/* The key weighs more than the section, which is the likelier thing to get wrong. */
static const struct setting *nearest_setting(const char *section, const char *key, bool *exact)
{
    const struct setting *best = settings_list;
    int least = INT_MAX;
    for (const struct setting *each = settings_list; each < settings_list + settings_count;
         each++) {
        int sections = edit_distance(section, each->section);
        int distance = 3 * edit_distance(key, each->key) + MIN(sections, 5);
        if (distance < least) {
            least = distance;
            best = each;
        }
    }
    *exact = least == 0;
    return best;
}

/* Without its quotes or its comment. In words for players, "Stand #3" has no comment. */
static char *value_of(char *value, bool is_text)
{
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    value += strspn(value, " \t");
    for (int i = 0; i < COUNT(quotes); i++) {
        size_t width = strlen(quotes[i][0]);
        char *close =
            strncmp(value, quotes[i][0], width) ? NULL : strstr(value + width, quotes[i][1]);
        const char *after = close ? close + width + strspn(close + width, " \t") : NULL;
        if (after && (!*after || strchr("#;", *after))) {
            *close = '\0';
            return value + width;
        }
    }
    for (char *mark = strpbrk(value, "#;"); mark; mark = strpbrk(mark + 1, "#;")) {
        bool apart = ascii_is_space(mark[-1]) && (mark[1] < '!' || mark[1] > '~');
        if (apart || !is_text) {
            *mark = '\0';
            break;
        }
    }
    return text_trim(value);
}

/* In "ASS; SEX" the semicolons part a list. In "KEY_5 ; the coin slot" one starts a comment. */
static bool take_as_list(const struct setting *setting, const char *typed, void *field)
{
    char copy[SETTING_BYTES];
    snprintf(copy, sizeof copy, "%s", typed);
    copy[strcspn(copy, "#")] = '\0';
    const char *semicolon = strchr(copy, ';');
    if (!setting->type->is_list || !semicolon || strpbrk(copy, "\"'“‘") ||
        strlen(typed) >= sizeof copy)
        return false;
    for (const char *at = semicolon; *at && setting->type->is_text;) {
        at += strspn(at, LIST_SEPARATORS);
        at += strcspn(at, LIST_SEPARATORS);
        at += strspn(at, " \t");
        if (*at && !strchr(",;", *at))
            return false;
    }
    return setting->type->parse(setting, text_trim(copy), field, &(struct problem){0});
}

static void take_key(struct reading *reading, const char *typed_key, char *typed_value)
{
    char key[NAME_LIMIT];
    normalise(key, typed_key);
    bool exact;
    const struct setting *setting = nearest_setting(reading->section, key, &exact);
    if (!exact) {
        mistake(reading, "there is no setting [%s] %s; the nearest is [%s] %s", reading->section,
                key, setting->section, setting->key);
        return;
    }
    struct problem allowed;
    void *field = (char *)reading->settings + setting->offset;
    bool taken = take_as_list(setting, typed_value, field);
    const char *value = value_of(typed_value, setting->type->is_text);
    if (taken || setting->type->parse(setting, value, field, &allowed))
        reading->settings->origins[setting - settings_list] =
            (struct origin){.line = reading->line_number, .menu = reading->menu};
    else
        mistake(reading, "%s cannot be \"%.60s\"; use %s", key, value, allowed.text);
}

static void take_line(struct reading *reading, char *line)
{
    if (!*line || strchr("#;", *line))
        return;
    bool is_section = *line == '[';
    char *name_end = strpbrk(line, is_section ? "]" : "=:");
    if (!name_end) {
        mistake(reading, "\"%.60s\" is neither a [section] nor key = value", line);
        return;
    }
    *name_end = '\0';
    if (is_section)
        normalise(reading->section, line + 1);
    else
        take_key(reading, line, name_end + 1);
}

/* INI libraries stop at the first bad line, cut long ones, or cut at a semicolon inside quotes. */
static void take_lines(struct reading *reading, char *text)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (char *line = text, *next; line; line = next) {
        char *end = line + strcspn(line, "\r\n");
        next = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
        *end = '\0';
        reading->line_number++;
        take_line(reading, text_tidy(line));
    }
}

int settings_read_text(struct settings *settings, struct contents text, const char *path, bool menu)
{
    struct reading reading = {.settings = settings, .path = path, .menu = menu};
    if (strlen(text.bytes) == text.size) {
        take_lines(&reading, text.bytes);
    } else {
        reading.line_number = 1;
        mistake(&reading, "this is not UTF-8 text; save the file as UTF-8");
    }
    free(text.bytes);
    return reading.mistakes;
}

void settings_override(struct settings *settings, const char *section, const char *key,
                       const char *value)
{
    bool exact;
    const struct setting *setting = nearest_setting(section, key, &exact);
    if (exact && setting->type->parse(setting, value, (char *)settings + setting->offset,
                                      &(struct problem){0}))
        settings->origins[setting - settings_list] = (struct origin){.line = 1, .menu = true};
}
