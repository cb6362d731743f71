/* The settings file. catchcourt.conf(5) describes every key. */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/os/error.h>
#include <catchcourt/os/files.h>
#include <catchcourt/settings/score_config.h>
#include <catchcourt/tables/dates.h>

#include <limits.h>
#include <stddef.h>

#define SETTINGS_FILE "catchcourt.conf"
#define PICTURES_DIRECTORY "theme" /* in the data directory: those that came from a phone */
#define MENU_FILE "menu.conf"      /* in the data directory; it overrides the other */

enum { SETTINGS_FILE_LIMIT = 256 << 10, SETTING_LIMIT = 384, SETTING_BYTES = 1024 };

struct display_settings {
    char device[256], connector[64]; /* "auto", or a name */

    struct display_mode_request {
        int width, height, hertz; /* each 0 if not chosen */
    } mode;
    struct aspect {
        int width, height; /* of the glass; 0 if not chosen */
    } aspect;
    int rotation;
};

/* Each is empty, or a path as it was typed. */
struct theme_files {
    char logo[SETTING_BYTES], slides[SETTING_BYTES], font[SETTING_BYTES];
};

/* A preset is a file of settings that stand in for some defaults: a language, or a theme's colours.
 */
enum preset_kind { PRESET_LANGUAGE, PRESET_THEME, PRESET_KINDS };

struct endpoint {
    char host[256]; /* empty if not set */
    int port;
    enum encryption { ENCRYPTION_NONE, ENCRYPTION_CERTIFICATE, ENCRYPTION_SHARED_KEY } encryption;
};

struct link_settings {
    struct endpoint broker;
    char venue[64], user[PHRASE_BYTES], password_file[SETTING_BYTES], ca_file[SETTING_BYTES];
};

struct board_settings {
    struct endpoint listen;
    char url[160]; /* with no slash at its end; or empty */
};

struct settings {
    struct cabinet_options cabinet;
    struct link_settings link;
    struct board_settings board;
    struct endpoint admin_listen;
    char language_code[4]; /* empty for a venue's own */
    struct theme_files theme;
    char presets[PRESET_KINDS][256]; /* a shipped one's name, or a path */
    int own_presets[PRESET_KINDS]; /* which shipped one the settings file asks for, unchanged; or -1
                                    */
    struct display_settings display;
    struct key_map keys;
    char keyboard_layout[64]; /* "auto", or XKB's name */
    char ignored_devices[SETTING_BYTES];
    char scores_directory[SETTING_BYTES];
    int period_starts;
    char sound_device[256];
    char cabinet_name[PHRASE_BYTES];
    struct contest_plan contest;
    bool contest_mistaken;       /* so it is not obeyed, and the last good one stands */
    struct file_version version; /* of the settings file, from before it was read */

    char config_dir[PATH_MAX];
    struct origin {
        int line; /* 0 for a default */
        bool menu;
        bool preset; /* in place of the default */
    } origins[SETTING_LIMIT];
};

/* One key. */
struct setting {
    const char *section, *key;
    const struct setting_type *type;
    size_t offset, size;
    int low, high;
    const char *const *choices; /* ends with NULL */
};

/* settings.c */

/* The service menu's words, which only the language files list. */
bool setting_is_of_menu(const struct setting *setting);

extern const struct setting settings_list[];
extern const int settings_count;

void settings_default(struct settings *settings, const char *config_dir);
void settings_format(const struct settings *settings, const struct setting *setting,
                     char text[SETTING_BYTES]);

/* Of a file that a setting names, which may be relative to the config directory. */
void settings_path(const struct settings *settings, const char *name, char path[PATH_MAX]);
void settings_data_directory(const struct settings *settings, char path[PATH_MAX]);
struct score_config settings_score_config(const struct settings *settings);

/* The place in settings_list of one of these settings' fields. */
int settings_index_of(const struct settings *settings, const void *field);

/* Logs it with the line that set the field. Returns 1, to be counted. */
__attribute__((format(printf, 3, 4))) int
settings_mistake(const struct settings *settings, const void *field, const char *format, ...);

/* settings_file.c */

/* Logs each mistake as "file:line: cause", keeps the default for it, and returns how many. */
int settings_load(struct settings *settings, const char *config_dir);

/* The same, with what `menu` has from the service menu in place of MENU_FILE. It may be NULL. */
int settings_load_with(struct settings *settings, const char *config_dir,
                       const struct settings *menu);

/* The name of a shipped language or theme, and what it is called; NULL past the last. */
const char *settings_shipped_preset(enum preset_kind kind, int index, const char **title);

/* overrides.c: what the service menu and the operator's page set, and MENU_FILE keeps. */

/* It fails as a line of the file would. Follow it with settings_load_with, for any preset. */
bool settings_override(struct settings *settings, const char *section, const char *key,
                       const char *value, struct error *error);
void settings_drop_override(struct settings *settings, const void *field);
void settings_override_assignment(struct settings *settings, const struct assignment *assignment);

/* A step through the shipped ones, and then back to the settings file's own. */
void settings_step_preset(struct settings *settings, enum preset_kind kind);

/* Saves those that differ between the two. The rest stay as the file has them by now. */
bool settings_save_overrides(const struct settings *before, const struct settings *after,
                             struct error *error);
