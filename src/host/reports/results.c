#include <catchcourt/reports/reports.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/reports/audit.h>

#include <stdlib.h>
#include <string.h>

struct result {
    struct record *record;
    const char *directory;
    const struct contest *contest;
    struct audit audit;
    int unproved;
};

static void add_winners(struct result *result, cJSON *array, struct score_table table, int count)
{
    for (struct round_cursor best = rounds_best(result->record, table, count);
         rounds_next(&best);) {
        struct replay_proof proof =
            audit_prove(&result->audit, result->directory, &best.score, best.rank);
        cJSON *row = score_as_json(result->record, &best.score, best.rank);
        cJSON_AddBoolToObject(row, "proved", proof.proof == PROOF_GOOD);
        if (proof.proof != PROOF_GOOD)
            cJSON_AddStringToObject(
                row, "doubt", proof.proof == PROOF_NO_REPLAY ? "it has no replay" : proof.why.text);
        result->unproved += proof.proof != PROOF_GOOD;
        cJSON_AddItemToArray(array, row);
    }
}

/* `status` says in words whether it is final. */
static void add_state(const struct result *result, cJSON *object, time_t until)
{
    struct result_state state = result_state_of(result->record, result->contest, until);
    struct error status;
    char when[DATE_BYTES];
    bool final = state.over && !state.in_play && state.waiting_count == 0;
    date_format(date_at(until), when);
    error_set(&status,
              final        ? "final"
              : state.over ? "provisional"
                           : "leading, until %.10s %.5s",
              when, when + strlen("2026-12-25T"));
    if (state.over && state.in_play)
        error_add(&status, "; a round that began in time is still being played");
    cJSON_AddBoolToObject(object, "final", final);
    cJSON *names = cJSON_AddArrayToObject(object, "waiting_for");
    for (int i = 0; i < state.waiting_count; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(state.waiting_for[i]));
        error_add(&status, i ? ", " : "; waiting to hear from ");
        error_add(&status, state.waiting_for[i]);
    }
    cJSON_AddStringToObject(object, "status", status.text);
    free(state.waiting_for);
}

cJSON *result_as_json(struct record *record, const char *directory, const struct contest *contest,
                      int *unproved)
{
    struct result *result =
        &(struct result){.record = record, .directory = directory, .contest = contest};
    cJSON *all = must_have(cJSON_CreateObject());
    cJSON_AddStringToObject(all, "contest", contest->label);
    cJSON_AddStringToObject(all, "prize", contest->plan.prize);
    add_state(result, all, contest->plan.ends.when);
    cJSON *winners = cJSON_AddArrayToObject(all, "winners"),
          *days = cJSON_AddArrayToObject(all, "days");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        add_winners(result, winners, table_of_contest(contest, mode), contest->plan.winners);
    struct day_range range = contest_days(record, contest);
    for (long day = range.first; day <= range.last; day++) {
        char text[DATE_BYTES];
        cJSON *object = cJSON_CreateObject();
        day_format(day, text);
        cJSON_AddStringToObject(object, "day", text);
        cJSON_AddStringToObject(object, "prize", contest->plan.daily_prize);
        add_state(result, object, contest_day_end(record, contest, day));
        winners = cJSON_AddArrayToObject(object, "winners");
        for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
            add_winners(result, winners, table_of_contest_day(record, contest, mode, day), 1);
        cJSON_AddItemToArray(days, object);
    }
    audit_finish(&result->audit);
    *unproved = result->unproved;
    return all;
}
