#include "presets.h"

#include "blocked_names.h"
#include "setting_types.h"
#include "settings_text.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/embed.h>
#include <catchcourt/util/text.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

/* X(file's name, what the service menu calls it) */
#define LANGUAGES(X)                                                                               \
    X(en, "English")                                                                               \
    X(de, "Deutsch")                                                                               \
    X(fr, "Français")                                                                              \
    X(es, "Español")                                                                               \
    X(it, "Italiano")                                                                              \
    X(pt, "Português")                                                                             \
    X(nl, "Nederlands")                                                                            \
    X(pl, "Polski")                                                                                \
    X(uk, "Українська")
#define THEMES(X)                                                                                  \
    X(default, "default") X(night, "night") X(contrast, "contrast") X(lagoon, "lagoon")

#define EMBED_LANGUAGE(name, title)                                                                \
    EMBED(preset_##name, CONFIG_SOURCES "/languages/" #name ".conf");
#define EMBED_THEME(name, title) EMBED(preset_##name, CONFIG_SOURCES "/themes/" #name ".conf");
#define SHIPPED(name, title) {#name, title, preset_##name##_start, preset_##name##_end},

LANGUAGES(EMBED_LANGUAGE)
THEMES(EMBED_THEME)

struct shipped {
    const char *name, *title;
    const unsigned char *start, *end;
};

/* The first of each is the default. */
static const struct shipped languages[] = {LANGUAGES(SHIPPED)}, themes[] = {THEMES(SHIPPED)};

static const struct kind {
    const struct shipped *shipped;
    int count;
    const char *may_set;
} kinds[PRESET_KINDS] = {
    [PRESET_LANGUAGE] = {.shipped = languages,
                         .count = COUNT(languages),
                         .may_set = "[text], [menu], letters, blocked_names and keyboard_layout"},
    [PRESET_THEME] = {.shipped = themes, .count = COUNT(themes), .may_set = "the colours"},
};

static bool may_set(enum preset_kind kind, const struct setting *setting)
{
    const struct setting_type *type = setting->type;
    return kind == PRESET_THEME ? type == &type_colour
                                : type == &type_phrase || type == &type_letters ||
                                      type == &type_words || type == &type_keyboard_layout;
}

/* With a region, as in de_AT, pt-BR or de_DE.UTF-8; "de-du.conf" is a file. */
static bool is_locale_of(const char *typed, const char *name)
{
    const char *region = typed + strlen(name);
    return ascii_starts_with(typed, name) && strspn(region, "_-") == 1 && strlen(region) >= 3 &&
           (!region[3] || ascii_starts_with(region + 3, ".utf"));
}

static int find_shipped(const struct settings *settings, enum preset_kind kind)
{
    const char *typed = settings->presets[kind];
    for (int i = 0; i < kinds[kind].count; i++) {
        const struct shipped *each = &kinds[kind].shipped[i];
        if (ascii_same_word(typed, each->name) || ascii_same_word(typed, each->title) ||
            (kind == PRESET_LANGUAGE && is_locale_of(typed, each->name)))
            return i;
    }
    return -1;
}

static struct origin *origin_of(struct settings *settings, enum preset_kind kind)
{
    return &settings->origins[settings_index_of(settings, settings->presets[kind])];
}

const char *settings_shipped_preset(enum preset_kind kind, int index, const char **title)
{
    if (index >= kinds[kind].count)
        return NULL;
    *title = kinds[kind].shipped[index].title;
    return kinds[kind].shipped[index].name;
}

void presets_note_own(struct settings *settings)
{
    for (enum preset_kind kind = 0; kind < PRESET_KINDS; kind++)
        settings->own_presets[kind] = find_shipped(settings, kind);
    for (int i = 0; i < settings_count; i++) {
        if (may_set(PRESET_THEME, &settings_list[i]) && settings->origins[i].line)
            settings->own_presets[PRESET_THEME] = -1;
    }
}

void presets_choose_next(struct settings *settings, enum preset_kind kind)
{
    struct origin *origin = origin_of(settings, kind);
    int next = origin->menu ? find_shipped(settings, kind) + 1 : 0;
    next += next == settings->own_presets[kind];
    *origin = (struct origin){.line = 1, .menu = next < kinds[kind].count};
    if (origin->menu)
        snprintf(settings->presets[kind], sizeof settings->presets[kind], "%s",
                 kinds[kind].shipped[next].name);
}

/* If the venue's file cannot be read, it says so, and goes back to the default. */
static int read_own_file(struct settings *settings, enum preset_kind kind, char path[PATH_MAX],
                         struct contents *text)
{
    char *name = settings->presets[kind], list[SETTING_BYTES] = "";
    settings_path(settings, name, path);
    int error = file_read(AT_FDCWD, path, SETTINGS_FILE_LIMIT, text);
    if (!error)
        return 0;
    for (int i = 0; i < kinds[kind].count; i++)
        setting_list_append(list, kinds[kind].shipped[i].name);
    settings_mistake(settings, name, "%s cannot be \"%.60s\"; use %s, or a file (%s: %s)",
                     settings_list[settings_index_of(settings, name)].key, name, list, path,
                     file_error_text(error));
    snprintf(name, sizeof settings->presets[kind], "%s", kinds[kind].shipped[0].name);
    *origin_of(settings, kind) = (struct origin){0};
    return 1;
}

/* Players of every language know the English ones. */
static int gather_blocked_names(struct settings *settings, const char *languages_own)
{
    char *list = settings->cabinet.blocked_names;
    if (blocked_names_add(list, languages_own) &&
        blocked_names_add(list, cabinet_options_default().blocked_names))
        return 0;
    bool is_own = settings->origins[settings_index_of(settings, list)].line;
    return settings_mistake(settings, is_own ? list : settings->presets[PRESET_LANGUAGE],
                            "blocked_names leaves no room for the usual ones; make it shorter");
}

static void note_fallback(const struct settings *settings, const struct settings *preset,
                          struct theme_colours *fallback)
{
    bool is_shipped = find_shipped(settings, PRESET_THEME) >= 0;
    *fallback = theme_colours_default();
    for (int role = 0; role < THEME_COLOUR_COUNT; role++) {
        if (is_shipped || settings->cabinet.colours.of[role] != preset->cabinet.colours.of[role])
            fallback->of[role] = preset->cabinet.colours.of[role];
    }
}

/* A theme that is chosen in the service menu would show nothing if the file's colours stayed. */
static int take_from(struct settings *settings, struct settings *preset, enum preset_kind kind,
                     const char *path)
{
    bool over_the_file = kind == PRESET_THEME && origin_of(settings, kind)->menu;
    int mistakes = 0;
    for (int i = 0; i < settings_count; i++) {
        const struct setting *setting = &settings_list[i];
        int line = preset->origins[i].line;
        if (line && !may_set(kind, setting)) {
            log_line(LOG_WARN, "%s:%d: %s belongs in " SETTINGS_FILE "; this file may set only %s",
                     path, line, setting->key, kinds[kind].may_set);
            mistakes++;
        } else if (may_set(kind, setting) &&
                   ((over_the_file && !settings->origins[i].menu) || !settings->origins[i].line)) {
            memcpy((char *)settings + setting->offset, (const char *)preset + setting->offset,
                   setting->size);
            settings->origins[i] = (struct origin){.preset = line};
        }
    }
    return mistakes;
}

static int apply(struct settings *settings, enum preset_kind kind, char title[PHRASE_BYTES],
                 struct settings *preset)
{
    char path[PATH_MAX] = "";
    struct contents text = {0};
    int mistakes =
        find_shipped(settings, kind) < 0 ? read_own_file(settings, kind, path, &text) : 0;
    const char *name = settings->presets[kind];
    if (!text.bytes) {
        const struct shipped *shipped = &kinds[kind].shipped[MAX(find_shipped(settings, kind), 0)];
        text.size = shipped->end - shipped->start;
        text.bytes = must_have(strndup((const char *)shipped->start, text.size));
        name = shipped->title;
        if (kind == PRESET_LANGUAGE)
            snprintf(settings->language_code, sizeof settings->language_code, "%s", shipped->name);
    }
    bool recoloured =
        kind == PRESET_THEME && settings->own_presets[kind] < 0 && !origin_of(settings, kind)->menu;
    for (int i = 0; i < settings_count && kind == PRESET_THEME; i++)
        recoloured |= may_set(kind, &settings_list[i]) && settings->origins[i].menu;
    text_printable(title, PHRASE_BYTES, recoloured ? settings->cabinet.phrases[MENU_OWN] : name,
                   16);

    settings_default(preset, "");
    mistakes += settings_read_text(preset, text, path, false);
    return mistakes + take_from(settings, preset, kind, path);
}

int presets_apply(struct settings *settings, struct theme_colours *fallback)
{
    struct settings *preset = must_have(malloc(sizeof *preset));
    int mistakes = apply(settings, PRESET_LANGUAGE, settings->cabinet.language_name, preset);
    mistakes += gather_blocked_names(settings, preset->cabinet.blocked_names);
    mistakes += apply(settings, PRESET_THEME, settings->cabinet.theme_name, preset);
    note_fallback(settings, preset, fallback);
    free(preset);
    return mistakes;
}
