#include "presets.h"
#include "setting_types.h"
#include "settings_text.h"

#include <catchcourt/os/memory.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct origin from_menu = {.line = 1, .menu = true};

/* A theme's colours would be hidden by those that were chosen to go with the last. */
static void drop_colours(struct settings *settings)
{
    for (int role = 0; role < THEME_COLOUR_COUNT; role++)
        settings_drop_override(settings, &settings->cabinet.colours.of[role]);
}

bool settings_override(struct settings *settings, const char *section, const char *key,
                       const char *value, struct error *error)
{
    struct error allowed;
    const struct setting *setting = setting_named(section, key);
    if (!setting)
        return error_set(error, "there is no such setting");
    char *field = (char *)settings + setting->offset;
    if (!setting->type->parse(setting, value, field, &allowed))
        return error_set(error, "%s cannot be that; use %s", key, allowed.text);
    settings->origins[setting - settings_list] = from_menu;
    if (field == settings->presets[PRESET_THEME])
        drop_colours(settings);
    return true;
}

void settings_drop_override(struct settings *settings, const void *field)
{
    settings->origins[settings_index_of(settings, field)].menu = false;
}

void settings_override_assignment(struct settings *settings, const struct assignment *assignment)
{
    settings->cabinet.assignment = *assignment;
    for (int i = 0; i < settings_count; i++) {
        if (settings_list[i].type == &type_source)
            settings->origins[i] = from_menu;
    }
}

void settings_step_preset(struct settings *settings, enum preset_kind kind)
{
    struct settings menu = *settings;
    presets_choose_next(&menu, kind);
    if (kind == PRESET_THEME)
        drop_colours(&menu);
    settings_load_with(settings, menu.config_dir, &menu);
}

struct line {
    char text[SETTING_BYTES + 4 * INI_NAME_BYTES];
};

/* Empty unless the setting is overridden. */
static struct line line_of(const struct settings *settings, int index)
{
    const struct setting *setting = &settings_list[index];
    char value[SETTING_BYTES];
    struct line line = {""};
    if (!settings->origins[index].menu)
        return line;
    settings_format(settings, setting, value);
    struct ini_quotes quotes = ini_quotes_for(value, setting_value_kind(setting));
    snprintf(line.text, sizeof line.text, "[%s]\n%s = %s%s%s\n", setting->section, setting->key,
             quotes.open, value, quotes.close);
    return line;
}

/* Returns an errno value. */
static int save_in(int directory, const struct settings *before, const struct settings *after)
{
    struct contents text;
    int errnum = file_read(directory, MENU_FILE, SETTINGS_FILE_LIMIT, &text);
    if (errnum == EIO)
        return errnum;
    struct settings *stored = must_have(malloc(sizeof *stored));
    settings_default(stored, "");
    if (!errnum)
        settings_read_text(stored, text, NULL, true);

    FILE *out = contents_start(&text);
    fputs("# Set in the service menu or from a phone. These override " SETTINGS_FILE ".\n", out);
    for (int i = 0; i < settings_count; i++) {
        bool changed = strcmp(line_of(before, i).text, line_of(after, i).text) != 0;
        if (!setting_beats_menu(after, &settings_list[i]) || after->origins[i].menu)
            fputs(line_of(changed ? after : stored, i).text, out);
    }
    contents_end(out, &text);
    errnum = file_replace(directory, MENU_FILE, text.bytes, text.size);
    free(text.bytes);
    free(stored);
    return errnum;
}

bool settings_save_overrides(const struct settings *before, const struct settings *after,
                             struct error *error)
{
    char path[PATH_MAX];
    settings_data_directory(after, path);
    int directory = directory_take(path);
    int errnum = directory < 0 ? errno : save_in(directory, before, after);
    if (directory >= 0)
        close(directory);
    return !errnum || file_save_failed(error, path, MENU_FILE, errnum);
}
