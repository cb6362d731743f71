/* scores remove, scores rename and scores reset. */
#include "score_listing.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/scores/score_edit.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <string.h>

#define EDIT_FLAGS (TAKES(FLAG_MODE) | TAKES(FLAG_CURRENT) | TAKES(FLAG_YES))

static bool agreed(const struct invocation *invocation)
{
    char line[16] = "";
    if (invocation->flags[FLAG_YES])
        return true;
    fflush(stdout);
    fputs("Go ahead? [y/N] ", stderr);
    if (!fgets(line, sizeof line, stdin))
        fputc('\n', stderr);
    const char *answer = text_trim(line);
    if (ascii_same_word(answer, "y") || ascii_same_word(answer, "yes"))
        return true;
    log_line(LOG_ERROR, "nothing was changed; answer y, or give --yes");
    return false;
}

/* The row that the listing with the same flags shows at this rank. Returns the exit status. */
static int plan_row(struct score_listing *listing, const char *text, struct score_edit *edit)
{
    int rank;
    if (!text_to_int(text, 1, INT_MAX, &rank)) {
        log_line(LOG_ERROR, "RANK cannot be \"%s\"; use a number from the listing's first column",
                 text);
        return STATUS_USAGE;
    }
    const struct score_row *found = NULL;
    struct score_filter *filter = &listing->filter;
    for (filter->mode = 0; filter->mode < MODE_COUNT; filter->mode++) {
        const struct score_row *row = NULL;
        for (int i = 0; listing->modes[filter->mode] && i < rank && (row || i == 0); i++)
            row = score_table_next(&listing->table, row, filter);
        if (row && found) {
            log_line(LOG_ERROR,
                     "more than one mode has a rank %d; choose with --mode %s or --mode %s", rank,
                     game_mode_name(found->score.mode), game_mode_name(row->score.mode));
            return STATUS_USAGE;
        }
        found = row ? row : found;
    }
    if (!found) {
        log_line(LOG_ERROR, "there is no rank %d; list the scores with the same options", rank);
        return STATUS_FAILED;
    }

    char name[NAME_BYTES];
    text_printable(name, sizeof name, found->score.name, NAME_LETTERS);
    printf("%s %s #%d, %s, %d, to %s.\n", edit->name ? "Rename" : "Move",
           game_mode_name(found->score.mode), rank, name, found->score.points,
           edit->name ? edit->name : REMOVED_FILE);
    edit->row = score_row_id(found);
    return STATUS_OK;
}

static int plan_reset(struct score_listing *listing, struct score_edit *edit)
{
    struct score_filter *filter = &listing->filter;
    memcpy(edit->modes, listing->modes, sizeof edit->modes);
    for (filter->mode = 0; filter->mode < MODE_COUNT; filter->mode++) {
        int count = 0;
        for (const struct score_row *row = NULL;
             (row = score_table_next(&listing->table, row, filter));)
            count++;
        if (listing->modes[filter->mode])
            printf(edit->kind == EDIT_RESET ? "Move every %s score (%d) to " REMOVED_FILE ".\n"
                                            : "Start a new %s contest. The current scores (%d) "
                                              "stay in the all-time table.\n",
                   game_mode_name(filter->mode), count);
    }
    return STATUS_OK;
}

static int carry_out(const struct invocation *invocation, struct score_edit edit)
{
    struct score_listing listing;
    struct problem problem;
    int status = score_listing_prepare(&listing, invocation);
    if (status == STATUS_OK && !score_listing_load(&listing))
        status = STATUS_FAILED;
    if (status == STATUS_OK)
        status = invocation->operand_count ? plan_row(&listing, invocation->operands[0], &edit)
                                           : plan_reset(&listing, &edit);
    score_table_finish(&listing.table);
    if (status != STATUS_OK || !agreed(invocation))
        return status != STATUS_OK ? status : STATUS_FAILED;

    if (!score_edit_apply(listing.directory, &edit, &problem)) {
        log_line(LOG_ERROR, "%s", problem.text);
        return STATUS_FAILED;
    }
    puts("Done.");
    return STATUS_OK;
}

static int run_remove(const struct invocation *invocation)
{
    return carry_out(invocation, (struct score_edit){.kind = EDIT_REMOVE});
}

static int run_rename(const struct invocation *invocation)
{
    const char *name = invocation->operands[1];
    if (score_name_is_fit(name))
        return carry_out(invocation, (struct score_edit){.kind = EDIT_RENAME, .name = name});
    log_line(LOG_ERROR,
             "NAME cannot be \"%s\"; use 1 to 16 printable characters, with no space at "
             "either end",
             name);
    return STATUS_USAGE;
}

static int run_reset(const struct invocation *invocation)
{
    return carry_out(invocation,
                     (struct score_edit){.kind = invocation->flags[FLAG_CURRENT] ? EDIT_NEW_CONTEST
                                                                                 : EDIT_RESET});
}

const struct command cmd_scores_remove = {.name = "scores remove",
                                          .operands = "RANK",
                                          .summary = "Take a score off the tables",
                                          .flags = EDIT_FLAGS,
                                          .run = run_remove};
const struct command cmd_scores_rename = {.name = "scores rename",
                                          .operands = "RANK NAME",
                                          .summary = "Change the name on a score",
                                          .flags = EDIT_FLAGS,
                                          .run = run_rename};
const struct command cmd_scores_reset = {
    .name = "scores reset",
    .operands = "",
    .summary = "Empty the tables; with --current, start a new contest",
    .flags = EDIT_FLAGS,
    .run = run_reset};
