/* catchcourt-link: keeps this cabinet's record in step with the venue's. */
#include "link.h"

#include <catchcourt/os/signals.h>
#include <catchcourt/settings/config_dir.h>
#include <catchcourt/util/numbers.h>

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_REST SECONDS(4)
#define PATIENCE SECONDS(15) /* from connecting, until our own report comes back */

/* The unit knows this exit status, and does not restart after it. */
enum { NOT_SET_UP = 2 };

enum { LOOK_EVERY_MS = 100, MOST_AT_ONCE = 200, MOST_WAITING_BYTES = 2 << 20 };

static struct fault fault;
static bool reloading;

/* Waits for news, and does what needs no network. */
static bool goes_on(struct link *link, int broker, int wait_ms)
{
    struct pollfd waits[] = {{.fd = broker, .events = POLLIN},
                             {.fd = link->watch.descriptor, .events = POLLIN}};
    poll(waits, COUNT(waits), wait_ms);
    storage_poll(link);
    contest_clock_poll(link);
    const char *wrong = link->disk_error.text[0] ? link->disk_error.text : link->network_error.text;
    if (*wrong)
        fault_raise(&fault, wrong);
    else
        fault_clear(&fault, "the link is in order again");
    reporter_poll(&link->reporter, wrong);
    reloading |= signals_say_reload();
    return !reloading && !signals_say_stop();
}

/* All that has come is read first, so that one commit takes it all. True if there may be more. */
static bool exchange(struct link *link)
{
    struct delivery *delivery = NULL;
    for (int i = 0; i < MOST_AT_ONCE && link->received_bytes < MOST_WAITING_BYTES &&
                    (delivery = broker_receive(link->broker));
         i++) {
        inbox_receive(link, delivery);
        free(delivery);
    }
    bool more = delivery != NULL;
    bool full = link->received_bytes >= MOST_WAITING_BYTES;
    if (link->write_due && (full || clock_now() >= link->write_at) && !storage_write(link))
        pull_abandon(link);
    contest_clock_poll(link);
    reports_poll(link);
    if (!pull_poll(link))
        replays_poll(link);
    return more;
}

/* True if the connection worked for a while. */
static bool run_connection(struct link *link)
{
    struct broker *broker = broker_open(&link->settings, topic_of(link->sender));
    struct error error;
    micros began = clock_now();
    bool linked = false;
    link->heard_itself = link->greeted = false;
    link->report_at = link->report_gap = 0;
    for (bool more = false; goes_on(link, broker_descriptor(broker),
                                    more              ? 0
                                    : link->write_due ? LOOK_EVERY_MS / 10
                                                      : LOOK_EVERY_MS);) {
        enum broker_state state = broker_state(broker, &error);
        if (state == BROKER_FAILED) {
            link->network_error = error;
            break;
        }
        link->broker = state == BROKER_READY ? broker : NULL;
        more = link->broker && exchange(link);
        if (link->heard_itself && !linked) {
            linked = true;
            link->network_error = (struct error){""};
            log_line(LOG_TRACE, "linked");
        }
        if (!linked && !more && clock_now() - began > PATIENCE)
            broker_fail(broker, link->broker ? "it does not pass this cabinet's messages on; check "
                                               "what its user may do there"
                                             : "it does not answer");
    }
    link->broker = NULL;
    pull_abandon(link);
    broker_close(broker);
    return linked;
}

static bool run_with_settings(struct link *link, const char *directory)
{
    settings_load(&link->settings, directory);
    if (!link->settings.link.broker.host[0]) {
        log_line(LOG_ERROR,
                 "there is no broker to link with; set [link] broker in %s/" SETTINGS_FILE,
                 directory);
        return false;
    }
    link->config = settings_score_config(&link->settings);
    link->published = -1;
    link->peer_count = link->wanted_count = 0;
    reloading = false;
    reporter_start(&link->reporter, &link->config, strcmp(directory, SYSTEM_CONFIG_DIR) == 0);
    file_watch_changed(&link->watch, link->config.directory);
    storage_write(link);
    for (micros rest = 0; goes_on(link, -1, 0);) {
        rest = run_connection(link) ? LONGEST_REST / 8
                                    : CLAMP(2 * rest, LONGEST_REST / 8, LONGEST_REST);
        micros until = clock_now() + rest / 2 + (micros)(random_u64() % (rest / 2));
        while (clock_now() < until &&
               goes_on(link, -1, reloading || signals_say_stop() ? 0 : LOOK_EVERY_MS))
            continue;
    }
    if (link->received_count > 0)
        storage_write(link);
    reporter_finish(&link->reporter);
    return true;
}

int main(int argc, char **argv)
{
    static const char *const watched[] = {RECORD_FILE, TABLE_FILE, NULL};
    static struct link link;
    char directory[PATH_MAX];
    config_dir_from_arguments(
        directory, argc, argv,
        (struct usage){.summary = "Keep this cabinet's tables in step with the venue's."});
    signals_watch();
    link.sender = random_u64() | 1;
    link.clock_base = clock_base();
    file_watch_start(&link.watch, watched);
    while (!signals_say_stop()) {
        if (!run_with_settings(&link, directory))
            return NOT_SET_UP;
    }
    return 0;
}
