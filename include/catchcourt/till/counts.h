/* Plays, time and coins by day, and the credits that have been paid for and not yet played. */
#pragma once

#include <catchcourt/model/request.h>
#include <catchcourt/os/problem.h>
#include <catchcourt/tables/dates.h>

#define COUNTS_FILE "counts.csv"
#define CREDITS_FILE "credits"

/* Past this, the oldest days are added together, so the totals stay true. */
enum { COUNTED_DAYS = 3660 };

struct day_count {
    char day[DATE_BYTES]; /* 2026-12-25; a day starts at [scores] period_starts */
    int plays, coins, best;
    double seconds;
    char holder[NAME_BYTES]; /* of the best score */
};

struct counts {
    int count;
    struct day_count *days; /* oldest first */
};

/* A missing file is empty. Finish the counts either way. */
bool counts_load(struct counts *counts, const char *directory, struct problem *problem);
int counts_save(const struct counts *counts, int directory);
void counts_finish(struct counts *counts);

void counts_add(struct counts *counts, const struct day_count *more);
struct day_count counts_total(const struct counts *counts);
struct day_count counts_day_of(struct period_rule rule, time_t when); /* with nothing counted */

/* till.c: what the kiosk has counted, held until the disk takes it. */
struct till {
    struct counts unsaved;
    struct day_count latest_round;
    int credits; /* in coins */
    bool credits_unsaved;
};

void till_init(struct till *till, const char *directory); /* reads the credits */
void till_finish(struct till *till);

/* Takes a REQUEST_SAVE_ROUND, REQUEST_NAME_ROUND or REQUEST_COINS, and ignores the rest. */
void till_note(struct till *till, const struct request *request, struct period_rule rule,
               time_t when);

/* Writes what waits. Fills in the counts, waiting ones included, even if it fails. */
bool till_sync(struct till *till, const char *directory, struct counts *counts,
               struct problem *problem);
