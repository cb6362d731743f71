/* A listing's three forms. `limit` is the most rows of each mode. */
#pragma once

#include "score_listing.h"

/* Aligned, and in colour on a terminal. */
void score_print_tables(const struct score_listing *listing, int limit);

void score_print_csv(const struct score_listing *listing, int limit);

/* With `placed`, a rank is the row's place in its contest or day. False if that cannot be found. */
bool score_print_json(const struct score_listing *listing, int limit, bool placed);

/* A sentence for each row, with its place. */
bool score_print_places(const struct score_listing *listing);
