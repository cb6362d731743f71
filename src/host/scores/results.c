/* Whether a contest's result is final. */
#include "database.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>

int result_mark_round_begun(const struct score_config *config, time_t began)
{
    return directory_mark(config->directory, MAX(began, LAST_PEERS_MARK + 1));
}

time_t result_round_in_play(const struct score_config *config)
{
    return directory_find_mark(config->directory, LAST_PEERS_MARK + 1, INT64_MAX - 1);
}

/* A doubted clock was right when the cabinet was last seen, so its shift does not apply. */
static time_t last_seen(struct record *record, const struct report *peer)
{
    return peer->last_seen + (record_clock_is_doubted(record) ? 0 : record->clock_shift);
}

/* One that was linked for the set-up may have been cut off since, and playing all along. */
static bool waits_for(struct record *record, const struct contest *contest, time_t until,
                      const struct report *peer)
{
    time_t seen = last_seen(record, peer);
    return !contest->stamp[0] && seen >= contest->plan.starts.when - DAY_SECONDS &&
           peer->complete_until < until &&
           seen >= strtoll(change_value(record, peer->node, FIELD_GONE), NULL, 10);
}

struct result_state result_state_of(struct record *record, const struct contest *contest,
                                    time_t until)
{
    struct peers peers;
    struct error error;
    time_t began = result_round_in_play(record->config), shift = record->clock_shift;
    time_t starts = contest->plan.starts.when;
    struct result_state state = {.over = record->now >= until || contest->stamp[0],
                                 .in_play =
                                     began && began + shift >= starts && began + shift < until};
    /* The link writes a damaged list afresh, so until then it is as good as an empty one. */
    bool listed = peers_load(&peers, record->config->directory, &error);
    for (int i = 1; listed && state.over && i < peers.count; i++) {
        const struct report *peer = &peers.reports[i];
        if (!waits_for(record, contest, until, peer))
            continue;
        state.waiting_for = array_make_room(state.waiting_for, state.waiting_count, PHRASE_BYTES);
        memcpy(state.waiting_for[state.waiting_count++], peer->name, PHRASE_BYTES);
    }
    peers_finish(&peers);
    return state;
}

bool result_is_final(struct record *record, const struct contest *contest, time_t until)
{
    struct result_state state = result_state_of(record, contest, until);
    free(state.waiting_for);
    return state.over && !state.in_play && state.waiting_count == 0;
}

struct report result_silent_cabinet(struct record *record, const struct contest *contest)
{
    struct peers peers;
    struct report silent = {0};
    time_t until = contests_last_end(record);
    if (!contest || until <= contest->plan.starts.when)
        return silent;
    peers_load(&peers, record->config->directory, &(struct error){""});
    for (int i = 1; i < peers.count && !silent.node[0]; i++) {
        if (record->now - last_seen(record, &peers.reports[i]) > SILENT_AFTER_SECONDS &&
            waits_for(record, contest, until, &peers.reports[i]))
            silent = peers.reports[i];
    }
    peers_finish(&peers);
    return silent;
}

void result_stop_waiting(struct record *record)
{
    struct report silent = result_silent_cabinet(record, contest_latest(record));
    if (!silent.node[0])
        record_fail(record, "that cabinet has just been heard from");
    edit_begin_step(record, "the end of the wait for a cabinet");
    edit_set_number(record, silent.node, FIELD_GONE, record->now);
}
