/* What the link has heard from each cabinet. It keeps this in the data directory. */
#pragma once

#include <catchcourt/model/phrases.h>
#include <catchcourt/os/files.h>

#include <stdint.h>
#include <time.h>

#define PEERS_FILE "cabinets.json"

/* On a stick: when a time zone was last chosen from a phone, and which. The latest is the venue's.
 */
#define ZONE_FILE "zone"

enum { PEERS_LIMIT = 1000, WRONG_CLOCK_SECONDS = 120, SILENT_AFTER_SECONDS = 180 };

/* While the link cannot save the list, it puts the errno value on the directory as a mark. */
enum { LAST_PEERS_MARK = 4095 };

/* How far a cabinet's clock is one to go by. */
enum clock_trust {
    TRUST_WENT_BACK, /* it is behind the cabinet's own rounds */
    TRUST_UNKNOWN,
    TRUST_SET_CONTEST,
    TRUST_CONFIRMED, /* it has matched the contest's clock and another's, and has not jumped since
                      */
};

struct report {
    char node[17]; /* tells apart two of one name */
    char name[PHRASE_BYTES], version[32];
    char zone[96]; /* its ZONE_FILE; or empty */
    int plays;
    struct error fault; /* empty if it has none */
    enum clock_trust trust;
    int64_t clock_shift; /* what it adds to its clock, to get the contest's */

    /* In the list these are by our clock. In a message, `last_seen` is the sender's clock. */
    time_t last_seen;
    int64_t clock_ahead; /* seconds */

    /* By the contest's clock. All its rounds that began before this are in our record; in a
     * message, in the sender's. */
    time_t complete_until;
};

/* The first is the cabinet's own. */
struct peers {
    int count;
    struct report *reports;
    int unsaved_errnum; /* why the link cannot save the list, which is then out of date; or 0 */
};

/* As one JSON object. Texts that are read are made printable. */
struct contents report_format(const struct report *report);
bool report_parse(struct report *report, const char *text);

/* A missing file is an empty list. Finish it either way. */
bool peers_load(struct peers *peers, const char *directory, struct error *error);
int peers_save(const struct peers *peers, const char *directory); /* returns an errno value */
void peers_finish(struct peers *peers);

struct report *peers_find(const struct peers *peers, const char *node);

/* In place of any from the same node. True if more than its times has changed. */
bool peers_put(struct peers *peers, const struct report *report);

/* All that is wrong with one: its own fault, its clock, and its silence. */
struct error peers_judge(const struct peers *peers, const struct report *report, time_t now);
