/*
 * Turns the files on the stick into those that the image's services read, in the current directory.
 * A service whose file is not there stays off. Exits 1 after a mistake, having written the rest.
 *
 *   catchcourt.conf   the operator's, with the venue's part added
 *   timezone          a name
 *   wifi.conf         for wpa_supplicant
 *   wifi-names        and wifi-passwords: see wifi_watch.h
 *   hotspot           two lines: its name and its password
 *   access-point      empty; it is this stick that makes the hotspot
 *   venue-password    for the broker and the link
 *   hub-name          the host name of the venue's hub
 *   hub               empty; this stick is the hub
 *   link              empty; there is a broker to link with
 *   board             the port that the board is served on
 *
 * "catchcourt-machine wifi SECONDS" runs wifi_watch in that directory.
 */
#include "machine_conf.h"
#include "wifi_watch.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/settings/config_dir.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/util/ascii.h>

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HOST_NAME_BYTES = 64, BOARD_PORT = 8080, ADMIN_PORT = 8443, PUBLIC = 022, PRIVATE = 077 };

static FILE *create(const char *name, mode_t mask)
{
    umask(mask);
    FILE *out = fopen(name, "we");
    if (!out) {
        log_line(LOG_ERROR, "cannot write %s: %s", name, file_error_text(errno));
        exit(1);
    }
    return out;
}

static void write_line(const char *name, mode_t mask, const char *text)
{
    FILE *out = create(name, mask);
    fprintf(out, "%s\n", text);
    fclose(out);
}

static void write_spellings(const char *name, const struct spellings *spellings)
{
    FILE *out = create(name, PRIVATE);
    for (int i = 0; i < spellings->count; i++)
        fprintf(out, "%s\n", spellings->all[i]);
    fclose(out);
}

/* Unlike a network's own ieee80211w, pmf gives way on a card that cannot protect its frames. */
static void write_wifi(const struct machine_conf *conf)
{
    char here[PATH_MAX];
    write_spellings(WIFI_NAMES, &conf->wifi_names);
    write_spellings(WIFI_PASSWORDS, &conf->wifi_passwords);
    FILE *out = create("wifi.conf", PRIVATE);
    if (getcwd(here, sizeof here))
        fprintf(out, "ctrl_interface=%s/" WIFI_SOCKETS "\n", here);
    if (conf->wifi_country[0])
        fprintf(out, "country=%s\n", conf->wifi_country);
    fputs("pmf=1\nsae_pwe=2\n", out);
    fclose(out);
}

/* A stick that links with no other needs no hub. */
static void write_hotspot(const struct machine_conf *conf)
{
    FILE *out = create("hotspot", PRIVATE);
    fprintf(out, "%s\n%s\n", conf->wifi_names.all[0], conf->wifi_passwords.all[0]);
    fclose(out);
    if (conf->hub || !conf->venue_password[0])
        fclose(create(WIFI_ACCESS_POINT, PUBLIC));
}

/* "Joe's Bar" has the hub catchcourt-joe-s-bar. */
static void name_hub(const char *venue, char name[HOST_NAME_BYTES])
{
    static const char allowed[] = DIGITS "abcdefghijklmnopqrstuvwxyz";
    int used = snprintf(name, HOST_NAME_BYTES, "catchcourt");
    while (*(venue += strcspn(venue, allowed)) && used < HOST_NAME_BYTES - 2) {
        int length = (int)strspn(venue, allowed);
        used += snprintf(name + used, HOST_NAME_BYTES - used, "-%.*s", length, venue);
        venue += length;
    }
}

/* The additions come last, so that every line keeps its number. */
static void write_settings(const struct settings *settings, const struct machine_conf *conf,
                           const char *hub_name)
{
    char here[PATH_MAX];
    struct contents own = {0};
    FILE *out = create(SETTINGS_FILE, PUBLIC);
    if (file_read_in(settings->config_dir, SETTINGS_FILE, SETTINGS_FILE_LIMIT, &own) == 0 &&
        strlen(own.bytes) == own.size)
        fputs(own.bytes, out);
    free(own.bytes);
    fputs("\n[scores]\ndirectory = data\n", out);
    if (conf->venue_password[0] && getcwd(here, sizeof here)) {
        fputs("[link]\n", out);
        if (!settings->link.broker.host[0])
            fprintf(out, "broker = psk://%s%s\n", conf->hub ? "127.0.0.1" : hub_name,
                    conf->hub ? "" : ".local");
        if (!settings->link.user[0])
            fputs("user = cabinet\n", out);
        if (!settings->link.password_file[0])
            fprintf(out, "password_file = %s/venue-password\n", here);
    }
    if (conf->hub && !settings->board.listen.host[0])
        fprintf(out, "[board]\nlisten = 0.0.0.0:%d\n", BOARD_PORT);
    /* Nothing listens there until a phone is paired: see stick-admin.path. */
    if (!settings->admin_listen.host[0])
        fprintf(out, "[admin]\nlisten = 0.0.0.0:%d\n", ADMIN_PORT);
    fclose(out);
}

int main(int argc, char **argv)
{
    static struct settings settings;
    struct machine_conf conf;
    char directory[PATH_MAX], hub_name[HOST_NAME_BYTES];
    int patience;
    if (argc == 3 && strcmp(argv[1], "wifi") == 0 && text_to_int(argv[2], 0, 3600, &patience)) {
        wifi_watch(patience);
        return 1;
    }
    config_dir_from_arguments(
        directory, argc, argv,
        (struct usage){.summary = "Write the image's own settings into the current directory."});
    int mistakes = settings_load(&settings, directory);
    if (strcmp(settings.scores_directory, "data") != 0)
        mistakes +=
            settings_mistake(&settings, settings.scores_directory,
                             "the scores cannot be moved off the stick; take this line out");
    mistakes += machine_conf_load(&conf, directory);
    if (conf.venue_password[0] && settings.link.broker.host[0] &&
        settings.link.broker.encryption == ENCRYPTION_NONE)
        mistakes += settings_mistake(&settings, &settings.link.broker,
                                     "this broker is sent the password and the tickets "
                                     "unencrypted; use psk:// or mqtts://");

    name_hub(settings.link.venue, hub_name);
    write_settings(&settings, &conf, hub_name);
    if (conf.timezone[0])
        write_line("timezone", PUBLIC, conf.timezone);
    if (conf.wifi_names.count > 0)
        write_wifi(&conf);
    if (conf.hotspot)
        write_hotspot(&conf);
    if (conf.venue_password[0]) {
        write_line("venue-password", PRIVATE, conf.venue_password);
        write_line("hub-name", PUBLIC, hub_name);
    }
    if (conf.hub)
        fclose(create("hub", PUBLIC));
    if (conf.venue_password[0] || settings.link.broker.host[0])
        fclose(create("link", PUBLIC));
    if (conf.hub || settings.board.listen.host[0]) {
        FILE *out = create("board", PUBLIC);
        fprintf(out, "%d\n",
                settings.board.listen.host[0] ? settings.board.listen.port : BOARD_PORT);
        fclose(out);
    }
    return mistakes > 0;
}
