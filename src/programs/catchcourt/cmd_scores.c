#include "score_listing.h"

#include <catchcourt/os/memory.h>

#include <cJSON.h>
#include <stdio.h>
#include <unistd.h>

static void add_number(cJSON *object, enum column column, double value, bool known)
{
    cJSON_AddItemToObjectCS(object, column_names[column],
                            known ? cJSON_CreateNumber(value) : cJSON_CreateNull());
}

static void add_text(cJSON *object, enum column column, const char *text)
{
    cJSON_AddItemToObjectCS(object, column_names[column],
                            *text ? cJSON_CreateStringReference(text) : cJSON_CreateNull());
}

static void print_object(const struct score *score, int rank)
{
    char date[DATE_BYTES];
    date_format(score->date, date);
    cJSON *object = must_have(cJSON_CreateObject());
    cJSON_AddNumberToObject(object, "rank", rank);
    add_text(object, COLUMN_NAME, score->name);
    add_number(object, COLUMN_SCORE, score->points, true);
    add_text(object, COLUMN_MODE, game_mode_name(score->mode));
    add_number(object, COLUMN_CATCHES, score->catches, score->catches != UNKNOWN);
    add_number(object, COLUMN_SECONDS, score->seconds, score->seconds >= 0);
    add_text(object, COLUMN_DATE, date);
    add_text(object, COLUMN_INPUT, score->input);
    add_number(object, COLUMN_ROUND, score->round, score->round > 0);

    char *text = must_have(cJSON_PrintUnformatted(object));
    fputs(text, stdout);
    cJSON_free(text);
    cJSON_Delete(object);
}

/* A row at a time, so that a long table needs no tree in memory. */
static void print_json(struct score_listing *listing, int limit)
{
    struct score_filter *filter = &listing->filter;
    int printed = 0;
    putchar('[');
    for (filter->mode = 0; filter->mode < MODE_COUNT; filter->mode++) {
        const struct score_row *row = NULL;
        for (int rank = 0; listing->modes[filter->mode] && rank < limit &&
                           (row = score_table_next(&listing->table, row, filter));) {
            fputs(printed++ ? ",\n" : "\n", stdout);
            print_object(&row->score, ++rank);
        }
    }
    puts(printed ? "\n]" : "]");
}

static void print_tables(const struct score_listing *listing, int limit)
{
    int printed = 0;
    if (isatty(STDOUT_FILENO))
        fprintf(stderr, "From %s/" TABLE_FILE "\n\n", listing->directory);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!listing->modes[mode])
            continue;
        if (printed++)
            putchar('\n');
        score_listing_print(listing, mode, limit);
    }
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    int limit = INT_MAX;
    if (!flag_number(invocation, FLAG_LIMIT, 1, INT_MAX, &limit))
        return STATUS_USAGE;
    int status = score_listing_prepare(&listing, invocation);
    if (status != STATUS_OK)
        return status;

    if (!score_listing_load(&listing))
        status = STATUS_FAILED;
    else if (invocation->flags[FLAG_JSON])
        print_json(&listing, limit);
    else
        print_tables(&listing, limit);
    score_table_finish(&listing.table);
    return status;
}

const struct command cmd_scores = {.name = "scores",
                                   .operands = "",
                                   .summary = "List the high scores",
                                   .flags = TAKES(FLAG_MODE) | TAKES(FLAG_CURRENT) |
                                            TAKES(FLAG_LIMIT) | TAKES(FLAG_JSON),
                                   .run = run};
