#include <catchcourt/reports/audit.h>

#include <catchcourt/os/memory.h>

#include <search.h>
#include <stdlib.h>

struct proved_round {
    uint64_t fingerprint;
    int64_t key;
    int rank;
};

static int compare(const void *first, const void *second)
{
    const struct proved_round *a = first, *b = second;
    return (a->fingerprint > b->fingerprint) - (a->fingerprint < b->fingerprint);
}

struct replay_proof audit_prove(struct audit *audit, const char *directory,
                                const struct score *score, int rank)
{
    struct replay_proof result = replay_file_prove(directory, score);
    free(result.replay.bytes);
    result.replay = (struct contents){0};
    if (result.proof != PROOF_GOOD)
        return result;
    struct proved_round *round = must_have(malloc(sizeof *round));
    *round =
        (struct proved_round){.fingerprint = result.fingerprint, .key = score->key, .rank = rank};
    const struct proved_round *first = *(void **)must_have(tsearch(round, &audit->proved, compare));
    if (first->key != score->key) {
        result.proof = PROOF_FAILED;
        error_set(&result.why, "it is the same round as #%d, so one of the two is a copy",
                  first->rank);
    }
    if (first != round)
        free(round);
    return result;
}

void audit_finish(struct audit *audit)
{
    tdestroy(audit->proved, free);
    audit->proved = NULL;
}
