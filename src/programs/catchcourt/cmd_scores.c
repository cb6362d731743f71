#include "score_print.h"

#include <catchcourt/os/log.h>

static int print(struct score_listing *listing, void *limit)
{
    const char *const *flags = listing->invocation->flags;
    if (flags[FLAG_JSON])
        score_print_json(listing, *(int *)limit);
    else if (flags[FLAG_CSV])
        score_print_csv(listing, *(int *)limit);
    else
        score_print_text(listing, *(int *)limit);
    if (!flags[FLAG_TICKET])
        return STATUS_OK;
    struct round_cursor found = rounds_with_ticket(listing->record, listing->ticket.text);
    if (rounds_next(&found) || record_failed(listing->record))
        return STATUS_OK;
    log_line(LOG_ERROR, "%s", ticket_not_found(flags[FLAG_TICKET]).text);
    return STATUS_FAILED;
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    int limit = INT_MAX;
    if (!flag_number(invocation, FLAG_LIMIT, 1, INT_MAX, &limit) ||
        !flags_at_most_one(invocation, TAKES(FLAG_JSON) | TAKES(FLAG_CSV)) ||
        score_listing_prepare(&listing, invocation) != STATUS_OK)
        return STATUS_USAGE;
    int status = score_listing_read(&listing, print, &limit);
    return listing.misses_edits ? STATUS_FAILED : status;
}

const struct command cmd_scores = {
    .name = "scores",
    .operands = "",
    .summary = "List the high scores",
    .flags =
        LISTING_FLAGS | TAKES(FLAG_TICKET) | TAKES(FLAG_LIMIT) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV),
    .run = run,
};
