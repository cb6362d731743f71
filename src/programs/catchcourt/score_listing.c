#include "score_listing.h"

#include <catchcourt/os/log.h>
#include <catchcourt/scores/changes.h>

#include <stdlib.h>
#include <string.h>

enum { WARNING_LIMIT = 50 };

int score_listing_prepare(struct score_listing *listing, const struct invocation *invocation)
{
    const char *const *flags = invocation->flags;
    enum game_mode only = MODE_COUNT;
    struct date date = {0};
    *listing = (struct score_listing){.invocation = invocation};
    bool good = flag_mode(invocation, true, &only) &&
                flags_at_most_one(invocation, TAKES(FLAG_CURRENT) | TAKES(FLAG_DATE) |
                                                  TAKES(FLAG_CONTEST) | TAKES(FLAG_TICKET)) &&
                (!flags[FLAG_DATE] ||
                 (!date_parse(flags[FLAG_DATE], &date) && date.precision == DATE_DAY) ||
                 flag_refuse(invocation, FLAG_DATE, "a day such as 2026-12-25")) &&
                (!flags[FLAG_TICKET] || ticket_parse(flags[FLAG_TICKET], &listing->ticket) ||
                 flag_refuse(invocation, FLAG_TICKET,
                             "the six letters and digits that the player was shown"));
    if (!good)
        return STATUS_USAGE;
    listing->day = day_on_calendar(date);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        listing->modes[mode] = game_mode_has_tables(mode) && (only == MODE_COUNT || only == mode);
    invocation_settings(invocation, false, &listing->settings);
    listing->config = settings_score_config(&listing->settings);
    return STATUS_OK;
}

static void open_record(struct score_listing *listing, enum record_access access)
{
    const char *name = listing->invocation->flags[FLAG_CONTEST];
    struct record *record = listing->record = record_open(&listing->config, access, time(NULL));
    listing->contest = !name ? NULL : *name ? contest_named(record, name) : contest_latest(record);
    if (!name || listing->contest)
        return;
    struct error error;
    int count = 0;
    while (contest_at(record, count))
        count++;
    error_set(&error, *name ? "there is no contest called \"%s\"" : "no contest has begun yet",
              name);
    for (int i = count - 1; *name && i >= 0; i--) {
        error_add(&error, i == count - 1 ? "; there are: " : ", ");
        error_add(&error, contest_at(record, i)->label);
    }
    record_fail(record, "%s", error.text);
}

/* A long listing would not fit in memory. With nowhere to put it, it goes straight out. */
static FILE *start_output(void)
{
    FILE *out = tmpfile();
    return out ? out : stdout;
}

static bool end_output(FILE *out, bool wanted)
{
    char block[BUFSIZ];
    if (out == stdout)
        return true;
    bool whole = fflush(out) == 0 && !ferror(out);
    rewind(out);
    for (size_t size; wanted && whole && (size = fread(block, 1, sizeof block, out)) > 0;)
        fwrite(block, 1, size, stdout);
    fclose(out);
    return whole;
}

/* Returns why the score file could not be read, if it could not. */
static struct error open_to_read(struct score_listing *listing, enum record_access access)
{
    struct error warning;
    open_record(listing, access);
    error_set(&warning, "%s", record_warning(listing->record));
    listing->misses_edits = warning.text[0];
    /* With nothing else to go by, an empty table would be a wrong answer. */
    if (listing->misses_edits && changes_last(listing->record) == 0)
        record_fail(listing->record, "%s", warning.text);
    return warning;
}

static bool close_after_reading(struct score_listing *listing, struct error warning)
{
    struct error error;
    if (!record_failed(listing->record) && !listing->quiet)
        record_mistakes(listing->record, WARNING_LIMIT);
    bool good = record_close(listing->record, &error);
    if (!good || warning.text[0])
        log_line(good ? LOG_WARN : LOG_ERROR, "%s", good ? warning.text : error.text);
    return good;
}

int score_listing_read(struct score_listing *listing,
                       int (*read)(struct score_listing *listing, void *context), void *context)
{
    enum record_access access = RECORD_READ;
    for (bool disk_is_full = false;;) {
        struct error warning = open_to_read(listing, access);
        listing->out = disk_is_full ? stdout : start_output();
        int status = record_failed(listing->record) ? STATUS_FAILED : read(listing, context);
        bool damaged = record_is_damaged(listing->record),
             good = close_after_reading(listing, warning);
        disk_is_full = !end_output(listing->out, good) && good;
        listing->quiet |= good;
        if (damaged && access == RECORD_READ)
            access = RECORD_READ_COPY;
        else if (!disk_is_full)
            return good ? status : STATUS_FAILED;
    }
}

void score_listing_begin(struct score_listing *listing)
{
    open_record(listing, RECORD_WRITE);
}

int score_listing_commit(struct score_listing *listing)
{
    struct error error;
    if (record_commit_and_close(listing->record, &error))
        return STATUS_OK;
    log_line(LOG_ERROR, "%s", error.text);
    return STATUS_FAILED;
}

struct score_table score_listing_table(const struct score_listing *listing, enum game_mode mode)
{
    const char *const *flags = listing->invocation->flags;
    struct score_table table = listing->contest ? table_of_contest(listing->contest, mode)
                               : flags[FLAG_DATE]
                                   ? table_of_day(listing->record, mode, listing->day)
                               : flags[FLAG_CURRENT] ? table_current(listing->record, mode)
                                                     : table_listed(listing->record, mode);
    table.one_each &= !listing->contest;
    return table;
}

struct heading score_listing_heading(const struct score_listing *listing, enum game_mode mode)
{
    struct score_table table = score_listing_table(listing, mode);
    struct heading heading = {"all time"};
    if (table.contest)
        heading = heading_of_contest(listing->record, table.contest);
    else if (table.kind == TABLE_DATED)
        day_format(listing->day, heading.text);
    else if (table.kind == TABLE_SINCE_RESET)
        heading = (struct heading){"current period"};
    return heading;
}
