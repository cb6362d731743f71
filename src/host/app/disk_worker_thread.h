/* What disk_worker.c, on the game's thread, shares with the worker's own. */
#pragma once

#include "disk_worker.h"

#include <catchcourt/counters/counters.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/worker.h>
#include <catchcourt/scores/pending.h>

struct overrides {
    struct settings before, after;
};

struct job {
    enum { JOB_BEGIN, JOB_ROUND, JOB_NAME, JOB_COINS, JOB_EDIT, JOB_OVERRIDES, JOB_MOVE } kind;
    time_t when;
    int64_t clock_base;
    struct contents bytes; /* owned: a replay, or the new struct score_config */
    union {
        struct {
            struct round_result round;
            struct id id;
            struct ticket ticket;
        };
        char name[NAME_BYTES];
        int coins;
        struct request edit;
        struct overrides *overrides; /* owned */
    };
};

struct disk_worker {
    int bell;             /* an eventfd, which wakes the thread */
    struct worker worker; /* its lock guards this group */
    int job_count;
    struct job *jobs;
    struct disk_worker_news news;
    micros busy_since;

    /* The thread's own. */
    struct score_config config;
    struct pending pending;
    struct counters counters;
    struct overrides *overrides;   /* until they are written */
    struct file_version menu_file; /* as last seen or written */
    struct secret code;            /* that is on offer to a phone; or empty */
    int overrides_taken;
    struct fault fault;
    bool lacks_room;             /* as last seen */
    struct standings *last_read; /* with no replays; or NULL */
    struct file_watch watch;
    time_t began;   /* the round in play, less the clock's base; so a step does not change it */
    int round_mark; /* from result_mark_round_begun, until the round is saved; or -1 */
    bool in_round;
    int64_t clock_base; /* as last seen */
    time_t next_turn;   /* of a table or a contest */
    int utc_offset;
    micros retry_at;
};

void *disk_worker_run(void *context);

/* disk_edits.c: does one of the requests that cabinet_edit_done answers, and returns any failure.
 */
struct error disk_edit(struct disk_worker *disk, const struct request *request, time_t now);
