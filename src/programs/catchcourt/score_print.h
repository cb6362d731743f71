/* A listing's three forms. `limit` is the most rows of each mode. */
#pragma once

#include "score_listing.h"

#include <catchcourt/reports/json.h>

/* Aligned, and in colour on a terminal. With a ticket, a sentence for each row. */
void score_print_text(const struct score_listing *listing, int limit);

void score_print_csv(const struct score_listing *listing, int limit);

/* With a ticket, a rank is the row's place in its contest or day. */
void score_print_json(const struct score_listing *listing, int limit);
