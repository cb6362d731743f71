#include "machine_conf.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/settings/ini.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#define ZONE_LIST "/usr/share/zoneinfo/tzdata.zi"

enum { ZONE_LIST_LIMIT = 1 << 20 };

struct reading {
    struct machine_conf *conf;
    int hub_line, hotspot_line, wifi_password_line;
    const char *typed; /* the value that is being taken, with any quotes and comment */
};

/* The lines "Z NAME ..." and "L ZONE NAME" give the names. */
static const char *zone_named_in(char *line)
{
    const char *kind = strsep(&line, " "), *second = strsep(&line, " ");
    return strcmp(kind, "Z") == 0 ? second : strcmp(kind, "L") == 0 ? line : NULL;
}

static void take_timezone(struct ini *ini, struct reading *reading, const char *value)
{
    struct contents list = {0};
    char *zone = reading->conf->timezone;
    char wanted[sizeof reading->conf->timezone];
    snprintf(wanted, sizeof wanted, "%s", value);
    for (char *space; (space = strchr(wanted, ' '));)
        *space = '_';
    file_read(AT_FDCWD, ZONE_LIST, ZONE_LIST_LIMIT, &list);
    *zone = '\0';
    for (char *rest = list.bytes, *line; !*zone && (line = strsep(&rest, "\n"));) {
        const char *name = zone_named_in(line);
        if (name && ascii_same_word(name, wanted))
            snprintf(zone, sizeof reading->conf->timezone, "%s", name);
    }
    free(list.bytes);
    if (!*zone)
        ini_mistake(
            ini, "timezone cannot be that; use a name such as Europe/Berlin or America/New_York");
}

static void take_wifi_name(struct ini *ini, struct reading *reading, const char *value)
{
    struct spellings names = wifi_spell_name(reading->typed);
    if (names.count > 0)
        reading->conf->wifi_names = names;
    else if (*value)
        ini_mistake(ini, "wifi_name is too long; a network's name has at most 32 bytes");
}

static void take_wifi_password(struct ini *ini, struct reading *reading, const char *value)
{
    if (!*value && reading->wifi_password_line)
        return; /* the sample's empty line, below the operator's own */
    reading->conf->wifi_passwords = wifi_spell_password(reading->typed);
    if (reading->conf->wifi_passwords.count == 0)
        ini_mistake(ini, "wifi_password must have 8 to 63 characters");
    if (*value)
        reading->wifi_password_line = ini->line_number;
}

static void take_wifi_country(struct ini *ini, struct reading *reading, const char *value)
{
    char code[] = {ascii_upper(value[0]), ascii_upper(value[1]), '\0'};
    if (strlen(value) == 2 && strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 2)
        memcpy(reading->conf->wifi_country, strcmp(code, "UK") ? code : "GB", sizeof code);
    else
        ini_mistake(ini, "wifi_country cannot be that; use two letters, such as DE or US");
}

static void take_venue_password(struct ini *ini, struct reading *reading, const char *value)
{
    if (strlen(value) >= sizeof reading->conf->venue_password)
        ini_mistake(ini, "venue_password is too long; use at most 127 bytes");
    else
        snprintf(reading->conf->venue_password, sizeof reading->conf->venue_password, "%s", value);
}

static void take_hub(struct ini *ini, struct reading *reading, const char *value)
{
    reading->hub_line = ini->line_number;
    if (!ini_switch(value, &reading->conf->hub))
        ini_mistake(ini, "hub cannot be that; use on or off");
}

static void take_hotspot(struct ini *ini, struct reading *reading, const char *value)
{
    reading->hotspot_line = ini->line_number;
    if (!ini_switch(value, &reading->conf->hotspot))
        ini_mistake(ini, "hotspot cannot be that; use on or off");
}

static void take_key(struct ini *ini, const char *key, char *typed)
{
    static const struct {
        const char *key;
        void (*take)(struct ini *ini, struct reading *reading, const char *value);
        enum ini_kind kind;
    } keys[] = {
        {"timezone", take_timezone, INI_PLAIN},
        {"wifi_name", take_wifi_name, INI_TEXT},
        {"wifi_password", take_wifi_password, INI_TEXT},
        {"wifi_country", take_wifi_country, INI_PLAIN},
        {"venue_password", take_venue_password, INI_TEXT},
        {"hub", take_hub, INI_PLAIN},
        {"hotspot", take_hotspot, INI_PLAIN},
    };
    for (int i = 0; i < COUNT(keys); i++) {
        if (strcmp(key, keys[i].key) != 0)
            continue;
        struct reading *reading = ini->context;
        char *whole = must_have(strdup(typed)), *value = ini_value(typed, keys[i].kind);
        bool is_password = keys[i].take == take_wifi_password;
        reading->typed = whole;
        if (!text_is_utf8(value)) {
            ini_mistake(ini, "%s is not UTF-8 text; save the file as UTF-8", key);
            if (is_password)
                reading->conf->wifi_passwords.count = 0;
        } else if (*value || is_password || keys[i].take == take_wifi_name) {
            keys[i].take(ini, reading, value);
        }
        free(whole);
        return;
    }
    ini_mistake(ini, "there is no such setting; use timezone, wifi_name, wifi_password, "
                     "wifi_country, venue_password, hub or hotspot");
}

int machine_conf_load(struct machine_conf *conf, const char *directory)
{
    char path[PATH_MAX + 16];
    struct contents text;
    struct reading reading = {.conf = conf};
    struct ini ini = {.path = path, .take = take_key, .context = &reading};
    *conf = (struct machine_conf){.wifi_passwords = wifi_spell_password("")};
    snprintf(path, sizeof path, "%s/machine.conf", directory);
    int error = file_read(AT_FDCWD, path, SETTINGS_FILE_LIMIT, &text);
    if (error == ENOENT)
        return 0;
    if (error) {
        log_line(LOG_WARN, "cannot read %s: %s", path, file_error_text(error));
        return 1;
    }
    ini_read(&ini, text);

    if (conf->hub && !conf->venue_password[0]) {
        ini.line_number = reading.hub_line;
        ini_mistake(&ini, "a hub needs a venue_password; make one up, and give it to every stick");
        conf->hub = false;
    }
    if (reading.wifi_password_line && conf->wifi_passwords.count > 0 &&
        conf->wifi_names.count == 0) {
        ini.line_number = reading.wifi_password_line;
        ini_mistake(&ini, "wifi_password needs a wifi_name");
    }
    if (conf->wifi_passwords.count == 0)
        conf->wifi_names.count = 0;
    if (conf->hotspot && (conf->wifi_names.count == 0 || !conf->wifi_passwords.all[0][0])) {
        ini.line_number = reading.hotspot_line;
        ini_mistake(&ini, "a hotspot needs a wifi_name and a wifi_password; make them up");
        conf->hotspot = false;
    }
    return ini.mistakes;
}
