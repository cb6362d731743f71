/* What the commands and the operator's page both say about the record. The caller deletes the JSON.
 */
#pragma once

#include <catchcourt/reports/json.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/settings/settings.h>

/* rows.c */

struct heading {
    char text[CONTEST_LABEL_BYTES + 128];
};

/* Its name, and whether it is over. */
struct heading heading_of_contest(struct record *record, const struct contest *contest);

cJSON *score_as_json(const struct record *record, const struct score *score, int rank);

/* One line, in a layout of the listing's form. */
void score_put_csv(FILE *out, struct csv_layout *layout, const struct record *record,
                   const struct score *row);

/* Its ticket, who played it when and where, and its place in its contest or its day. */
struct error score_in_words(struct record *record, struct period_rule rule,
                            const struct score *score);

/* What to say if no round has it. */
struct error ticket_not_found(const char *ticket);

cJSON *peers_as_json(const struct peers *peers, time_t now);

/* results.c */

/* The winners, and each day's. It replays each round, and counts those that are not proved. */
cJSON *result_as_json(struct record *record, const char *directory, const struct contest *contest,
                      int *unproved);

/* stats_page.c: a page that needs no other file, and has no tickets. `contest` may be NULL, for
 * all. */
void stats_page_write(FILE *out, struct record *record, const struct settings *settings,
                      const struct contest *contest);
