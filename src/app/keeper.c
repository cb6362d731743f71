#include <catchcourt/app/keeper.h>

#include <catchcourt/base/log.h>
#include <catchcourt/base/memory.h>
#include <catchcourt/base/worker.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LOOK_EVERY SECONDS(1)
#define RETRY_EVERY SECONDS(3)
#define TOO_SLOW SECONDS(15)
#define PATIENCE_AT_EXIT SECONDS(40)

struct job {
    struct request request;
    struct contents replay;
    time_t when;
};

/* Enough to tell that a file has been written. */
struct version {
    ino_t inode;
    off_t size;
    struct timespec changed;
};

struct keeper {
    struct worker worker; /* its lock guards this group */
    int job_count;
    struct job *jobs;
    struct keeper_news news;
    micros busy_since;

    /* The thread's own. */
    struct ledger ledger;
    struct fault fault;
    struct version shown, last_seen;
    long period;
    micros retry_at;
};

static struct version table_version(const struct ledger *ledger)
{
    char path[PATH_MAX];
    struct stat status = {0};
    snprintf(path, sizeof path, "%s/" TABLE_FILE, ledger->directory);
    stat(path, &status);
    return (struct version){status.st_ino, status.st_size, status.st_ctim};
}

static bool same_version(struct version a, struct version b)
{
    return a.inode == b.inode && a.size == b.size && a.changed.tv_sec == b.changed.tv_sec &&
           a.changed.tv_nsec == b.changed.tv_nsec;
}

/* An editor writes in several steps, so a change counts once the file has been quiet for a look. */
static bool is_stale(struct keeper *keeper)
{
    struct version now = table_version(&keeper->ledger);
    bool edited = !same_version(now, keeper->shown) && same_version(now, keeper->last_seen);
    keeper->last_seen = now;
    tzset();
    return edited || period_of(keeper->ledger.rule, time(NULL)) != keeper->period ||
           (keeper->retry_at && clock_now() >= keeper->retry_at);
}

static void refresh(struct keeper *keeper, int rounds)
{
    struct ledger *ledger = &keeper->ledger;
    struct score_table table;
    struct standings standings;
    struct problem problem = {0};
    time_t now = time(NULL);
    keeper->shown = table_version(ledger);
    keeper->period = period_of(ledger->rule, now);
    if (ledger_sync(ledger, &table, &problem))
        fault_clear(&keeper->fault, "the score file is in order again");
    else
        fault_raise(&keeper->fault, problem.text);
    keeper->retry_at = problem.text[0] ? clock_now() + RETRY_EVERY : 0;
    standings_build(&standings, &table, ledger->directory, ledger->rule, now);
    score_table_finish(&table);

    worker_lock(&keeper->worker);
    standings_finish(&keeper->news.standings);
    keeper->news =
        (struct keeper_news){true, standings, keeper->news.rounds_stored + rounds, problem};
    worker_unlock(&keeper->worker);
}

static void work(struct keeper *keeper, struct job *jobs, int count, bool last_chance)
{
    int rounds = 0;
    for (const struct job *job = jobs; job < jobs + count; job++) {
        if (job->request.kind == REQUEST_SAVE_ROUND) {
            ledger_add(&keeper->ledger, job->request.round, job->replay, job->when);
            rounds++;
        } else {
            ledger_name_latest(&keeper->ledger, job->request.name);
        }
    }
    free(jobs);
    if (count > 0 || is_stale(keeper) || (last_chance && keeper->retry_at))
        refresh(keeper, rounds);
}

static void *run(void *context)
{
    struct keeper *keeper = context;
    struct worker *worker = &keeper->worker;
    refresh(keeper, 0);
    for (bool stopping = false; !stopping;) {
        worker_lock(worker);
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
    worker_start(&keeper->worker, "store", run, keeper);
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
    standings_finish(&keeper->news.standings);
    free(keeper);
}

void keeper_submit(struct keeper *keeper, const struct request *request)
{
    struct job job = {*request, {NULL, request->replay_size}, time(NULL)};
    if (job.replay.size > 0)
        job.replay.bytes =
            memcpy(must_have(malloc(job.replay.size)), request->replay, job.replay.size);

    worker_lock(&keeper->worker);
    keeper->jobs = array_make_room(keeper->jobs, keeper->job_count, sizeof job);
    keeper->jobs[keeper->job_count++] = job;
    worker_wake(&keeper->worker);
    worker_unlock(&keeper->worker);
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
