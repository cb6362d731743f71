#include "score_listing.h"

#include "style.h"

#include <catchcourt/os/log.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDEST_NAME = 40, WARNING_LIMIT = 50 };

int score_listing_prepare(struct score_listing *listing, const struct invocation *invocation)
{
    enum game_mode only = MODE_COUNT;
    *listing = (struct score_listing){0};
    if (!flag_mode(invocation, &only))
        return STATUS_USAGE;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        listing->modes[mode] = only == MODE_COUNT || only == mode;

    struct settings settings;
    invocation_settings(invocation, false, &settings);
    settings_data_directory(&settings, listing->directory);
    listing->filter = (struct score_filter){
        .span = invocation->flags[FLAG_CURRENT] ? SPAN_CURRENT : SPAN_ALL_TIME,
        .rule = settings_period(&settings),
        .now = time(NULL),
    };
    return STATUS_OK;
}

bool score_listing_load(struct score_listing *listing)
{
    struct problem problem;
    if (score_file_load(listing->directory, TABLE_FILE, &listing->table, &problem) != TABLE_GOOD) {
        log_line(LOG_ERROR, "%s", problem.text);
        return false;
    }
    int warnings = 0;
    for (int i = 0; i < listing->table.count; i++) {
        const struct score_row *row = &listing->table.rows[i];
        if (row->complaint && warnings++ < WARNING_LIMIT)
            log_line(LOG_WARN, "%s/" TABLE_FILE ":%d: %s", listing->directory, row->line,
                     row->complaint);
    }
    if (warnings > WARNING_LIMIT)
        log_line(LOG_WARN, "and %d more rows with mistakes", warnings - WARNING_LIMIT);
    return true;
}

static void print_row(const struct score *score, int rank, int rank_width, int name_width)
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
    printf("%s%*d  %s%*s  %6d%s%s\n", style(rank == 1 ? STYLE_YELLOW : STYLE_PLAIN), rank_width,
           rank, name, padding, "", score->points, detailed ? details : "", style(STYLE_PLAIN));
}

void score_listing_print(const struct score_listing *listing, enum game_mode mode, int limit)
{
    struct score_filter filter = listing->filter;
    const struct score_row *row = NULL;
    int count = 0, name_width = 4;
    filter.mode = mode;
    while (count < limit && (row = score_table_next(&listing->table, row, &filter))) {
        char name[4 * WIDEST_NAME + 1];
        int width = text_printable(name, sizeof name, row->score.name, WIDEST_NAME);
        name_width = MAX(name_width, width);
        count++;
    }

    printf("%s%s, %s%s\n", style(STYLE_BOLD), game_mode_name(mode),
           filter.span == SPAN_CURRENT ? "current period" : "all time", style(STYLE_PLAIN));
    if (count == 0) {
        puts("no scores yet");
        return;
    }
    int rank_width = count > 9999 ? 7 : 4;
    printf("%s%*s  %-*s   score  catches  seconds  date              input%s\n", style(STYLE_DIM),
           rank_width, "rank", name_width, "name", style(STYLE_PLAIN));
    row = NULL;
    for (int rank = 1; rank <= count; rank++) {
        row = score_table_next(&listing->table, row, &filter);
        print_row(&row->score, rank, rank_width, name_width);
    }
}
