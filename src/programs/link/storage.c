/* The link's use of the record. */
#include "link.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>

#define RETRY_EVERY SECONDS(3)

/* After a commit, the link rests for so many times as long as that took; longer in a busy venue. */
enum { REST_FACTOR = 2, BUSY_REST_FACTOR = 12, BUSY_FROM = 3 };

struct record *storage_read(struct link *link)
{
    return record_open(&link->config, RECORD_READ_STORED, time(NULL));
}

bool storage_close(struct link *link, struct record *record)
{
    link->wants_check |= record_is_damaged(record);
    bool good = record_close(record, &link->disk_error);
    if (!good)
        link->retry_at = clock_now() + RETRY_EVERY;
    return good;
}

static void look_at_contests(struct link *link, struct record *record)
{
    const struct contest *latest = contest_latest(record), *next = contest_next(record);
    const struct contest *current = contest_on(record) || !next ? latest : next;
    struct time_span today =
        span_of_day(link->config.rule, day_of(link->config.rule, record_now(record)));
    time_t last_turn =
        contest_phase(record, latest) == CONTEST_OVER ? latest->plan.ends.when : today.from;
    /* An end that has been brought forward makes a result due at once. */
    if (last_turn != link->last_turn) {
        link->last_turn = last_turn;
        link->reporter.unsaved = true;
        outbox_report_soon(link);
    }
    link->clocks_at = 0;
    link->has_contest = current && contest_is_news(record, current);
    link->set_contest = current && contest_was_set_here(record, current);
    /* Rounds that are dated by another clock say nothing of ours. */
    if (record_clock_shift(record) == 0 || record_clock_is_doubted(record))
        link->went_back = record_clock_went_back(record);
    if (!link->shift_found)
        link->clock_shift = record_clock_shift(record);
}

static void look(struct link *link)
{
    struct record *record = storage_read(link);
    struct digest digest = changes_digest(record);
    link->next_turn = contests_next_turn(record);
    if (!record_failed(record)) {
        /* Only a record that has been put back from a backup can shrink. */
        bool shrunk = digest.count <= link->digest.count && !digests_same(digest, link->digest);
        for (int i = 0; i < link->peer_count && (shrunk || changes_last(record) < link->published);
             i++)
            link->peers[i].checked = (struct digest){0};
        link->wanted_stale |= !digests_same(digest, link->digest);
        link->digest = digest;
        outbox_publish_changes(link, record);
        look_at_contests(link, record);
    }
    storage_close(link, record);
}

static void add(struct link *link, const char *line, struct id id, struct contents replay)
{
    struct received received = {.line = line ? must_have(strdup(line)) : NULL, .id = id};
    if (id.text[0] && replay.size > 0)
        received.replay = (struct contents){
            memcpy(must_have(malloc(replay.size)), replay.bytes, replay.size), replay.size};
    link->received = array_make_room(link->received, link->received_count, sizeof received);
    link->received[link->received_count++] = received;
    link->received_bytes += sizeof received + (line ? strlen(line) : 0) + received.replay.size;
}

/* The replay is that of the first line's round. */
void storage_add_lines(struct link *link, char *lines, struct contents replay)
{
    for (const char *line; (line = strsep(&lines, "\n")); replay.size = 0) {
        if (*line)
            add(link, line, replay.size ? change_round_id(line) : (struct id){""}, replay);
    }
}

void storage_add_replay(struct link *link, const char *id, struct contents replay)
{
    struct id copy;
    snprintf(copy.text, sizeof copy.text, "%s", id);
    add(link, NULL, copy, replay);
}

static void apply(struct link *link, struct record *record, const struct received *received)
{
    struct score score;
    if (received->line && !change_apply(record, received->line, FROM_LINK))
        log_line(LOG_WARN, "dropped a change that is not one to share: %.100s", received->line);
    if (!received->replay.bytes || !rounds_find(record, received->id.text, &score) ||
        replay_file_exists(link->config.directory, &score))
        return;
    if (!replay_is_of(&score, received->replay))
        log_line(LOG_WARN, "dropped a replay that does not give the score of %s",
                 received->id.text);
    else if (!replay_file_save(record, received->id.text, received->replay))
        record_fail(record, "%s", record_warning(record));
}

bool storage_write(struct link *link)
{
    micros began = clock_now();
    int rest = !link->write_due                    ? 0
               : link->received_count >= BUSY_FROM ? BUSY_REST_FACTOR
                                                   : REST_FACTOR;
    bool needed = link->received_count > 0 || record_exists(&link->config);
    struct record *record = needed ? record_open(&link->config, RECORD_WRITE, time(NULL)) : NULL;
    if (record && link->wants_check)
        record_check(record);
    if (record && link->clock_shift != record_clock_shift(record) && link->shift_found)
        record_set_clock_shift(record, link->clock_shift);
    for (struct received *each = link->received; each < link->received + link->received_count;
         each++) {
        apply(link, record, each);
        free(each->line);
        free(each->replay.bytes);
    }
    link->received_count = 0;
    link->received_bytes = link->retry_at = link->wants_check = 0;
    link->disk_error = (struct error){""};
    bool good = !record || record_commit(record);
    link->table_version = file_version_of(link->config.directory, TABLE_FILE);
    if (record && good && *record_warning(record)) {
        error_set(&link->disk_error, "%s", record_warning(record));
        link->retry_at = clock_now() + RETRY_EVERY;
    }
    if (record)
        storage_close(link, record);
    link->disk_refuses = !good;
    look(link);
    link->write_due = false;
    link->write_at = clock_now() + MIN(rest * (clock_now() - began), RETRY_EVERY);
    return good;
}

void storage_refresh(struct link *link)
{
    const char *directory = link->config.directory;
    look(link);
    if (file_is_missing(directory, RECORD_FILE) ||
        !file_version_same(link->table_version, file_version_of(directory, TABLE_FILE)))
        storage_write(link);
}

void storage_poll(struct link *link)
{
    if (file_watch_changed(&link->watch, link->config.directory))
        storage_refresh(link);
    if (link->retry_at && clock_now() >= link->retry_at)
        storage_write(link);
}
