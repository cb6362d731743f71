/* The networks are not in wpa_supplicant's file, where a # after a quote would end a password. */
#include "wifi_card.h"

#include <catchcourt/util/numbers.h>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define ID_FLAGS_AND_NAME "MASK=0x1801"

enum { ANSWER_SECONDS = 10, NETWORK_LIMIT = 128, LINK_LOCAL = 0xa9fe, CHANNEL_6_MHZ = 2437 };

struct card {
    const char *path;
    int socket;
    bool silent;
    char answer[4096]; /* after a line feed, so that every field follows one */
};

int wifi_socket_open(void)
{
    int own = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    struct timeval patience = {.tv_sec = ANSWER_SECONDS};
    setsockopt(own, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    /* With no name given, the kernel picks one. */
    if (bind(own, &(struct sockaddr){.sa_family = AF_UNIX}, sizeof(sa_family_t)) == 0)
        return own;
    close(own);
    return -1;
}

bool wifi_card_send(int from, const char *path, const char *command)
{
    struct sockaddr_un to = {.sun_family = AF_UNIX};
    snprintf(to.sun_path, sizeof to.sun_path, "%s", path);
    return sendto(from, command, strlen(command), MSG_DONTWAIT, (struct sockaddr *)&to, sizeof to) >
           0;
}

/* NULL if it fails, or has nothing to say. */
__attribute__((format(printf, 2, 3))) static const char *ask(struct card *card, const char *format,
                                                             ...)
{
    char command[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    ssize_t size = -1;
    if (!card->silent && wifi_card_send(card->socket, card->path, command))
        size = recv(card->socket, card->answer + 1, sizeof card->answer - 2, 0);
    card->silent = size < 0;
    card->answer[0] = '\n';
    card->answer[1 + MAX(size, 0)] = '\0';
    return size > 0 && strcmp(card->answer, "\nFAIL\n") != 0 ? card->answer + 1 : NULL;
}

struct field {
    char text[256];
};

/* Of the last answer. */
static struct field field_of(const struct card *card, const char *key)
{
    struct field field;
    snprintf(field.text, sizeof field.text, "\n%s=", key);
    const char *line = strstr(card->answer, field.text);
    const char *value = line ? line + strlen(field.text) : "";
    snprintf(field.text, sizeof field.text, "%.*s", (int)strcspn(value, "\n"), value);
    return field;
}

/* It comes with escapes, such as \xe2 and \". */
static void read_name(const struct card *card, char name[WIFI_NAME_BYTES + 1])
{
    struct field field = field_of(card, "ssid");
    int used = 0;
    for (const char *at = field.text; *at && used < WIFI_NAME_BYTES; at++) {
        bool escaped = at[0] == '\\' && at[1];
        at += escaped;
        if (escaped && *at == 'x' && at[1] && at[2]) {
            name[used++] = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            name[used++] = escaped && *at == 't' ? '\t' : *at;
        }
    }
    name[used] = '\0';
}

static struct field in_hex(const char *name)
{
    struct field hex = {""};
    for (size_t i = 0; name[i]; i++)
        snprintf(hex.text + 2 * i, 3, "%02x", (unsigned char)name[i]);
    return hex;
}

static bool has_network(struct card *card, const char *name)
{
    struct field quoted, hex = in_hex(name);
    snprintf(quoted.text, sizeof quoted.text, "\"%s\"", name);
    for (int id = 0; id < NETWORK_LIMIT; id++) {
        const char *known = ask(card, "GET_NETWORK %d ssid", id);
        if (!known)
            return false;
        if (strcmp(known, quoted.text) == 0 || strcmp(known, hex.text) == 0)
            return true;
    }
    return true;
}

/* wpa_supplicant sets a network aside after a wrong password, and so comes to the next. */
static void add_networks(struct card *card, const char *name, const struct spellings *passwords)
{
    if (has_network(card, name))
        return;
    for (int i = 0; i < passwords->count && ask(card, "ADD_NETWORK"); i++) {
        const char *password = passwords->all[i];
        long id = strtol(card->answer, NULL, 10);
        ask(card, "SET_NETWORK %ld ssid %s", id, in_hex(name).text);
        ask(card, "SET_NETWORK %ld scan_ssid 1", id);
        if (!*password) {
            ask(card, "SET_NETWORK %ld key_mgmt NONE", id);
        } else if (strlen(password) == WIFI_KEY_DIGITS) {
            ask(card, "SET_NETWORK %ld psk %s", id, password);
        } else {
            ask(card, "SET_NETWORK %ld key_mgmt WPA-PSK WPA-PSK-SHA256 SAE", id);
            ask(card, "SET_NETWORK %ld psk \"%s\"", id, password);
        }
        ask(card, "ENABLE_NETWORK %ld", id);
    }
}

static enum wifi_stage judge_security(const char *flags, const struct spellings *passwords)
{
    bool may_be_open = spellings_have(passwords, "");
    if (strstr(flags, "PSK") || strstr(flags, "SAE"))
        return passwords->count > may_be_open ? WIFI_REFUSED : WIFI_NEEDS_PASSWORD;
    if (strstr(flags, "WPA") || strstr(flags, "RSN") || strstr(flags, "WEP"))
        return WIFI_UNSUPPORTED;
    return may_be_open ? WIFI_REFUSED : WIFI_IS_OPEN;
}

static bool is_alike_to_any(const struct spellings *names, const char *name)
{
    for (int i = 0; i < names->count; i++) {
        if (wifi_names_are_alike(names->all[i], name))
            return true;
    }
    return false;
}

/* One at a time, because the whole list of a crowded hall does not fit an answer. */
static struct wifi_progress look_around(struct card *card, const struct wifi_wish *wish)
{
    struct wifi_progress exact = {.stage = WIFI_NOT_IN_RANGE}, alike = exact;
    for (bool more = ask(card, "BSS FIRST " ID_FLAGS_AND_NAME); more;
         more = ask(card, "BSS NEXT-%s " ID_FLAGS_AND_NAME, field_of(card, "id").text)) {
        struct wifi_progress seen = {
            .stage = judge_security(field_of(card, "flags").text, &wish->passwords)};
        read_name(card, seen.name);
        if (spellings_have(&wish->names, seen.name))
            exact = seen.stage > exact.stage ? seen : exact;
        else if (is_alike_to_any(&wish->names, seen.name))
            alike = seen.stage > alike.stage ? seen : alike;
    }
    return exact.name[0] ? exact : alike;
}

/* One that the stick gave itself does not count. */
static bool has_address(const char *card_name)
{
    struct ifaddrs *all = NULL;
    bool found = false;
    getifaddrs(&all);
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        const struct sockaddr_in *address = (const void *)each->ifa_addr;
        found |= address && address->sin_family == AF_INET &&
                 strcmp(each->ifa_name, card_name) == 0 &&
                 ntohl(address->sin_addr.s_addr) >> 16 != LINK_LOCAL;
    }
    freeifaddrs(all);
    return found;
}

static struct wifi_progress attend(struct card *card, const struct wifi_wish *wish)
{
    struct wifi_progress progress = {.stage = WIFI_NO_CARD};
    if (!ask(card, "STATUS"))
        return progress;
    struct field state = field_of(card, "wpa_state");
    if (strcmp(state.text, "COMPLETED") == 0) {
        progress.stage = has_address(basename(card->path)) ? WIFI_JOINED : WIFI_NO_ADDRESS;
        read_name(card, progress.name);
        return progress;
    }
    for (int i = 0; i < wish->names.count; i++)
        add_networks(card, wish->names.all[i], &wish->passwords);
    if (strcmp(state.text, "INTERFACE_DISABLED") == 0)
        return (struct wifi_progress){.stage = WIFI_SWITCHED_OFF};
    progress = look_around(card, wish);
    if (progress.stage == WIFI_REFUSED)
        add_networks(card, progress.name, &wish->passwords);
    return progress;
}

struct wifi_progress wifi_card_attend(const char *path, const struct wifi_wish *wish)
{
    struct card card = {.path = path, .socket = wifi_socket_open()};
    struct wifi_progress progress = attend(&card, wish);
    close(card.socket);
    return progress;
}

/* Plain WPA2 on a channel that every country allows, since every phone and old card can join that.
 */
static void add_access_point(struct card *card, const char *name, const char *password)
{
    static const char *const fixed[] = {"mode 2",        "key_mgmt WPA-PSK", "proto RSN",
                                        "pairwise CCMP", "group CCMP",       "ieee80211w 0",
                                        "wps_disabled 1"};
    if (has_network(card, name) || !ask(card, "ADD_NETWORK"))
        return;
    long id = strtol(card->answer, NULL, 10);
    for (int i = 0; i < COUNT(fixed); i++)
        ask(card, "SET_NETWORK %ld %s", id, fixed[i]);
    ask(card, "SET_NETWORK %ld frequency %d", id, CHANNEL_6_MHZ);
    ask(card, "SET_NETWORK %ld ssid %s", id, in_hex(name).text);
    ask(card,
        strlen(password) == WIFI_KEY_DIGITS ? "SET_NETWORK %ld psk %s"
                                            : "SET_NETWORK %ld psk \"%s\"",
        id, password);
    ask(card, "ENABLE_NETWORK %ld", id);
}

static enum wifi_stage host(struct card *card, const struct wifi_wish *wish)
{
    const char *modes = ask(card, "GET_CAPABILITY modes");
    if (!modes || !strstr(modes, "AP"))
        return card->silent ? WIFI_NO_CARD : WIFI_CANNOT_HOST;
    add_access_point(card, wish->names.all[0], wish->passwords.all[0]);
    ask(card, "STATUS");
    struct field state = field_of(card, "wpa_state");
    if (strcmp(state.text, "INTERFACE_DISABLED") == 0)
        return WIFI_SWITCHED_OFF;
    return strcmp(state.text, "COMPLETED") == 0 && has_address(basename(card->path))
               ? WIFI_JOINED
               : WIFI_NOT_HOSTING;
}

struct wifi_progress wifi_card_host(const char *path, const struct wifi_wish *wish)
{
    struct card card = {.path = path, .socket = wifi_socket_open()};
    struct wifi_progress progress = {.stage = host(&card, wish)};
    close(card.socket);
    return progress;
}

void wifi_card_idle(const char *path)
{
    struct card card = {.path = path, .socket = wifi_socket_open()};
    ask(&card, "REMOVE_NETWORK all");
    close(card.socket);
}
