/* One round, from the record. As in tables.c, only what is named here leaves the machine. */
#include "json_text.h"
#include "site.h"

#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

struct found {
    struct score score; /* its id and name are the two below, and it has no other texts */
    struct id id;
    char name[NAME_BYTES];
    struct score_table table;
    struct placing placing;
};

/* Where a name takes one place, its best round has the place that the prize goes by. */
static void place_among_names(struct record *record, struct found *found)
{
    struct score_table table = table_of_contest(found->table.contest, found->table.mode);
    struct placing placing = {0};
    for (struct round_cursor best = rounds_best(record, table, INT_MAX); rounds_next(&best);) {
        placing.place = strcmp(best.score.id, found->id.text) == 0 ? best.rank : placing.place;
        placing.of = best.rank;
    }
    if (placing.place) {
        found->table = table;
        found->placing = placing;
    }
}

static bool find(struct record *record, const char *id, struct found *found)
{
    struct score *score = &found->score;
    if (!rounds_find(record, id, score) || score->removed)
        return false;
    found->table = table_around(record, score);
    found->placing = (struct placing){rounds_place(record, found->table, score),
                                      rounds_count(record, found->table)};
    snprintf(found->id.text, sizeof found->id.text, "%s", id);
    text_printable(found->name, sizeof found->name, score->name, NAME_LETTERS);
    score->name = found->name;
    score->id = found->id.text;
    if (found->table.contest && found->table.contest->plan.one_each)
        place_among_names(record, found);
    return true;
}

static void close_record(struct site *site, struct record *record)
{
    struct error error;
    if (!record_close(record, &error))
        fault_raise(&site->fault, error.text);
}

/* A replay that does not give its round's score is not shown. */
struct contents read_round_paths(struct site *site, const char *id)
{
    struct record *record = record_open(&site->config, RECORD_READ, time(NULL));
    struct found found;
    bool exists = find(record, id, &found);
    close_record(site, record);
    if (!exists)
        return (struct contents){0};
    struct contents replay = replay_file_prove(site->config.directory, &found.score).replay;
    struct contents paths = round_paths(&found.score, found.placing, replay);
    free(replay.bytes);
    return paths;
}

static void add_table_name(cJSON *round, const struct site *site, const struct record *record,
                           const struct found *found)
{
    const struct contest *contest = found->table.contest;
    enum phrase words = contest                               ? PHRASE_CONTEST
                        : found->table.kind == TABLE_ALL_TIME ? PHRASE_ALL_TIME
                                                              : PHRASE_TODAY;
    const char *name = contest && contest->plan.name[0] ? contest->plan.name
                                                        : site->settings.cabinet.phrases[words];
    long day = day_of(site->config.rule, found->score.date.when);
    char date[DATE_BYTES];
    day_format(day, date);
    bool is_past = words == PHRASE_TODAY && day != day_of(site->config.rule, record_now(record));
    cJSON_AddStringToObject(round, "table", is_past ? date : name);
}

static void add_rows(cJSON *round, struct record *record, const struct found *found)
{
    enum { NEIGHBOURS = 3 };
    int place = found->placing.place;
    cJSON *rows = cJSON_AddArrayToObject(round, "rows");
    for (struct round_cursor best =
             rounds_best(record, found->table, MAX(place + NEIGHBOURS, SHARED_BEST));
         rounds_next(&best);) {
        if (best.rank == place - 1)
            cJSON_AddNumberToObject(round, "next_score", best.score.points);
        if (best.rank > SHARED_BEST && best.rank < place - NEIGHBOURS)
            continue;
        cJSON *row = json_add_row(rows, &best);
        cJSON_AddBoolToObject(row, "own", best.rank == place);
    }
}

cJSON *read_round_facts(struct site *site, const char *id)
{
    struct record *record = record_open(&site->config, RECORD_READ, time(NULL));
    struct found found;
    cJSON *round = find(record, id, &found) ? round_summary(&found.score, found.placing) : NULL;
    if (round) {
        cJSON_AddStringToObject(round, "id", id);
        cJSON_AddBoolToObject(round, "replay",
                              replay_file_exists(site->config.directory, &found.score));
        add_table_name(round, site, record, &found);
        add_rows(round, record, &found);
    }
    close_record(site, record);
    return round;
}
