#include "settings_text.h"

#include "setting_types.h"

#include <catchcourt/settings/ini.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <string.h>

struct reading {
    struct settings *settings;
    bool menu;
    int contest_line; /* of the [contest] heading that has had a value under it, or 0 */
    bool has_value[SETTING_LIMIT];
};

static int edit_distance(const char *a, const char *b)
{
    int row[INI_NAME_BYTES + 1], length = (int)strlen(b);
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

const struct setting *setting_named(const char *section, const char *key)
{
    for (const struct setting *each = settings_list; each < settings_list + settings_count;
         each++) {
        if ((!section || strcmp(each->section, section) == 0) &&
            (!key || strcmp(each->key, key) == 0) && (section || !setting_is_of_menu(each)))
            return each;
    }
    return NULL;
}

/* The key weighs more than the section, which is the likelier thing to get wrong. */
static const struct setting *nearest_setting(const char *section, const char *key)
{
    const struct setting *best = settings_list;
    int least = INT_MAX;
    for (const struct setting *each = settings_list; each < settings_list + settings_count;
         each++) {
        int sections = edit_distance(section, each->section);
        int distance = 3 * edit_distance(key, each->key) + MIN(sections, 5);
        if (distance < least && (sections == 0 || !setting_is_of_menu(each))) {
            least = distance;
            best = each;
        }
    }
    return best;
}

/* In "ASS; SEX" the semicolons part a list. In "KEY_5 ; the coin slot" one starts a comment. */
static bool take_as_list(const struct setting *setting, const char *typed, void *field)
{
    char copy[SETTING_BYTES];
    snprintf(copy, sizeof copy, "%s", typed);
    copy[strcspn(copy, "#")] = '\0';
    const char *semicolon = strchr(copy, ';');
    if (!setting->type->is_list || !semicolon || strpbrk(copy, "\"'") || strstr(copy, "“") ||
        strstr(copy, "‘") || strlen(typed) >= sizeof copy)
        return false;
    for (const char *at = semicolon; *at && setting->type->is_text;) {
        at += strspn(at, LIST_SEPARATORS);
        at += strcspn(at, LIST_SEPARATORS);
        at += strspn(at, " \t");
        if (*at && !strchr(",;", *at))
            return false;
    }
    return setting->type->parse(setting, text_trim(copy), field, &(struct error){0});
}

static bool is_contest(const char *section)
{
    return strcmp(section, "contest") == 0;
}

/* Returns the words to add to the mistake. */
static const char *doubt_contest(const struct ini *ini, bool in_doubt)
{
    const struct reading *reading = ini->context;
    in_doubt &= !reading->menu;
    reading->settings->contest_mistaken |= in_doubt;
    return in_doubt ? CONTEST_STANDS : "";
}

/* Outside [contest], it may be that heading, or one of its keys with no = sign. */
static const char *note_unreadable(struct ini *ini, const char *line)
{
    bool in_doubt = !line || is_contest(ini->section);
    for (const char *at = line; !in_doubt && *at; at++)
        in_doubt = ascii_starts_with(at, "contest");
    for (int i = 0; !in_doubt && i < settings_count; i++)
        in_doubt =
            is_contest(settings_list[i].section) && ascii_starts_with(line, settings_list[i].key);
    return doubt_contest(ini, in_doubt);
}

static void refuse_key(struct ini *ini, const char *key)
{
    const struct setting *nearest = nearest_setting(ini->section, key);
    bool all_unknown = !setting_named(ini->section, NULL) && !setting_named(NULL, key);
    bool in_doubt = is_contest(ini->section) || is_contest(nearest->section) ||
                    setting_named("contest", key) || all_unknown;
    ini_mistake(ini, "there is no such setting; the nearest is [%s] %s%s", nearest->section,
                nearest->key, doubt_contest(ini, in_doubt));
}

/* A heading with no values under it, as the sample file has, is no contest. */
static void check_for_second_contest(struct ini *ini, const struct setting *setting)
{
    struct reading *reading = ini->context;
    bool *has_value = &reading->has_value[setting - settings_list];
    if (reading->contest_line && reading->contest_line != ini->section_line) {
        ini_mistake(ini, "this is in a second [contest], after that of line %d; keep only one%s",
                    reading->contest_line, doubt_contest(ini, true));
        memset(reading->has_value, 0, sizeof reading->has_value);
    } else if (*has_value) {
        ini_mistake(ini, "[contest] has %s twice; keep only one%s", setting->key,
                    doubt_contest(ini, true));
    }
    reading->contest_line = ini->section_line;
    *has_value = true;
}

enum ini_kind setting_value_kind(const struct setting *setting)
{
    if (setting->type == &type_shown || setting->type == &type_phrase)
        return INI_SHOWN;
    return setting->type->is_text ? INI_TEXT : INI_PLAIN;
}

static void take_key(struct ini *ini, const char *key, char *typed)
{
    const struct reading *reading = ini->context;
    const struct setting *setting = setting_named(ini->section, key);
    if (!setting) {
        refuse_key(ini, key);
        return;
    }
    void *field = (char *)reading->settings + setting->offset;
    struct origin *origin = &reading->settings->origins[setting - settings_list];
    if (reading->menu && setting_beats_menu(reading->settings, setting))
        return;

    struct error allowed;
    bool taken = take_as_list(setting, typed, field);
    /* Taken for a comment, the mistake in "Mon 9-17; Sum 9-12" would close Sunday in silence. */
    bool more_hours = setting->type == &type_hours && typed[strcspn(typed, "#;")] == ';' &&
                      strpbrk(strchr(typed, ';'), DIGITS);
    const char *value = ini_value(typed, more_hours ? INI_TEXT : setting_value_kind(setting));
    if (is_contest(setting->section) && (*value || reading->has_value[setting - settings_list]))
        check_for_second_contest(ini, setting);
    if (taken || setting->type->parse(setting, value, field, &allowed))
        *origin = (struct origin){.line = ini->line_number, .menu = reading->menu};
    else
        ini_mistake(ini, "%s cannot be that; use %s%s", key, allowed.text,
                    doubt_contest(ini, is_contest(setting->section)));
}

int settings_read_text(struct settings *settings, struct contents text, const char *path, bool menu)
{
    struct reading reading = {.settings = settings, .menu = menu};
    struct ini ini = {
        .path = path, .take = take_key, .unreadable = note_unreadable, .context = &reading};
    ini_read(&ini, text);
    return ini.mistakes;
}

bool setting_beats_menu(const struct settings *settings, const struct setting *setting)
{
    return setting->type == &type_pin && settings->cabinet.pin[0];
}
