#include "keeper.h"

#include <catchcourt/os/file_watch.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/os/worker.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/till/till.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOOK_EVERY SECONDS(1)
#define QUIET_FOR MS(900)
#define PATIENCE_WITH_EDITORS SECONDS(3)
#define RETRY_EVERY SECONDS(3)
#define TOO_SLOW SECONDS(15)
#define PATIENCE_AT_EXIT SECONDS(40)

struct job {
    enum { JOB_ROUND, JOB_NAME, JOB_COINS, JOB_EDIT, JOB_OVERRIDES, JOB_MOVE } kind;
    time_t when;
    struct contents bytes; /* owned: a replay, the overrides, or the new directory */
    union {
        struct round_result round;
        char name[NAME_BYTES];
        int coins;
        struct score_edit edit;
        struct period_rule rule;
    };
};

struct keeper {
    struct worker worker; /* its lock guards this group */
    int job_count;
    struct job *jobs;
    struct keeper_news news;
    micros busy_since;

    /* The thread's own. */
    struct ledger ledger;
    struct till till;
    struct contents overrides; /* until they are written */
    struct fault fault;
    struct file_watch table_watch;
    struct file_version shown;
    long period;
    micros retry_at;
};

static bool table_is_quiet(struct keeper *keeper)
{
    return file_watch_look(&keeper->table_watch, keeper->ledger.directory, TABLE_FILE) >= QUIET_FOR;
}

/* An editor takes no lock and writes in several steps. Half of its file must not be saved again. */
static void await_quiet_table(struct keeper *keeper)
{
    micros deadline = clock_now() + PATIENCE_WITH_EDITORS;
    while (!table_is_quiet(keeper) && clock_now() < deadline)
        usleep(MS(50));
}

static bool is_stale(struct keeper *keeper)
{
    tzset();
    return table_is_quiet(keeper) &&
           (!file_version_same(keeper->table_watch.version, keeper->shown) ||
            period_of(keeper->ledger.rule, time(NULL)) != keeper->period ||
            (keeper->retry_at && clock_now() >= keeper->retry_at));
}

static bool save_overrides(struct keeper *keeper, struct problem *problem)
{
    if (!keeper->overrides.bytes)
        return true;
    int directory = directory_take(keeper->ledger.directory);
    int error = directory < 0 ? errno
                              : file_replace(directory, MENU_FILE, keeper->overrides.bytes,
                                             keeper->overrides.size);
    close(directory);
    if (error)
        return problem_set(problem,
                           "cannot save in %s: %s; the service menu's settings wait in memory",
                           keeper->ledger.directory, file_error_text(error));
    free(keeper->overrides.bytes);
    keeper->overrides.bytes = NULL;
    return true;
}

static void add_takings(struct standings *standings, const struct counts *counts, const char *today)
{
    for (const struct day_count *day = counts->days; day < counts->days + counts->count; day++) {
        if (strcmp(day->day, today) == 0)
            standings->today =
                (struct takings){.plays = day->plays, .coins = day->coins, .seconds = day->seconds};
    }
    struct day_count total = counts_total(counts);
    standings->total =
        (struct takings){.plays = total.plays, .coins = total.coins, .seconds = total.seconds};
}

static void refresh(struct keeper *keeper, int rounds)
{
    struct ledger *ledger = &keeper->ledger;
    struct score_table table;
    struct counts counts;
    struct standings standings;
    struct problem problem = {0}, lesser = {0};
    time_t now = time(NULL);
    /* Noted first, so that an edit during the sync is still news afterwards. */
    keeper->shown = file_version_of(ledger->directory, TABLE_FILE);
    keeper->period = period_of(ledger->rule, now);
    bool good = ledger_sync(ledger, &table, &problem);
    /* Our own write needs no time to settle. */
    keeper->table_watch =
        (struct file_watch){.version = file_version_of(ledger->directory, TABLE_FILE)};
    good &= till_sync(&keeper->till, ledger->directory, &counts, &lesser);
    good &= save_overrides(keeper, &lesser);
    if (!problem.text[0])
        problem = lesser;
    if (good)
        fault_clear(&keeper->fault, "the score file is in order again");
    else
        fault_raise(&keeper->fault, problem.text);
    keeper->retry_at = good ? 0 : clock_now() + RETRY_EVERY;
    standings_build(&standings, &table, ledger->directory, ledger->rule, now);
    add_takings(&standings, &counts, counts_day_of(ledger->rule, now).day);
    score_table_finish(&table);
    counts_finish(&counts);

    worker_lock(&keeper->worker);
    standings_finish(&keeper->news.standings);
    keeper->news.has_standings = true;
    keeper->news.standings = standings;
    keeper->news.rounds_stored += rounds;
    keeper->news.problem = problem;
    worker_unlock(&keeper->worker);
}

static void do_job(struct keeper *keeper, const struct job *job)
{
    struct day_count day = counts_day_of(keeper->ledger.rule, job->when);
    struct problem problem;
    switch (job->kind) {
    case JOB_ROUND:
        till_count_round(&keeper->till, day, job->round);
        ledger_add(&keeper->ledger, job->round, job->bytes, job->when);
        break;
    case JOB_NAME:
        till_name_round(&keeper->till, job->name);
        ledger_name_latest(&keeper->ledger, job->name);
        break;
    case JOB_COINS:
        till_count_coins(&keeper->till, day, job->coins);
        break;
    case JOB_EDIT:
        if (!score_edit_apply(keeper->ledger.directory, &job->edit, &problem))
            log_line(LOG_WARN, "%s", problem.text);
        break;
    case JOB_OVERRIDES:
        free(keeper->overrides.bytes);
        keeper->overrides = job->bytes;
        break;
    case JOB_MOVE:
        ledger_move(&keeper->ledger, job->bytes.bytes, job->rule);
        free(job->bytes.bytes);
        break;
    }
}

static void work(struct keeper *keeper, struct job *jobs, int count, bool last_chance)
{
    int rounds = 0;
    if (count > 0)
        await_quiet_table(keeper);
    for (const struct job *job = jobs; job < jobs + count; job++) {
        do_job(keeper, job);
        rounds += job->kind == JOB_ROUND;
    }
    free(jobs);
    if (count > 0 || is_stale(keeper) || (last_chance && keeper->retry_at))
        refresh(keeper, rounds);
}

static bool take_calibration_request(const struct ledger *ledger)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" CALIBRATE_FILE, ledger->directory);
    return access(path, F_OK) == 0 && unlink(path) == 0;
}

static void *run(void *context)
{
    struct keeper *keeper = context;
    struct worker *worker = &keeper->worker;
    if (directory_is_temporary(keeper->ledger.directory))
        log_line(LOG_WARN, TEMPORARY_STORAGE);
    till_init(&keeper->till, keeper->ledger.directory);
    refresh(keeper, 0);
    int restored = keeper->till.credits;
    for (bool stopping = false; !stopping; restored = 0) {
        bool calibrate = take_calibration_request(&keeper->ledger);
        worker_lock(worker);
        keeper->news.calibrate |= calibrate;
        keeper->news.coins_restored += restored;
        keeper->busy_since = 0;
        if (keeper->job_count == 0 && !worker->stopping)
            worker_wait(worker, clock_now() + LOOK_EVERY);
        struct job *jobs = keeper->jobs;
        int count = keeper->job_count;
        keeper->jobs = NULL;
        keeper->job_count = 0;
        keeper->busy_since = clock_now();
        stopping = worker->stopping;
        worker_unlock(worker);
        work(keeper, jobs, count, stopping);
    }
    return NULL;
}

struct keeper *keeper_create(const char *directory, struct period_rule rule)
{
    struct keeper *keeper = must_have(calloc(1, sizeof *keeper));
    ledger_init(&keeper->ledger, directory, rule);
    worker_start(&keeper->worker, "keeper", run, keeper);
    return keeper;
}

void keeper_destroy(struct keeper *keeper)
{
    if (!worker_stop(&keeper->worker, PATIENCE_AT_EXIT)) {
        log_line(LOG_ERROR, "the disk is not answering; the last scores may not be saved");
        return;
    }
    for (int i = 0; i < keeper->ledger.count; i++) {
        const struct ledger_entry *entry = &keeper->ledger.entries[i];
        if (!entry->row_written)
            log_line(LOG_ERROR,
                     "this score could not be saved; add it to " TABLE_FILE " by hand: %s,%d,%s",
                     entry->name, entry->score.points, game_mode_name(entry->score.mode));
    }
    ledger_finish(&keeper->ledger);
    till_finish(&keeper->till);
    free(keeper->overrides.bytes);
    standings_finish(&keeper->news.standings);
    free(keeper);
}

static void submit(struct keeper *keeper, struct job job)
{
    job.when = time(NULL);
    worker_lock(&keeper->worker);
    keeper->jobs = array_make_room(keeper->jobs, keeper->job_count, sizeof job);
    keeper->jobs[keeper->job_count++] = job;
    worker_wake(&keeper->worker);
    worker_unlock(&keeper->worker);
}

void keeper_save_round(struct keeper *keeper, struct finished_round round)
{
    struct contents replay = {.size = round.replay_size};
    if (replay.size > 0)
        replay.bytes = memcpy(must_have(malloc(replay.size)), round.replay, replay.size);
    submit(keeper, (struct job){.kind = JOB_ROUND, .round = round.result, .bytes = replay});
}

void keeper_name_round(struct keeper *keeper, const char *name)
{
    struct job job = {.kind = JOB_NAME};
    snprintf(job.name, sizeof job.name, "%s", name);
    submit(keeper, job);
}

void keeper_count_coins(struct keeper *keeper, int coins)
{
    submit(keeper, (struct job){.kind = JOB_COINS, .coins = coins});
}

void keeper_edit(struct keeper *keeper, struct score_edit edit)
{
    submit(keeper, (struct job){.kind = JOB_EDIT, .edit = edit});
}

void keeper_save_overrides(struct keeper *keeper, struct contents text)
{
    submit(keeper, (struct job){.kind = JOB_OVERRIDES, .bytes = text});
}

void keeper_move(struct keeper *keeper, const char *directory, struct period_rule rule)
{
    submit(keeper, (struct job){.kind = JOB_MOVE,
                                .bytes = {.bytes = must_have(strdup(directory))},
                                .rule = rule});
}

void keeper_poll(struct keeper *keeper, struct keeper_news *news)
{
    worker_lock(&keeper->worker);
    *news = keeper->news;
    keeper->news = (struct keeper_news){.problem = news->problem};
    if (keeper->busy_since && clock_now() - keeper->busy_since > TOO_SLOW)
        problem_set(&news->problem, "the disk is not answering; scores wait in memory");
    worker_unlock(&keeper->worker);
}
