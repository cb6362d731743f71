#include "score_print.h"

#include <catchcourt/os/log.h>

static bool print(const struct score_listing *listing, const struct invocation *invocation,
                  int limit)
{
    const char *ticket = invocation->flags[FLAG_TICKET];
    bool good = true;
    if (invocation->flags[FLAG_JSON])
        good = score_print_json(listing, limit, ticket);
    else if (invocation->flags[FLAG_CSV])
        score_print_csv(listing, limit);
    else if (ticket)
        good = score_print_places(listing);
    else
        score_print_tables(listing, limit);
    if (ticket && listing->found.count == 0) {
        log_line(LOG_ERROR,
                 "no round has the ticket %s; it may have been removed, or be on a cabinet that is "
                 "not merged yet",
                 ticket);
        return false;
    }
    return good;
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    int limit = INT_MAX;
    if (!flag_number(invocation, FLAG_LIMIT, 1, INT_MAX, &limit) ||
        !flags_at_most_one(invocation, TAKES(FLAG_JSON) | TAKES(FLAG_CSV)))
        return STATUS_USAGE;
    int status = score_listing_load(&listing, invocation);
    if (status == STATUS_OK && !print(&listing, invocation, limit))
        status = STATUS_FAILED;
    score_listing_finish(&listing);
    return status;
}

const struct command cmd_scores = {
    .name = "scores",
    .operands = "",
    .summary = "List the high scores",
    .flags =
        LISTING_FLAGS | TAKES(FLAG_TICKET) | TAKES(FLAG_LIMIT) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV),
    .run = run,
};
