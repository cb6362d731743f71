#include <catchcourt/scores/pending.h>

#include "database.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/scores/replay_files.h>
#include <catchcourt/util/numbers.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* While rounds wait, only so many of the best keep their replays, and as many of the latest. */
enum { WAITING_REPLAYS = KEPT_BEST };

static struct score score_of(const struct pending_round *round, const struct score_config *config,
                             int64_t shift)
{
    return (struct score){
        .id = round->id.text,
        .name = round->name,
        .input = device_kind_name(round->result.device),
        .cabinet = config->cabinet,
        .ticket = round->ticket.text,
        .stamp = "",
        .mode = round->result.mode,
        .points = MIN(round->result.score, SCORE_LIMIT),
        .catches = round->result.catches,
        .seconds = floor(10.0 * round->result.ticks / TICKS_PER_SECOND + 0.5) / 10,
        .date = date_at(round->ended + shift),
        .began = round->began + shift,
    };
}

static void give_up(struct pending_round *round, const struct score_config *config)
{
    struct csv_layout layout;
    struct score score = score_of(round, config, 0);
    csv_layout_init(&layout, &listing_form);
    char *row = score_row_compose(&layout, &score, "", NULL);
    log_line(LOG_ERROR, "%s: %s",
             round->stored ? "the name or the replay of this score could not be saved"
                           : "this score could not be saved; add it to " TABLE_FILE " by hand",
             row);
    free(row);
    free(round->replay.bytes);
    csv_layout_finish(&layout);
}

void pending_finish(struct pending *pending, const struct score_config *config)
{
    for (int i = 0; i < pending->count; i++)
        give_up(&pending->rounds[i], config);
    free(pending->rounds);
    *pending = (struct pending){0};
}

static void append(struct pending *pending, struct pending_round round)
{
    pending->rounds = array_make_room(pending->rounds, pending->count, sizeof round);
    pending->rounds[pending->count++] = round;
}

/* Of all but the latest few. NULL if there are no more than `kept`. */
static struct pending_round *lowest(struct pending *pending, bool with_replay, int kept)
{
    struct pending_round *found = NULL;
    for (int i = 0; i < pending->count - WAITING_REPLAYS; i++) {
        struct pending_round *round = &pending->rounds[i];
        if (with_replay && !round->replay.bytes)
            continue;
        kept--;
        found = !found || round->result.score <= found->result.score ? round : found;
    }
    return kept < 0 ? found : NULL;
}

void pending_add(struct pending *pending, const struct score_config *config,
                 struct pending_round round)
{
    pending->latest = (struct pending_round){0};
    if (round.result.score <= 0) {
        free(round.replay.bytes);
        return;
    }
    snprintf(round.name, sizeof round.name, UNNAMED);
    append(pending, round);
    pending->latest = round;
    pending->latest.replay = (struct contents){0};

    struct pending_round *extra = lowest(pending, true, WAITING_REPLAYS * MODE_COUNT);
    if (extra) {
        free(extra->replay.bytes);
        extra->replay = (struct contents){0};
    }
    if ((extra = lowest(pending, false, PENDING_LIMIT - WAITING_REPLAYS))) {
        give_up(extra, config);
        memmove(extra, extra + 1, (--pending->count - (extra - pending->rounds)) * sizeof *extra);
    }
}

void pending_name_latest(struct pending *pending, const char *name)
{
    if (!pending->latest.id.text[0] || !*name)
        return;
    if (pending->count == 0 ||
        strcmp(pending->rounds[pending->count - 1].id.text, pending->latest.id.text) != 0) {
        pending->latest.stored = true;
        append(pending, pending->latest);
    }
    snprintf(pending->rounds[pending->count - 1].name, NAME_BYTES, "%s", name);
}

/* A commit that seemed to fail may have been made, so a round may be there already. */
static void put_rounds(struct pending *pending, struct record *record)
{
    for (int i = 0; i < pending->count; i++) {
        struct pending_round *round = &pending->rounds[i];
        int64_t shift = clocks_shift_for(record, round->clock_base, round->began);
        struct score known, score = score_of(round, record->config, shift);
        round->replay_saved =
            !round->replay.bytes || replay_file_save(record, score.id, round->replay);
        if (!rounds_find(record, score.id, &known)) {
            int64_t tie = rounds_last_tie(record);
            score.number = rounds_last_number(record) + 1;
            change_add_round(record, &score, ORIGIN_PLAYED, MAX(score.began, tie));
            clocks_note_round(record, score.id, round->ended, round->clock_base, shift);
        } else if (strcmp(known.name, score.name) != 0 && strcmp(score.name, UNNAMED) != 0) {
            /* The lowest version, so that an operator's edit stands whenever it was made. */
            change_add_edit(record, score.id, FIELD_NAME, 0, score.name, score.date.when);
        }
    }
    if (pending->clock_stepped)
        record_follow_clock_step(record);
}

/* NULL if it fails. */
static struct record *save(struct pending *pending, const struct score_config *config, time_t now,
                           bool *damaged, struct error *error)
{
    struct record *record = record_open(config, RECORD_WRITE, now);
    if (pending->wants_check)
        record_check(record);
    put_rounds(pending, record);
    if (!record_commit(record)) {
        *damaged = record_is_damaged(record);
        record_abandon(record, error);
        return NULL;
    }
    int kept = 0;
    for (int i = 0; i < pending->count; i++) {
        pending->rounds[i].stored = true;
        if (pending->rounds[i].replay_saved)
            free(pending->rounds[i].replay.bytes);
        else
            pending->rounds[kept++] = pending->rounds[i];
    }
    pending->count = kept;
    pending->clock_stepped = pending->wants_check = false;
    error_set(error, "%s", record_warning(record));
    return record;
}

struct record *pending_sync(struct pending *pending, const struct score_config *config, time_t now,
                            struct error *error)
{
    bool damaged = false;
    *error = (struct error){""};
    pending->cannot_save = pending->cannot_read = false;
    if (pending->count == 0 && !record_exists(config))
        return record_open(config, RECORD_BLANK, now);
    struct record *record = save(pending, config, now, &damaged, error);
    if (!record && damaged)
        record = save(pending, config, now, &damaged, error);
    if (record)
        return record;

    error_add(error, "; scores wait in memory");
    pending->cannot_save = true;
    const enum record_access stand_ins[] = {RECORD_READ, RECORD_READ_COPY, RECORD_BLANK};
    for (int i = 0;; i++) {
        struct error unreadable;
        record = record_open(config, stand_ins[i], now);
        put_rounds(pending, record);
        pending->cannot_read = stand_ins[i] == RECORD_BLANK;
        if (!record_failed(record) || pending->cannot_read)
            return record;
        record_abandon(record, &unreadable);
        log_line(LOG_TRACE, "%s", unreadable.text);
    }
}
