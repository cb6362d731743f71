#include "score_listing.h"

#include <catchcourt/util/text.h>

#include <stdio.h>

static void report(const struct score *score, int rank, const char *verdict)
{
    char name[NAME_BYTES];
    text_printable(name, sizeof name, score->name, NAME_LETTERS);
    printf("%s #%d, %s, %d: %s\n", game_mode_name(score->mode), rank, name, score->points, verdict);
}

static int verify_all(struct score_listing *listing)
{
    struct score_filter *filter = &listing->filter;
    int counts[PROOF_FAILED + 1] = {0};
    for (filter->mode = 0; filter->mode < MODE_COUNT; filter->mode++) {
        const struct score_row *row = NULL;
        for (int rank = 1; (row = score_table_next(&listing->table, row, filter)); rank++) {
            struct problem why, verdict;
            enum proof proof = replay_file_prove(listing->directory, &row->score, NULL, &why);
            counts[proof]++;
            if (proof == PROOF_FAILED) {
                problem_set(&verdict, "MISMATCH: %s", why.text);
                report(&row->score, rank, verdict.text);
            } else if (proof == PROOF_NO_REPLAY) {
                report(&row->score, rank, "no replay");
            }
        }
    }
    printf("%d verified, %d with no replay, %d mismatched\n", counts[PROOF_GOOD],
           counts[PROOF_NO_REPLAY], counts[PROOF_FAILED]);
    return counts[PROOF_FAILED] ? STATUS_FAILED : STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    int status = score_listing_prepare(&listing, invocation);
    if (status == STATUS_OK)
        status = score_listing_load(&listing) ? verify_all(&listing) : STATUS_FAILED;
    score_table_finish(&listing.table);
    return status;
}

const struct command cmd_verify = {.name = "verify",
                                   .operands = "",
                                   .summary = "Check every score against its replay",
                                   .flags = 0,
                                   .run = run};
