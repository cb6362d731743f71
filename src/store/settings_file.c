#include <catchcourt/store/settings.h>

#include <catchcourt/base/log.h>
#include <catchcourt/base/numbers.h>
#include <catchcourt/base/text.h>
#include <catchcourt/store/files.h>

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ini.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_LIMIT = 64 };

struct reading {
    struct settings *settings;
    const char *path;
    char *rest; /* of the file */
    char *line; /* whole, where inih sees only its start */
    int line_number, mistakes;
    bool menu;
    bool awaiting_key; /* the line should make inih call take_key */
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

/* inih reports only its first bad line, and takes an indented one for a continuation. */
static char *next_line(char *buffer, int size, void *context)
{
    struct reading *reading = context;
    if (reading->awaiting_key)
        mistake(reading, "\"%.60s\" is neither a [section] nor key = value", reading->line);
    reading->awaiting_key = false;
    if (!reading->rest)
        return NULL;

    char *line = reading->rest, *end = line + strcspn(line, "\r\n");
    reading->rest = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
    *end = '\0';
    if (reading->line_number++ == 0 && strncmp(line, BYTE_ORDER_MARK, 3) == 0)
        line += 3;
    reading->line = line = text_tidy(line);
    reading->awaiting_key = *line && !strchr("#;", *line) && !(*line == '[' && strchr(line, ']'));
    snprintf(buffer, size, "%s", line);
    return buffer;
}

/* "Idle Timeout" and "idle-timeout" are idle_timeout. */
static void normalise(char name[NAME_LIMIT], const char *typed)
{
    char copy[NAME_LIMIT];
    snprintf(copy, sizeof copy, "%s", typed);
    snprintf(name, NAME_LIMIT, "%s", text_trim(copy));
    for (; *name; name++)
        *name = strchr(" -", *name) ? '_' : (char)tolower((unsigned char)*name);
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
static char *value_of(char *line, bool is_text)
{
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    char *value = line + strcspn(line, "=:") + 1;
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
        bool apart = isspace((unsigned char)mark[-1]) && !isgraph((unsigned char)mark[1]);
        if (apart || !is_text) {
            *mark = '\0';
            break;
        }
    }
    return text_trim(value);
}

static int take_key(void *context, const char *typed_section, const char *typed_key,
                    const char *cut_value)
{
    struct reading *reading = context;
    char section[NAME_LIMIT], key[NAME_LIMIT];
    (void)cut_value; /* inih cuts long lines, and at a semicolon even inside quotes */
    reading->awaiting_key = false;
    normalise(section, typed_section);
    normalise(key, typed_key);

    bool exact;
    const struct setting *setting = nearest_setting(section, key, &exact);
    if (!exact) {
        mistake(reading, "there is no setting [%s] %s; the nearest is [%s] %s", section, key,
                setting->section, setting->key);
        return 1;
    }
    struct problem allowed;
    const char *value = value_of(reading->line, setting->type == &type_text);
    if (setting->type->parse(setting, value, (char *)reading->settings + setting->offset, &allowed))
        reading->settings->origins[setting - settings_list] =
            (struct origin){reading->line_number, reading->menu};
    else
        mistake(reading, "%s cannot be \"%.60s\"; use %s", key, value, allowed.text);
    return 1;
}

static int read_file(struct settings *settings, const char *directory, bool menu)
{
    char path[PATH_MAX];
    struct contents file;
    snprintf(path, sizeof path, "%s/%s", directory, menu ? MENU_FILE : SETTINGS_FILE);
    int error = file_read(AT_FDCWD, path, SETTINGS_FILE_LIMIT, &file);
    if (error == ENOENT || error == ENOTDIR)
        return 0;
    if (error) {
        log_line(LOG_WARN,
                 "cannot read %s: %s; it should be a file of under 256 KB that everyone "
                 "may read",
                 path, strerror(error));
        return 1;
    }

    struct reading reading = {settings, path, file.bytes, .menu = menu};
    if (strlen(file.bytes) == file.size) {
        ini_parse_stream(next_line, &reading, take_key, &reading);
    } else {
        reading.line_number = 1;
        mistake(&reading, "this is not UTF-8 text; save the file as UTF-8");
    }
    free(file.bytes);
    return reading.mistakes;
}

int settings_load_file(struct settings *settings, const char *config_dir)
{
    settings_default(settings, config_dir);
    return read_file(settings, config_dir, false);
}

int settings_load(struct settings *settings, const char *config_dir)
{
    char data[PATH_MAX];
    int mistakes = settings_load_file(settings, config_dir);
    settings_data_directory(settings, data);
    return mistakes + read_file(settings, data, true);
}

void settings_override(struct settings *settings, const char *section, const char *key,
                       const char *value)
{
    bool exact;
    const struct setting *setting = nearest_setting(section, key, &exact);
    if (exact && setting->type->parse(setting, value, (char *)settings + setting->offset,
                                      &(struct problem){0}))
        settings->origins[setting - settings_list] = (struct origin){1, true};
}

struct contents settings_format_overrides(const struct settings *settings)
{
    struct contents text;
    FILE *out = contents_start(&text);
    fputs("# Set in the service menu. These override " SETTINGS_FILE ".\n", out);
    for (int i = 0; i < settings_count; i++) {
        char value[SETTING_BYTES];
        settings_format(settings, &settings_list[i], value);
        if (settings->origins[i].menu)
            fprintf(out, "[%s]\n%s = %s\n", settings_list[i].section, settings_list[i].key, value);
    }
    contents_end(out, &text);
    return text;
}
