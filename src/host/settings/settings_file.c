/* Puts the settings together: the defaults, a language and a theme, the file, and the service menu.
 */
#include "presets.h"
#include "settings_agree.h"
#include "settings_text.h"
#include "typed_paths.h"

#include <catchcourt/os/log.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>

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
                 "may read%s",
                 path, file_error_text(error), menu ? "" : CONTEST_STANDS);
        settings->contest_mistaken |= !menu;
        return 1;
    }

    return settings_read_text(settings, file, path, menu);
}

static int begin(struct settings *settings, const char *config_dir)
{
    tzset(); /* the zone may have changed since the last reading */
    settings_default(settings, config_dir);
    settings->version = file_version_of(config_dir, SETTINGS_FILE);
    int mistakes = read_file(settings, config_dir, false);
    settings_mend_paths(settings);
    presets_note_own(settings);
    return mistakes;
}

static int finish(struct settings *settings)
{
    struct theme_colours fallback;
    int mistakes = presets_apply(settings, &fallback);
    mistakes += settings_make_agree(settings, &fallback);
    return mistakes + settings_check_price(settings);
}

int settings_load(struct settings *settings, const char *config_dir)
{
    char data[PATH_MAX];
    int mistakes = begin(settings, config_dir);
    settings_data_directory(settings, data);
    mistakes += read_file(settings, data, true);
    return mistakes + finish(settings);
}

int settings_load_with(struct settings *settings, const char *config_dir,
                       const struct settings *menu)
{
    int mistakes = begin(settings, config_dir);
    for (int i = 0; menu && i < settings_count; i++) {
        const struct setting *setting = &settings_list[i];
        if (menu->origins[i].menu && !setting_beats_menu(settings, setting)) {
            memcpy((char *)settings + setting->offset, (const char *)menu + setting->offset,
                   setting->size);
            settings->origins[i] = menu->origins[i];
        }
    }
    return mistakes + finish(settings);
}
