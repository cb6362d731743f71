#include "wifi_watch.h"

#include "wifi_card.h"

#include <catchcourt/os/files.h>
#include <catchcourt/os/log.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <linux/rtnetlink.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

enum { EVENTS, SOCKETS, ADDRESSES, SOURCE_COUNT };

struct watch {
    struct pollfd sources[SOURCE_COUNT];
    int warnings;
    bool password_was_refused; /* since the last time that a card joined */
    struct error shown;
};

static const struct {
    const char *before_name, *after_name;
} warnings[WIFI_JOINED] = {
    [WIFI_NO_CARD] = {"no card was found for", "; use a cable, or a USB Wi-Fi adapter"},
    [WIFI_CANNOT_HOST] = {"this card cannot make", "; use another PC, or a USB Wi-Fi adapter"},
    [WIFI_SWITCHED_OFF] = {"the card is off, so there is no", "; use the PC's Wi-Fi switch"},
    [WIFI_NOT_HOSTING] = {"", " has not started; set wifi_country, or use another PC"},
    [WIFI_NOT_IN_RANGE] = {"", " is not in range; check wifi_name in machine.conf"},
    [WIFI_UNSUPPORTED] = {"", " needs a user name, or is too old; use another network"},
    [WIFI_IS_OPEN] = {"", " has no password; take wifi_password out of machine.conf"},
    [WIFI_NEEDS_PASSWORD] = {"", " needs a password; set wifi_password in machine.conf"},
    [WIFI_REFUSED] = {"", " does not let this cabinet in; check the password and router"},
    [WIFI_WRONG_PASSWORD] = {"wrong password for", "; check wifi_password in machine.conf"},
    [WIFI_NO_ADDRESS] = {"", " gives this cabinet no address; check its router"},
};

static struct spellings read_spellings(const char *name)
{
    struct spellings spellings = {0};
    struct contents file = {0};
    file_read(AT_FDCWD, name, sizeof spellings.all, &file);
    for (char *rest = file.bytes; rest && *rest && spellings.count < SPELLING_LIMIT;)
        snprintf(spellings.all[spellings.count++], sizeof spellings.all[0], "%s",
                 strsep(&rest, "\n"));
    free(file.bytes);
    return spellings;
}

/* A card may have a second socket, for Wi-Fi Direct. */
static glob_t find_cards(void)
{
    glob_t found = {0};
    glob(WIFI_SOCKETS "/[!p]*", 0, NULL, &found);
    return found;
}

static void tell_every_card(const struct watch *watch, const char *command)
{
    glob_t cards = find_cards();
    for (size_t i = 0; i < cards.gl_pathc; i++)
        wifi_card_send(watch->sources[EVENTS].fd, cards.gl_pathv[i], command);
    globfree(&cards);
}

/* Returns the progress of the card that has got furthest. */
static struct wifi_progress attend_to_cards(const struct watch *watch)
{
    struct wifi_wish wish = {.names = read_spellings(WIFI_NAMES),
                             .passwords = read_spellings(WIFI_PASSWORDS)};
    struct wifi_progress best = {.stage = WIFI_NO_CARD};
    glob_t cards = find_cards();
    bool hosts = file_exists(".", WIFI_ACCESS_POINT);
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        /* Two hotspots would have the same address. */
        if (hosts && best.stage >= WIFI_NOT_HOSTING) {
            wifi_card_idle(cards.gl_pathv[i]);
            continue;
        }
        struct wifi_progress progress =
            (hosts ? wifi_card_host : wifi_card_attend)(cards.gl_pathv[i], &wish);
        best = progress.stage > best.stage ? progress : best;
    }
    globfree(&cards);
    if (best.stage == WIFI_REFUSED && watch->password_was_refused)
        best.stage = WIFI_WRONG_PASSWORD;
    if (!best.name[0])
        memcpy(best.name, wish.names.all[0], WIFI_NAME_BYTES);
    return best;
}

static void warn(struct watch *watch, struct wifi_progress progress)
{
    char name[sizeof progress.name];
    const char *before = warnings[progress.stage].before_name;
    struct error line;
    text_printable(name, sizeof name, progress.name, INT_MAX);
    error_set(&line, "Wi-Fi: %s%s\"%s\"%s\n", before, *before ? " " : "", name,
              warnings[progress.stage].after_name);
    if (strcmp(line.text, watch->shown.text) != 0 &&
        file_replace(watch->warnings, "wifi", line.text, strlen(line.text)) == 0)
        watch->shown = line;
}

static void take_warning_back(struct watch *watch)
{
    unlinkat(watch->warnings, "wifi", 0);
    watch->shown = (struct error){""};
}

/* WPA2 fails in its handshake, and WPA3 in the second step of its authentication. */
static void take_event(struct watch *watch, const char *event)
{
    if (strstr(event, "reason=WRONG_KEY") || strstr(event, "auth_type=3 auth_transaction=2"))
        watch->password_was_refused = true;
    else if (strstr(event, "CTRL-EVENT-CONNECTED"))
        watch->password_was_refused = false;
}

static void await_change(struct watch *watch, int milliseconds)
{
    char event[4096];
    poll(watch->sources, SOURCE_COUNT, milliseconds);
    for (int source = 0; source < SOURCE_COUNT; source++) {
        for (ssize_t size; (size = read(watch->sources[source].fd, event, sizeof event - 1)) > 0;) {
            event[size] = '\0';
            if (source == EVENTS)
                take_event(watch, event);
            else if (source == SOCKETS)
                tell_every_card(watch, "ATTACH");
        }
    }
}

static bool open_sources(struct watch *watch)
{
    struct sockaddr_nl addresses = {.nl_family = AF_NETLINK, .nl_groups = RTMGRP_IPV4_IFADDR};
    const int sources[SOURCE_COUNT] = {
        [EVENTS] = wifi_socket_open(),
        [SOCKETS] = inotify_init1(IN_CLOEXEC),
        [ADDRESSES] = socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE),
    };
    for (int i = 0; i < SOURCE_COUNT; i++) {
        watch->sources[i] = (struct pollfd){.fd = sources[i], .events = POLLIN};
        if (fcntl(sources[i], F_SETFL, O_NONBLOCK) != 0)
            return false;
    }
    /* The last wpa_supplicant to end would delete the directory, if it were empty. */
    watch->warnings = directory_make(AT_FDCWD, WIFI_WARNINGS);
    return watch->warnings >= 0 && close(directory_make(AT_FDCWD, WIFI_SOCKETS "/.keep")) == 0 &&
           inotify_add_watch(sources[SOCKETS], WIFI_SOCKETS, IN_CREATE | IN_DELETE) >= 0 &&
           bind(sources[ADDRESSES], (struct sockaddr *)&addresses, sizeof addresses) == 0;
}

void wifi_watch(int patience_seconds)
{
    struct watch watch = {0};
    if (!open_sources(&watch)) {
        log_line(LOG_ERROR, "cannot watch the Wi-Fi: %s", strerror(errno));
        return;
    }
    tell_every_card(&watch, "REMOVE_NETWORK all"); /* an earlier run may have left one half made */
    tell_every_card(&watch, "ATTACH");
    micros due = clock_now() + SECONDS(patience_seconds);
    for (bool was_joined = false;;) {
        struct wifi_progress progress = attend_to_cards(&watch);
        micros now = clock_now();
        bool joined = progress.stage == WIFI_JOINED;
        if (was_joined)
            due = now + SECONDS(patience_seconds);
        if (joined)
            take_warning_back(&watch);
        else if (now >= due)
            warn(&watch, progress);
        await_change(&watch, joined || now >= due ? -1 : (int)((due - now) / 1000) + 1);
        was_joined = joined;
    }
}
