#include "score_listing.h"
#include "style.h"

#include <catchcourt/counters/counts.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/reports/json.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BAR_COLUMNS = 20 };

static void fill_object(cJSON *object, const struct day_count *day)
{
    cJSON_AddNumberToObject(object, "plays", day->plays);
    cJSON_AddNumberToObject(object, "seconds", round(day->seconds * 10) / 10);
    cJSON_AddNumberToObject(object, "coins", day->coins);
    cJSON_AddNumberToObject(object, "best", day->best);
    cJSON_AddItemToObject(object, "holder",
                          *day->holder ? cJSON_CreateString(day->holder) : cJSON_CreateNull());
}

static void print_json(const struct counts *counts)
{
    cJSON *all = must_have(cJSON_CreateObject()), *days = cJSON_AddArrayToObject(all, "days");
    struct day_count total = counts_total(counts);
    for (int i = 0; i < counts->count; i++) {
        cJSON *day = cJSON_CreateObject();
        cJSON_AddStringToObject(day, "day", counts->days[i].day);
        fill_object(day, &counts->days[i]);
        cJSON_AddItemToArray(days, day);
    }
    fill_object(cJSON_AddObjectToObject(all, "total"), &total);
    json_print(stdout, all, true);
    putchar('\n');
}

/* With `busiest` 0 there is no bar. */
static void print_day(const struct day_count *day, int holder_width, int busiest)
{
    char holder[NAME_BYTES];
    long seconds = lround(day->seconds);
    int width = text_printable(holder, sizeof holder, day->holder, NAME_LETTERS);
    printf("%-10s %7d %5ld:%02ld:%02ld %6d %6d%s%s", day->day, day->plays, seconds / 3600,
           seconds / 60 % 60, seconds % 60, day->coins, day->best, width ? "  " : "", holder);
    if (busiest > 0 && day->plays > 0) {
        printf("%*s%s", holder_width - width + (width ? 2 : 4), "", style(STYLE_YELLOW));
        for (long bar = 0; bar * busiest < (long)day->plays * BAR_COLUMNS; bar++)
            fputs("█", stdout);
    }
    printf("%s\n", style(STYLE_PLAIN));
}

static void print_table(const struct counts *counts)
{
    int busiest = 0, holder_width = 6;
    for (int i = 0; i < counts->count; i++) {
        char holder[NAME_BYTES];
        int width = text_printable(holder, sizeof holder, counts->days[i].holder, NAME_LETTERS);
        holder_width = MAX(holder_width, width);
        busiest = MAX(busiest, counts->days[i].plays);
    }
    printf("%sday          plays        time  coins   best  holder%s\n", style(STYLE_DIM),
           style(STYLE_PLAIN));
    for (int i = 0; i < counts->count; i++)
        print_day(&counts->days[i], holder_width, isatty(STDOUT_FILENO) ? busiest : 0);
    struct day_count total = counts_total(counts);
    fputs(style(STYLE_BOLD), stdout);
    print_day(&total, holder_width, 0);
}

static int find_best(struct score_listing *listing, void *context)
{
    struct counts *counts = context;
    for (struct day_count *day = counts->days; day < counts->days + counts->count; day++) {
        struct date date;
        if (!date_parse(day->day, &date))
            rounds_best_of_day(listing->record, day_on_calendar(date), &day->best, day->holder);
    }
    return STATUS_OK;
}

static int compose_page(struct score_listing *listing, void *context)
{
    struct contents *page = context;
    free(page->bytes);
    FILE *out = contents_start(page);
    stats_page_write(out, listing->record, &listing->settings, listing->contest);
    contents_end(out, page);
    return STATUS_OK;
}

/* The file is opened last, so that a failure leaves the one that was there. */
static int save_page(struct score_listing *listing, const char *path)
{
    struct contents page = {0};
    int status = score_listing_read(listing, compose_page, &page);
    FILE *out = status == STATUS_OK ? fopen(path, "we") : NULL;
    bool written = out && fwrite(page.bytes, page.size, 1, out) == 1;
    if (status == STATUS_OK && (!out || fclose(out) != 0 || !written)) {
        log_line(LOG_ERROR, "cannot save %s: %s", path, file_error_text(errno));
        status = STATUS_FAILED;
    }
    free(page.bytes);
    return status;
}

static int run(const struct invocation *invocation)
{
    struct score_listing listing;
    struct counts counts;
    struct error error;
    const char *page = invocation->flags[FLAG_HTML];
    if (!flags_at_most_one(invocation, TAKES(FLAG_JSON) | TAKES(FLAG_HTML)))
        return STATUS_USAGE;
    if (invocation->flags[FLAG_CONTEST] && !page) {
        log_line(LOG_ERROR, "--contest narrows the page; give --html FILE too");
        return STATUS_USAGE;
    }
    score_listing_prepare(&listing, invocation);
    listing.quiet = true;
    if (page)
        return save_page(&listing, page);
    bool good = counts_load(&counts, listing.config.directory, COUNTS_FILE, &error);
    if (!good)
        log_line(LOG_ERROR, "%s", error.text);
    /* The counts are worth having even if the record cannot be read. */
    else if (counts.count > 0)
        score_listing_read(&listing, find_best, &counts);
    if (good && invocation->flags[FLAG_JSON])
        print_json(&counts);
    else if (good)
        print_table(&counts);
    counts_finish(&counts);
    return good ? STATUS_OK : STATUS_FAILED;
}

const struct command cmd_stats = {.name = "stats",
                                  .operands = "",
                                  .summary = "Show plays, time, coins and the best score, by day",
                                  .flags =
                                      TAKES(FLAG_JSON) | TAKES(FLAG_HTML) | TAKES(FLAG_CONTEST),
                                  .run = run};
