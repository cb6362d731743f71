/* The score table as the commands read and print it. */
#pragma once

#include "command.h"

#include <catchcourt/scores/score_files.h>

struct score_listing {
    char directory[PATH_MAX];
    struct score_table table;
    struct score_filter filter; /* its mode is for the caller to step through */
    bool modes[MODE_COUNT];     /* those asked for */
};

/* Reads --mode and --current, and the settings. Returns the exit status. */
int score_listing_prepare(struct score_listing *listing, const struct invocation *invocation);

/* Loads the table, and warns of its bad rows. Logs why if it returns false; finish it either way.
 */
bool score_listing_load(struct score_listing *listing);

/* Aligned, and in colour on a terminal. */
void score_listing_print(const struct score_listing *listing, enum game_mode mode, int limit);
