#include "command.h"
#include "style.h"

#include <catchcourt/os/log.h>
#include <catchcourt/settings/cut_texts.h>
#include <catchcourt/theme/theme_check.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <string.h>

/* The output is a settings file too, so a value that would not read back gets quotes. */
static void print_setting(const struct settings *settings, int index)
{
    const struct setting *setting = &settings_list[index];
    char value[SETTING_BYTES];
    settings_format(settings, setting, value);
    bool fragile = !value[0] || strpbrk(value, "#;") || strchr("\"' ", value[0]);
    const char *quote = !fragile ? "" : strchr(value, '"') ? "'" : "\"";
    char shown[SETTING_BYTES];
    int width = printf("%s = %s", setting->key, quote);
    width += text_printable(shown, sizeof shown, value, INT_MAX) + (int)strlen(quote);
    printf("%s%s", shown, quote);

    int line = settings->origins[index].line;
    char data[PATH_MAX];
    settings_data_directory(settings, data);
    printf("%*s %s# ", width < 40 ? 40 - width : 1, "", style(line ? STYLE_YELLOW : STYLE_DIM));
    if (settings->origins[index].menu)
        printf("%s/" MENU_FILE ":%d", data, line);
    else if (line)
        printf("%s/" SETTINGS_FILE ":%d", settings->config_dir, line);
    else
        fputs(settings->origins[index].preset ? "preset" : "default", stdout);
    printf("%s\n", style(STYLE_PLAIN));
}

static void tell(const char *sentence)
{
    log_line(LOG_NOTE, "%s", sentence);
}

static int run(const struct invocation *invocation)
{
    struct settings settings;
    int mistakes = invocation_settings(invocation, false, &settings);
    mistakes += theme_check(&settings);
    settings_tell_cut_texts(&settings, tell);
    const char *last = "";
    for (int i = 0; i < settings_count; i++) {
        const char *section = settings_list[i].section;
        if (setting_is_of_menu(&settings_list[i]) && !settings.origins[i].line)
            continue;
        if (strcmp(section, last) != 0)
            printf("%s%s[%s]%s\n", i ? "\n" : "", style(STYLE_BOLD), section, style(STYLE_PLAIN));
        last = section;
        print_setting(&settings, i);
    }
    return mistakes ? STATUS_FAILED : STATUS_OK;
}

const struct command cmd_config = {.name = "config",
                                   .operands = "",
                                   .summary = "Check the settings, and print those in force",
                                   .flags = 0,
                                   .run = run};
