/* This cabinet's title, language, colours and pictures. They are kept with the service menu's
 * choices. */
#include "admin.h"

#include <catchcourt/app/preview.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define COLOUR_KEY(NAME, key, usual) #key,
static const char *const colour_keys[] = {THEME_COLOURS(COLOUR_KEY)};

enum { PREVIEW_LONG = 800, PREVIEW_SHORT = 450 };

static struct settings chosen, trial;

struct colour_text {
    char text[8];
};

static struct colour_text colour_of(const struct settings *settings, int role)
{
    struct colour_text colour;
    snprintf(colour.text, sizeof colour.text, "#%06x",
             settings->cabinet.colours.of[role] & 0xffffff);
    return colour;
}

static const char *text_in(const cJSON *changes, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(changes, key));
}

/* Only a shipped one, since any other name is a file's. */
static bool choose_preset(const cJSON *changes, enum preset_kind kind, struct error *error)
{
    const char *key = kind == PRESET_THEME ? "preset" : "language", *wanted = text_in(changes, key),
               *name, *title;
    for (int i = 0; wanted && (name = settings_shipped_preset(kind, i, &title)); i++) {
        if (strcmp(name, wanted) == 0)
            return settings_override(&chosen, kind == PRESET_THEME ? "theme" : "game", key, name,
                                     error);
    }
    return !wanted || error_set(error, "there is no such %s", key);
}

static bool choose_pictures(const struct admin *admin, const cJSON *changes, const char *key,
                            bool kept, struct error *error)
{
    const char *set = text_in(changes, key);
    struct set_path path = {""};
    if (set && *set && !upload_find(admin, set, strcmp(key, "logo") == 0, kept, &path))
        return error_set(error, "the upload for the %s is no longer here; choose it again", key);
    return !set || settings_override(&chosen, "theme", key, path.text, error);
}

/* Colours that would hide each other are mended here, so that what is saved has no mistake in it.
 */
static bool choose_colours(const cJSON *changes, struct error *error)
{
    bool any = false;
    for (int role = 0; role < THEME_COLOUR_COUNT; role++) {
        const char *colour = text_in(changes, colour_keys[role]);
        if (colour && !settings_override(&chosen, "theme", colour_keys[role], colour, error))
            return false;
        any |= colour != NULL;
    }
    settings_load_with(&trial, chosen.config_dir, &chosen);
    for (int role = 0; any && role < THEME_COLOUR_COUNT; role++)
        settings_override(&chosen, "theme", colour_keys[role], colour_of(&trial, role).text, error);
    settings_load_with(&trial, chosen.config_dir, &chosen);
    return true;
}

static void drop_look(void)
{
    const void *const fields[] = {chosen.cabinet.title, chosen.presets[PRESET_LANGUAGE],
                                  chosen.presets[PRESET_THEME], chosen.theme.logo,
                                  chosen.theme.slides};
    for (int i = 0; i < COUNT(fields); i++)
        settings_drop_override(&chosen, fields[i]);
    for (int role = 0; role < THEME_COLOUR_COUNT; role++)
        settings_drop_override(&chosen, &chosen.cabinet.colours.of[role]);
}

/* Leaves the settings as the changes would make them in `trial`. */
static bool try_changes(const struct admin *admin, const cJSON *changes, bool kept,
                        struct error *error)
{
    const char *title = text_in(changes, "title");
    char typed[SETTING_BYTES];
    chosen = admin->settings;
    snprintf(typed, sizeof typed, "%s", title ? title : "");
    if (json_is_true(changes, "reset"))
        drop_look();
    return (!title || settings_override(&chosen, "game", "title", text_tidy(typed), error)) &&
           choose_preset(changes, PRESET_LANGUAGE, error) &&
           choose_preset(changes, PRESET_THEME, error) &&
           choose_pictures(admin, changes, "logo", kept, error) &&
           choose_pictures(admin, changes, "slides", kept, error) && choose_colours(changes, error);
}

static bool try_query(const struct admin *admin, const struct http_request *request,
                      struct error *error)
{
    const char *text = request_query(request, "changes");
    cJSON *changes = text && text_is_utf8(text) ? cJSON_Parse(text) : NULL;
    bool good = try_changes(admin, changes, false, error);
    cJSON_Delete(changes);
    return good;
}

static void add_presets(cJSON *all, const char *key, enum preset_kind kind)
{
    cJSON *list = cJSON_AddObjectToObject(all, key);
    const char *name, *title;
    for (int i = 0; (name = settings_shipped_preset(kind, i, &title)); i++)
        cJSON_AddStringToObject(list, name, title);
}

struct answer show_look(struct admin *admin, struct http_request *request)
{
    struct error error;
    if (!try_query(admin, request, &error))
        return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", error.text);
    cJSON *all = must_have(cJSON_CreateObject()),
          *colours = cJSON_AddObjectToObject(all, "colours");
    for (int role = 0; role < THEME_COLOUR_COUNT; role++)
        cJSON_AddStringToObject(colours, colour_keys[role], colour_of(&trial, role).text);
    cJSON_AddStringToObject(all, "title", trial.cabinet.title);
    cJSON_AddStringToObject(all, "language", trial.language_code);
    cJSON_AddStringToObject(all, "preset", trial.cabinet.theme_name);
    cJSON_AddBoolToObject(all, "logo", trial.theme.logo[0]);
    cJSON_AddBoolToObject(all, "slides", trial.theme.slides[0]);
    cJSON_AddBoolToObject(all, "upright", trial.display.rotation % 180 == 90);
    add_presets(all, "languages", PRESET_LANGUAGE);
    add_presets(all, "presets", PRESET_THEME);
    return answer_json(admin, all);
}

/* A child draws it, so that the memory of fonts and pixels does not stay with the server. */
static bool draw_in_child(struct preview preview)
{
    int status = -1;
    pid_t child = fork();
    if (child == 0) {
        struct error error;
        bool saved = preview_save(&trial, preview, &error);
        if (!saved)
            log_line(LOG_WARN, "%s", error.text);
        _exit(!saved);
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

struct answer show_screen(struct admin *admin, struct http_request *request)
{
    struct error error;
    const char *name = request_query(request, "name");
    bool upright = request_query(request, "upright");
    if (!try_query(admin, request, &error))
        return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", error.text);
    struct scratch picture = scratch_create();
    struct preview preview = {.screen = name ? name : "title",
                              .path = picture.path,
                              .width = upright ? PREVIEW_SHORT : PREVIEW_LONG,
                              .height = upright ? PREVIEW_LONG : PREVIEW_SHORT};
    if (picture.file && draw_in_child(preview))
        return answer_file(admin, "image/png", NULL, picture.file);
    if (picture.file)
        fclose(picture.file);
    return answer_refusal(admin, MHD_HTTP_NOT_FOUND, "that screen cannot be drawn");
}

static void say_change(struct edit *edit, const char *what, const char *before, const char *after)
{
    if (strcmp(before, after) != 0)
        edit_say(edit, "%s: %s, in place of %s", what, after, before);
}

static void say_pictures(struct edit *edit, const char *what, const char *before, const char *after)
{
    if (strcmp(before, after) != 0)
        edit_say(edit, "%s: %s", what,
                 !*after   ? "none"
                 : *before ? "as shown, in place of the old"
                           : "as shown");
}

static void say_changes(struct edit *edit, const struct settings *now)
{
    say_change(edit, "Title", now->cabinet.title, trial.cabinet.title);
    say_change(edit, "Language", now->cabinet.language_name, trial.cabinet.language_name);
    for (int role = 0; role < THEME_COLOUR_COUNT; role++)
        say_change(edit, colour_keys[role], colour_of(now, role).text,
                   colour_of(&trial, role).text);
    say_pictures(edit, "Logo", now->theme.logo, trial.theme.logo);
    say_pictures(edit, "Slides", now->theme.slides, trial.theme.slides);
    if (ftell(edit->out) > 0)
        edit_say(edit, "Only %s changes, once nobody is playing or in its menu.",
                 edit->admin->config.cabinet);
}

static bool keep_pictures(const struct admin *admin, const cJSON *changes, const char *key,
                          struct error *error)
{
    const char *set = json_string(changes, key);
    return !*set || upload_keep(admin, set, error);
}

struct answer set_look(struct admin *admin, struct http_request *request)
{
    struct edit edit;
    struct error error;
    edit_begin(&edit, admin, request);
    const cJSON *changes = cJSON_GetObjectItem(edit.asked, "changes");
    if (!try_changes(admin, changes, true, &error))
        return edit_finish(&edit, error.text);
    say_changes(&edit, &admin->settings);
    if (!edit_is_agreed(&edit))
        return edit_finish(&edit, "");
    bool saved = keep_pictures(admin, changes, "logo", &error) &&
                 keep_pictures(admin, changes, "slides", &error) &&
                 settings_save_overrides(&admin->settings, &trial, &error);
    admin_follow_settings(admin);
    if (saved)
        uploads_tidy(admin);
    return edit_finish(&edit, saved ? "" : error.text);
}
