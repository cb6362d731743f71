#include <catchcourt/till/counts.h>

#include <catchcourt/os/files.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/tables/csv_line.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define HEADER "day,plays,seconds,coins,best,holder"

enum { COUNTS_FILE_LIMIT = 1 << 20, MOST_IN_A_ROW = INT_MAX / COUNTED_DAYS * 100 };

static void add_up(struct day_count *sum, const struct day_count *more)
{
    sum->plays += more->plays;
    sum->coins += more->coins;
    sum->seconds += more->seconds;
    bool names_it = more->best == sum->best && strcmp(sum->holder, UNNAMED) == 0;
    if (more->best > sum->best || names_it) {
        sum->best = more->best;
        memcpy(sum->holder, more->holder, NAME_BYTES);
    }
}

void counts_add(struct counts *counts, const struct day_count *more)
{
    int at = counts->count;
    while (at > 0 && strcmp(counts->days[at - 1].day, more->day) > 0)
        at--;
    if (at > 0 && strcmp(counts->days[at - 1].day, more->day) == 0) {
        add_up(&counts->days[at - 1], more);
        return;
    }
    counts->days = array_make_room(counts->days, counts->count, sizeof *more);
    memmove(&counts->days[at + 1], &counts->days[at], (counts->count++ - at) * sizeof *more);
    counts->days[at] = *more;
    if (counts->count > COUNTED_DAYS) {
        add_up(&counts->days[1], &counts->days[0]);
        memmove(counts->days, counts->days + 1, --counts->count * sizeof *more);
    }
}

struct day_count counts_total(const struct counts *counts)
{
    struct day_count total = {.day = "total"};
    for (int i = 0; i < counts->count; i++)
        add_up(&total, &counts->days[i]);
    return total;
}

struct day_count counts_day_of(struct period_rule rule, time_t when)
{
    struct day_count count = {0};
    rule.length = PERIOD_DAY;
    date_format(
        (struct date){.precision = DATE_DAY, .when = (time_t)period_of(rule, when) * 24 * 60 * 60},
        count.day);
    return count;
}

static bool read_day(struct counts *counts, const char *text)
{
    struct csv_line line = csv_line_split(text, ',');
    struct day_count day = {0};
    struct date date;
    bool good = !date_parse(csv_line_cell(&line, 0), &date) &&
                text_to_int(csv_line_cell(&line, 1), 0, MOST_IN_A_ROW, &day.plays) &&
                text_to_decimal(csv_line_cell(&line, 2), &day.seconds) &&
                text_to_int(csv_line_cell(&line, 3), 0, MOST_IN_A_ROW, &day.coins) &&
                text_to_int(csv_line_cell(&line, 4), 0, INT_MAX, &day.best);
    if (good) {
        date.precision = DATE_DAY;
        date_format(date, day.day);
        text_printable(day.holder, NAME_BYTES, csv_line_unguarded(csv_line_cell(&line, 5)),
                       NAME_LETTERS);
        counts_add(counts, &day);
    }
    csv_line_finish(&line);
    return good;
}

/* A file of zeros, as after a power cut, reads as empty. */
bool counts_load(struct counts *counts, const char *directory, struct problem *problem)
{
    char path[PATH_MAX];
    struct contents file;
    *counts = (struct counts){0};
    snprintf(path, sizeof path, "%s/" COUNTS_FILE, directory);
    int error = file_read(AT_FDCWD, path, COUNTS_FILE_LIMIT, &file);
    if (error)
        return error == ENOENT || problem_set(problem,
                                              "cannot read %s: %s; move it away to count "
                                              "afresh",
                                              path, strerror(error));
    bool good = true;
    char *rest = file.bytes;
    for (int number = 1; good && rest; number++) {
        const char *line = text_trim(strsep(&rest, "\n"));
        good = !*line || (number == 1 && strstr(line, "plays")) || read_day(counts, line) ||
               problem_set(problem, "%s:%d: this is not a row of " HEADER "; mend it or delete it",
                           path, number);
    }
    free(file.bytes);
    return good;
}

int counts_save(const struct counts *counts, int directory)
{
    struct contents text;
    FILE *out = contents_start(&text);
    fputs(HEADER "\n", out);
    for (const struct day_count *day = counts->days; day < counts->days + counts->count; day++) {
        fprintf(out, "%s,%d,%s,%d,%d,", day->day, day->plays, decimal_fixed(day->seconds, 1).text,
                day->coins, day->best);
        csv_line_put_text(out, day->holder, ',');
        fputc('\n', out);
    }
    contents_end(out, &text);
    int error = file_replace(directory, COUNTS_FILE, text.bytes, text.size);
    free(text.bytes);
    return error;
}

void counts_finish(struct counts *counts)
{
    free(counts->days);
    *counts = (struct counts){0};
}
