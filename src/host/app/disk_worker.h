/*
 * The disk worker: the thread that does all the kiosk's reading and writing in the data directory.
 * No call here waits for the disk, except disk_worker_destroy.
 */
#pragma once

#include "standings_build.h"

#include <catchcourt/model/request.h>
#include <catchcourt/model/ticket.h>
#include <catchcourt/pairing/pairing.h>
#include <catchcourt/tables/score_file.h>

struct disk_worker;

struct pairing_news {
    int phones;
    struct secret code; /* the last that the menu asked for, while it is on offer */
};

struct disk_worker_news {
    bool has_standings;
    struct standings standings; /* then the caller's to finish */
    int rounds_stored;          /* or at least tried, since the last news */
    int coins_restored;         /* from before this start */
    int edits_done;
    struct error edit_failure; /* of the last of those, or empty */
    int overrides_saved;    /* how many of disk_worker_save_overrides the disk has taken, since the
                               start */
    bool overrides_changed; /* by another program */
    struct pairing_news pairing;
    bool calibrate, assign; /* the command of that name has asked */
    struct error error;     /* empty while all is well */
};

struct disk_worker *disk_worker_create(const struct score_config *config);

/* Makes one last try at what waits, and logs any score that is lost. */
void disk_worker_destroy(struct disk_worker *disk);

/* These copy what they are given. */
void disk_worker_begin_round(struct disk_worker *disk);
void disk_worker_save_round(struct disk_worker *disk, struct finished_round round, struct id id,
                            struct ticket ticket);
void disk_worker_name_round(struct disk_worker *disk, const char *name);
void disk_worker_count_coins(struct disk_worker *disk, int coins);

/* One of the requests that cabinet_edit_done answers. */
void disk_worker_edit(struct disk_worker *disk, struct request edit);

/* As settings_save_overrides. */
void disk_worker_save_overrides(struct disk_worker *disk, const struct settings *before,
                                const struct settings *after);

/* The settings have changed. */
void disk_worker_move(struct disk_worker *disk, const struct score_config *config);

void disk_worker_poll(struct disk_worker *disk, struct disk_worker_news *news);
