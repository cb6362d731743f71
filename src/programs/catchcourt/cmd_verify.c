#include "score_listing.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/reports/audit.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>
#include <string.h>

/* With --strict, so many of each table must have replays. */
enum { PROVED_BEST = 100 };

/* The rows are copied, because playing their replays takes too long to keep the record open. */
struct rows {
    int count;
    struct row {
        struct score score;
        struct id id;
        char name[NAME_BYTES];
        int rank;
        bool leads;
    } * all;
};

static void mark_best(struct rows *rows, int first, struct record *record, struct score_table table)
{
    for (struct round_cursor best = rounds_best(record, table, PROVED_BEST); rounds_next(&best);) {
        for (int i = first; i < rows->count; i++)
            rows->all[i].leads |= rows->all[i].score.key == best.score.key;
    }
}

static int collect(struct score_listing *listing, void *context)
{
    struct record *record = listing->record;
    const struct contest *latest = contest_latest(record);
    struct rows *rows = context;
    rows->count = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        int first = rows->count;
        for (struct round_cursor all = rounds_best(record, table_listed(record, mode), INT_MAX);
             rounds_next(&all);) {
            rows->all = array_make_room(rows->all, rows->count, sizeof *rows->all);
            struct row *row = &rows->all[rows->count++];
            *row = (struct row){.score = all.score, .rank = all.rank};
            snprintf(row->id.text, ID_BYTES, "%s", all.score.id);
            text_printable(row->name, sizeof row->name, all.score.name, NAME_LETTERS);
        }
        mark_best(rows, first, record, table_all_time(mode));
        mark_best(rows, first, record, table_current(record, mode));
        for (int i = 0; contest_at(record, i) && contest_at(record, i) <= latest; i++)
            mark_best(rows, first, record, table_of_contest(contest_at(record, i), mode));
        struct day_range days = latest ? contest_days(record, latest) : (struct day_range){1, 0};
        for (long day = days.first; day <= days.last; day++)
            mark_best(rows, first, record, table_of_contest_day(record, latest, mode, day));
    }
    return STATUS_OK;
}

static int prove(const struct rows *rows, const char *directory, bool strict)
{
    struct audit audit = {0};
    int counts[PROOF_FAILED + 1] = {0}, unproved = 0;
    for (struct row *row = rows->all; row < rows->all + rows->count; row++) {
        row->score.id = row->id.text;
        struct replay_proof result = audit_prove(&audit, directory, &row->score, row->rank);
        char cause[sizeof result.why.text];
        counts[result.proof]++;
        unproved += strict && result.proof == PROOF_NO_REPLAY && row->leads;
        text_printable(cause, sizeof cause, result.why.text, INT_MAX);
        if (result.proof != PROOF_GOOD)
            printf("%s #%d, %s, %d: %s%s\n", game_mode_name(row->score.mode), row->rank, row->name,
                   row->score.points, result.proof == PROOF_FAILED ? "MISMATCH: " : "no replay",
                   cause);
    }
    audit_finish(&audit);
    printf("%d verified, %d with no replay, %d mismatched\n", counts[PROOF_GOOD],
           counts[PROOF_NO_REPLAY], counts[PROOF_FAILED]);
    if (unproved)
        printf("Not proved: %d with no replay among a table's best %d\n", unproved, PROVED_BEST);
    return unproved || counts[PROOF_FAILED] ? STATUS_FAILED : STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    struct rows rows = {0};
    score_listing_prepare(&listing, invocation);
    int status = score_listing_read(&listing, collect, &rows);
    if (status == STATUS_OK)
        status = prove(&rows, listing.config.directory, invocation->flags[FLAG_STRICT]);
    free(rows.all);
    return listing.misses_edits ? STATUS_FAILED : status;
}

const struct command cmd_verify = {
    .name = "verify",
    .operands = "",
    .summary = "Check every score against its replay",
    .flags = TAKES(FLAG_STRICT),
    .run = run,
};
