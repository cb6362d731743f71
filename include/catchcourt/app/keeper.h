/* The store's thread. No call here waits for the disk, except keeper_destroy. */
#pragma once

#include <catchcourt/scores/ledger.h>

struct keeper;

struct keeper_news {
    bool has_standings;
    struct standings standings; /* then the caller's to finish */
    int rounds_stored;          /* or at least tried, since the last news */
    int coins_restored;         /* from before this start */
    bool calibrate;             /* `catchcourt calibrate` has asked */
    struct problem problem;     /* empty while all is well */
};

struct keeper *keeper_create(const char *directory, struct period_rule rule);

/* Makes one last try at what waits, and logs any score that is lost. */
void keeper_destroy(struct keeper *keeper);

/* A request about rounds, coins, rows or contests. It is copied. */
void keeper_submit(struct keeper *keeper, const struct request *request);

/* Takes over the text of MENU_FILE. */
void keeper_save_overrides(struct keeper *keeper, struct contents text);
void keeper_move(struct keeper *keeper, const char *directory, struct period_rule rule);

void keeper_poll(struct keeper *keeper, struct keeper_news *news);
