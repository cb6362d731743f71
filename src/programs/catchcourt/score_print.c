#include "score_print.h"

#include "style.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST_NAME = 40 };

static void print_row(FILE *out, const struct score *score, int rank, int rank_width,
                      int name_width)
{
    char name[4 * WIDEST_NAME + 1], input[4 * WIDEST_NAME + 1], date[DATE_BYTES];
    char catches[16] = "", seconds[48] = "";
    int padding = name_width - text_printable(name, sizeof name, score->name, WIDEST_NAME);
    text_printable(input, sizeof input, score->input, WIDEST_NAME);
    if (score->catches != UNKNOWN)
        snprintf(catches, sizeof catches, "%d", score->catches);
    if (score->seconds >= 0)
        snprintf(seconds, sizeof seconds, "%s", decimal_fixed(score->seconds, 1).text);
    date_format(score->date, date);
    if (score->date.precision == DATE_MOMENT)
        date[10] = ' ';

    char details[320]; /* a typed row has none, and should not end in spaces */
    snprintf(details, sizeof details, "  %7s  %7s  %-16.16s  %s", catches, seconds, date, input);
    bool detailed = *text_trim(details);
    fprintf(out, "%s%*d  %s%*s  %6d%s%s\n", style(rank == 1 ? STYLE_YELLOW : STYLE_PLAIN),
            rank_width, rank, name, padding, "", score->points, detailed ? details : "",
            style(STYLE_PLAIN));
}

static void print_table(const struct score_listing *listing, enum game_mode mode, int limit)
{
    struct score_table table = score_listing_table(listing, mode);
    struct round_cursor best = rounds_best(listing->record, table, limit);
    int name_width = 4;
    while (rounds_next(&best)) {
        char name[4 * WIDEST_NAME + 1];
        int width = text_printable(name, sizeof name, best.score.name, WIDEST_NAME);
        name_width = MAX(name_width, width);
    }

    fprintf(listing->out, "%s%s, %s%s\n", style(STYLE_BOLD), game_mode_name(mode),
            score_listing_heading(listing, mode).text, style(STYLE_PLAIN));
    if (best.rank == 0) {
        fputs("no scores yet\n", listing->out);
        return;
    }
    int rank_width = best.rank > 9999 ? 7 : 4;
    fprintf(listing->out, "%s%*s  %-*s   score  catches  seconds  date              input%s\n",
            style(STYLE_DIM), rank_width, "rank", name_width, "name", style(STYLE_PLAIN));
    for (best = rounds_best(listing->record, table, limit); rounds_next(&best);)
        print_row(listing->out, &best.score, best.rank, rank_width, name_width);
}

typedef void row_printer(const struct score_listing *listing, const struct score *score, int rank,
                         void *context);

static void print_rows(const struct score_listing *listing, int limit, row_printer *print,
                       void *context)
{
    struct record *record = listing->record;
    const char *ticket = listing->ticket.text;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!listing->modes[mode])
            continue;
        struct round_cursor rows =
            *ticket ? rounds_with_ticket(record, ticket)
                    : rounds_best(record, score_listing_table(listing, mode), limit);
        for (int printed = 0; printed < limit && rounds_next(&rows);) {
            const struct score *score = &rows.score;
            if (score->mode != mode)
                continue;
            printed++;
            print(listing, score,
                  *ticket ? rounds_place(record, table_around(record, score), score) : rows.rank,
                  context);
        }
    }
}

static void print_place(const struct score_listing *listing, const struct score *score, int rank,
                        void *context)
{
    (void)rank, (void)context;
    fprintf(listing->out, "%s\n",
            score_in_words(listing->record, listing->config.rule, score).text);
}

void score_print_text(const struct score_listing *listing, int limit)
{
    if (listing->ticket.text[0]) {
        print_rows(listing, limit, print_place, NULL);
        return;
    }
    if (isatty(STDOUT_FILENO))
        fprintf(stderr, "From %s\n\n", listing->config.directory);
    for (enum game_mode mode = 0, printed = 0; mode < MODE_COUNT; mode++) {
        if (!listing->modes[mode])
            continue;
        fputs(printed++ ? "\n" : "", listing->out);
        print_table(listing, mode, limit);
    }
}

static void print_csv_row(const struct score_listing *listing, const struct score *row, int rank,
                          void *layout)
{
    (void)rank;
    score_put_csv(listing->out, layout, listing->record, row);
}

void score_print_csv(const struct score_listing *listing, int limit)
{
    struct csv_layout layout;
    csv_layout_init(&layout, &listing_form);
    csv_put_head(&layout, listing->out);
    print_rows(listing, limit, print_csv_row, &layout);
    csv_layout_finish(&layout);
}

static void print_object(const struct score_listing *listing, const struct score *score, int rank,
                         void *printed)
{
    fputs((*(int *)printed)++ ? ",\n" : "\n", listing->out);
    json_print(listing->out, score_as_json(listing->record, score, rank), false);
}

/* A row at a time, so that a long table needs no tree in memory. */
void score_print_json(const struct score_listing *listing, int limit)
{
    int printed = 0;
    fputc('[', listing->out);
    print_rows(listing, limit, print_object, &printed);
    fputs(printed ? "\n]\n" : "]\n", listing->out);
}
