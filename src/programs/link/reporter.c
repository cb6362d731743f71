#include "reporter.h"

#include <catchcourt/counters/counts.h>
#include <catchcourt/os/log.h>
#include <catchcourt/peers/kiosk_status.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOOK_EVERY SECONDS(2)
#define SAVE_NEWS_AFTER SECONDS(1)
#define SAVE_EVERY SECONDS(60) /* for the times alone, so as to spare an SD card */

enum { FORGOTTEN_AFTER = 30 * DAY_SECONDS };

/* Clones of one disk differ by their names, and two links on one machine by their directories. */
static struct report own_identity(const struct score_config *config)
{
    struct report own = {.version = CATCHCOURT_VERSION, .last_seen = time(NULL)};
    struct contents machine = {0};
    file_read(AT_FDCWD, "/etc/machine-id", 4096, &machine);
    uint64_t hash = hash_bytes(hash_bytes(HASH_START, machine.bytes, machine.size), config->cabinet,
                               strlen(config->cabinet));
    snprintf(own.node, sizeof own.node, "%016" PRIx64,
             hash_bytes(hash, config->directory, strlen(config->directory)));
    text_printable(own.name, sizeof own.name, config->cabinet, INT_MAX);
    free(machine.bytes);
    return own;
}

void reporter_start(struct reporter *reporter, const struct score_config *config,
                    bool watches_kiosk)
{
    struct peers known;
    struct error error;
    struct report own = own_identity(config);
    *reporter = (struct reporter){
        .config = config, .watches_kiosk = watches_kiosk, .unsaved = true, .mark = -1};
    peers_put(&reporter->peers, &own);
    if (!peers_load(&known, config->directory, &error))
        log_line(LOG_WARN, "%s", error.text);
    for (int i = 1; i < known.count; i++) {
        if (own.last_seen - known.reports[i].last_seen < FORGOTTEN_AFTER &&
            strcmp(known.reports[i].node, own.node) != 0)
            peers_put(&reporter->peers, &known.reports[i]);
    }
    peers_finish(&known);
}

static void save(struct reporter *reporter)
{
    int errnum = peers_save(&reporter->peers, reporter->config->directory);
    if (reporter->mark >= 0)
        close(reporter->mark);
    reporter->mark = errnum ? directory_mark(reporter->config->directory, errnum) : -1;
    reporter->peers.unsaved_errnum = errnum;
    reporter->saved = clock_now();
    reporter->unsaved = errnum;
}

void reporter_finish(struct reporter *reporter)
{
    if (reporter->unsaved)
        save(reporter);
    if (reporter->mark >= 0)
        close(reporter->mark);
    peers_finish(&reporter->peers);
}

void reporter_receive(struct reporter *reporter, struct report report)
{
    const struct report *known = peers_find(&reporter->peers, report.node);
    if (known == reporter->peers.reports)
        return;
    report.complete_until = known ? known->complete_until : 0;
    reporter->unsaved |= peers_put(&reporter->peers, &report);
}

void reporter_note_complete(struct reporter *reporter, const char *node, time_t until,
                            time_t last_turn)
{
    struct report *known = peers_find(&reporter->peers, node);
    if (known) {
        reporter->unsaved |= (known->complete_until < last_turn) != (until < last_turn);
        known->complete_until = until;
    }
}

static void add_fault(struct error *all, const char *fault)
{
    error_add(all, all->text[0] && *fault ? "; " : "");
    error_add(all, fault);
}

static void look(struct reporter *reporter, const char *fault)
{
    struct report own = *reporter->peers.reports;
    struct counts counts;
    struct error error;
    own.last_seen = time(NULL);
    own.fault = reporter->watches_kiosk ? kiosk_fault() : (struct error){""};
    add_fault(&own.fault, fault);
    if (!own.fault.text[0] && reporter->peers.unsaved_errnum)
        file_save_failed(&own.fault, reporter->config->directory, PEERS_FILE,
                         reporter->peers.unsaved_errnum);
    /* Counts that cannot be read are a fault that the kiosk reports. */
    if (counts_load(&counts, reporter->config->directory, COUNTS_FILE, &error))
        own.plays = counts_total(&counts).plays;
    counts_finish(&counts);
    struct contents zone;
    if (file_read_in(reporter->config->directory, ZONE_FILE, sizeof own.zone, &zone) == 0)
        text_printable(own.zone, sizeof own.zone, text_trim(zone.bytes), INT_MAX);
    free(zone.bytes);
    if (peers_put(&reporter->peers, &own))
        reporter->unsaved = reporter->own_changed = true;
}

void reporter_poll(struct reporter *reporter, const char *fault)
{
    micros now = clock_now();
    if (now - reporter->looked >= LOOK_EVERY) {
        look(reporter, fault);
        reporter->looked = now;
    }
    if (now - reporter->saved >= (reporter->unsaved ? SAVE_NEWS_AFTER : SAVE_EVERY))
        save(reporter);
}
