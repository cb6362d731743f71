/* Who is there, and what the time is. */
#include "admin.h"

#include <catchcourt/os/helper_socket.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/peers/kiosk_status.h>
#include <catchcourt/settings/config_dir.h>
#include <catchcourt/tables/date_text.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define ZONES "/usr/share/zoneinfo"

#define YEAR_2100 4102444800.0

enum { HELPER_PATIENCE_MS = 30000, WARNING_LIMIT = 1 << 20 };

/* What the stick's screen would warn of. */
static void add_warnings(cJSON *warnings)
{
    static const char *const files[][2] = {{"scores", "warnings/scores"},
                                           {"clock", "warnings/clock"},
                                           {"wifi", "warnings/wifi"},
                                           {"backup", "copy-failed"}};
    const char *socket = helper_socket_path(), *slash = socket ? strrchr(socket, '/') : NULL;
    char directory[PATH_MAX];
    for (int i = 0; slash && i < COUNT(files); i++) {
        struct contents file;
        snprintf(directory, sizeof directory, "%.*s", (int)(slash - socket), socket);
        if (file_read_in(directory, files[i][1], WARNING_LIMIT, &file) == 0)
            cJSON_AddStringToObject(warnings, files[i][0], file.bytes);
        free(file.bytes);
    }
}

struct answer show_cabinets(struct admin *admin, struct http_request *request)
{
    struct peers peers;
    struct error error;
    time_t now = time(NULL);
    cJSON *all = must_have(cJSON_CreateObject()),
          *warnings = cJSON_AddObjectToObject(all, "warnings");
    (void)request;
    cJSON_AddStringToObject(all, "name", admin->config.cabinet);
    cJSON_AddStringToObject(all, "time", date_to_minute(date_at(now)).text);
    cJSON_AddNumberToObject(all, "seconds", (double)now);
    cJSON_AddNumberToObject(all, "utc_offset", date_at(now).utc_offset);
    add_warnings(warnings);
    if (admin->mistakes) {
        error_set(&error, "this cabinet's settings have a mistake, so not all are in force; %s",
                  helper_socket_path() ? "report.txt on its stick names the line"
                                       : "\"catchcourt --system config\" names the line");
        cJSON_AddStringToObject(warnings, "settings", error.text);
    }
    if (!peers_load(&peers, admin->config.directory, &error))
        cJSON_AddStringToObject(warnings, "link", error.text);
    /* With no link, there is no report to carry this cabinet's own fault. */
    bool unreported =
        peers.count == 0 && strcmp(admin->settings.config_dir, SYSTEM_CONFIG_DIR) == 0;
    if (unreported && (error = kiosk_fault()).text[0])
        cJSON_AddStringToObject(warnings, "game", error.text);
    cJSON_AddItemToObject(all, "cabinets", peers_as_json(&peers, now));
    peers_finish(&peers);
    return answer_json(admin, all);
}

static bool is_zone(const char *name)
{
    static const char letters[] = DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz/_+-";
    struct contents file = {0};
    bool known = strlen(name) < 64 && !name[strspn(name, letters)] &&
                 file_read_in(ZONES, name, 1 << 20, &file) == 0 &&
                 strncmp(file.bytes, "TZif", 4) == 0;
    free(file.bytes);
    return known;
}

static bool save_zone(const struct admin *admin, const char *zone, long long seconds,
                      struct error *error)
{
    char line[128];
    int length = snprintf(line, sizeof line, "%lld %s\n", seconds, zone);
    int directory = directory_take(admin->config.directory);
    int errnum = directory < 0 ? errno : file_replace(directory, ZONE_FILE, line, length);
    close(directory);
    return !errnum || file_save_failed(error, admin->config.directory, ZONE_FILE, errnum);
}

/* It answers once the time and the zone are set. */
static bool ask_helper(long long seconds, struct error *error)
{
    char line[64], answer[8] = "";
    snprintf(line, sizeof line, "clock @%lld\n", seconds);
    struct pollfd helper = {.fd = helper_socket_send(helper_socket_path(), line), .events = POLLIN};
    while (helper.fd >= 0 && poll(&helper, 1, HELPER_PATIENCE_MS) < 0 && errno == EINTR)
        continue;
    bool done = read(helper.fd, answer, sizeof answer - 1) > 0 && strcmp(answer, "done\n") == 0;
    close(helper.fd);
    return done ||
           error_set(error, "the clock could not be set; try again, or set it in the service menu");
}

struct answer set_clock(struct admin *admin, struct http_request *request)
{
    struct edit edit;
    struct error error;
    edit_begin(&edit, admin, request);
    const char *zone = json_string(edit.asked, "zone");
    double seconds = cJSON_GetNumberValue(cJSON_GetObjectItem(edit.asked, "seconds"));
    if (!(seconds >= CATCHCOURT_DATE - 366.0 * DAY_SECONDS && seconds < YEAR_2100))
        return edit_finish(&edit, "this phone's own clock is wrong");
    if (!is_zone(zone))
        return edit_finish(&edit, "the cabinet does not know this phone's time zone");
    if (!helper_socket_path()) {
        error_set(&error,
                  "only a stick takes its time from a phone; on this machine, run: sudo "
                  "timedatectl set-timezone %s",
                  zone);
        return edit_finish(&edit, error.text);
    }
    edit_say(&edit, "Set the clock of %s from this phone's, in the zone %s.", admin->config.cabinet,
             zone);
    edit_say(&edit, "Linked sticks take that zone, and the hub's time. If a contest is set, check "
                    "its end afterwards.");
    bool good = !edit_is_agreed(&edit) || (save_zone(admin, zone, (long long)seconds, &error) &&
                                           ask_helper((long long)seconds, &error));
    return edit_finish(&edit, good ? "" : error.text);
}
