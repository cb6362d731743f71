#include "disk_worker_thread.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/peers/peers.h>
#include <catchcourt/scores/contests.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define RETRY_EVERY SECONDS(3)

enum { LOOK_EVERY_MS = 1000 };

/* The operator's page writes the same file. */
static void watch_overrides(struct disk_worker *disk)
{
    struct file_version was = disk->menu_file;
    disk->menu_file = file_version_of(disk->config.directory, MENU_FILE);
    worker_lock(&disk->worker);
    disk->news.overrides_changed |= !file_version_same(was, disk->menu_file);
    worker_unlock(&disk->worker);
}

static void save_overrides(struct disk_worker *disk, struct error *error)
{
    if (!disk->overrides)
        return;
    watch_overrides(disk);
    if (!settings_save_overrides(&disk->overrides->before, &disk->overrides->after, error)) {
        error_add(error, "; the service menu's settings wait in memory");
        return;
    }
    disk->menu_file = file_version_of(disk->config.directory, MENU_FILE);
    free(disk->overrides);
    disk->overrides = NULL;
}

static void watch_phones(struct disk_worker *disk)
{
    if (disk->code.text[0] && !pairing_is_on_offer(disk->config.directory, disk->code.text))
        disk->code = (struct secret){""};
    struct pairing_news news = {.phones = pairing_count(disk->config.directory),
                                .code = disk->code};
    worker_lock(&disk->worker);
    disk->news.pairing = news;
    worker_unlock(&disk->worker);
}

static struct totals totals_of(struct day_count day)
{
    return (struct totals){.plays = day.plays, .coins = day.coins, .seconds = day.seconds};
}

static void add_totals(struct standings *standings, const struct counts *counts, const char *today)
{
    for (const struct day_count *day = counts->days; day < counts->days + counts->count; day++) {
        if (strcmp(day->day, today) == 0)
            standings->today = totals_of(*day);
    }
    standings->total = totals_of(counts_total(counts));
}

static void unmark_round(struct disk_worker *disk)
{
    if (disk->round_mark >= 0)
        close(disk->round_mark);
    disk->round_mark = -1;
}

/* While nothing can be read, the screen keeps the tables that it had. */
static void keep_last_read(struct disk_worker *disk, struct standings *standings, bool readable)
{
    if (readable) {
        disk->last_read = must_have(realloc(disk->last_read, sizeof *standings));
        *disk->last_read = *standings;
        memset(disk->last_read->record_replays, 0, sizeof standings->record_replays);
    } else if (disk->last_read) {
        standings_add_rows(disk->last_read, standings);
        standings_finish(standings);
        *standings = *disk->last_read;
    }
}

/* Returns a fault of the clock, if it has one. */
static struct error sync_scores(struct disk_worker *disk, time_t now, struct standings *standings,
                                struct error *error)
{
    struct error unreadable;
    struct record *record = pending_sync(&disk->pending, &disk->config, now, error);
    if (!disk->in_round && disk->pending.count == 0)
        unmark_round(disk);
    standings_build(standings, record, disk->config.directory);
    disk->next_turn = contests_next_turn(record);
    struct error clock_fault = record_clock_fault(record);
    /* A cabinet falls silent with no file written, if this one's link has stopped too. */
    if (standings->contest.provisional)
        disk->next_turn = MIN(disk->next_turn, now + SILENT_AFTER_SECONDS);
    disk->pending.wants_check |= record_is_damaged(record);
    bool readable = record_close(record, &unreadable);
    if (!readable && !error->text[0])
        *error = unreadable;
    keep_last_read(disk, standings, readable && !disk->pending.cannot_read);
    standings->cannot_save = disk->pending.cannot_save || disk->lacks_room || !readable;
    return clock_fault;
}

static void refresh(struct disk_worker *disk, time_t now, struct disk_worker_news done)
{
    struct counts counts;
    struct standings standings;
    struct error error, lesser = {0};
    struct error clock_fault = sync_scores(disk, now, &standings, &error);
    counters_sync(&disk->counters, disk->config.directory, &counts, &lesser);
    save_overrides(disk, &lesser);
    if (!error.text[0])
        error = lesser;
    disk->retry_at = error.text[0] ? clock_now() + RETRY_EVERY : 0;
    if (!error.text[0] && clock_fault.text[0]) {
        error = clock_fault;
        disk->next_turn = now + WRONG_CLOCK_SECONDS;
    }
    if (error.text[0])
        fault_raise(&disk->fault, error.text);
    else
        fault_clear(&disk->fault, "the scores are in order again");
    add_totals(&standings, &counts, counts_day_of(disk->config.rule, now).day);
    counts_finish(&counts);

    worker_lock(&disk->worker);
    standings_finish(&disk->news.standings);
    disk->news.has_standings = true;
    disk->news.standings = standings;
    disk->news.rounds_stored += done.rounds_stored;
    disk->news.edits_done += done.edits_done;
    if (done.edits_done > 0)
        disk->news.edit_failure = done.edit_failure;
    if (!disk->overrides)
        disk->news.overrides_saved = disk->overrides_taken;
    disk->news.coins_restored += disk->counters.credits_found;
    disk->counters.credits_found = 0;
    disk->news.error = error;
    worker_unlock(&disk->worker);
}

static void do_job(struct disk_worker *disk, const struct job *job, struct disk_worker_news *done)
{
    struct day_count day = counts_day_of(disk->config.rule, job->when);
    switch (job->kind) {
    case JOB_BEGIN:
        disk->in_round = true;
        disk->began = job->when - job->clock_base;
        if (disk->round_mark < 0)
            disk->round_mark = result_mark_round_begun(&disk->config, job->when);
        break;
    case JOB_ROUND:
        done->rounds_stored++;
        counters_count_round(&disk->counters, day, job->round);
        pending_add(
            &disk->pending, &disk->config,
            (struct pending_round){
                .result = job->round,
                .id = job->id,
                .ticket = job->ticket,
                .began = disk->in_round ? MIN(disk->began + job->clock_base, job->when) : job->when,
                .ended = job->when,
                .clock_base = job->clock_base,
                .replay = job->bytes});
        disk->in_round = false;
        break;
    case JOB_NAME:
        pending_name_latest(&disk->pending, job->name);
        break;
    case JOB_COINS:
        counters_count_coins(&disk->counters, day, job->coins);
        break;
    case JOB_EDIT:
        done->edits_done++;
        done->edit_failure = disk_edit(disk, &job->edit, job->when);
        break;
    case JOB_OVERRIDES:
        if (disk->overrides)
            job->overrides->before = disk->overrides->before;
        free(disk->overrides);
        disk->overrides = job->overrides;
        disk->overrides_taken++;
        break;
    case JOB_MOVE:
        memcpy(&disk->config, job->bytes.bytes, sizeof disk->config);
        free(job->bytes.bytes);
        break;
    }
}

/* An idle kiosk writes nothing, and so would not find this out before the next round. */
static bool lacks_room(const char *directory)
{
    struct statvfs disk;
    if (access(directory, W_OK) != 0 || statvfs(directory, &disk) != 0)
        return errno != ENOENT;
    return (disk.f_blocks > 0 && (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0) ||
           (disk.f_files > 0 && disk.f_favail == 0);
}

static bool is_stale(struct disk_worker *disk, time_t now, bool last_chance)
{
    int64_t base = clock_base();
    bool stepped = llabs(base - disk->clock_base) > CLOCK_STEP_SECONDS;
    disk->clock_base = base;
    disk->pending.clock_stepped |= stepped;
    bool lacked_room = disk->lacks_room;
    disk->lacks_room = lacks_room(disk->config.directory);
    tzset();
    return file_watch_changed(&disk->watch, disk->config.directory) || stepped ||
           disk->lacks_room != lacked_room || now >= disk->next_turn ||
           date_at(now).utc_offset != disk->utc_offset ||
           (disk->retry_at && (last_chance || clock_now() >= disk->retry_at));
}

/* `now` is from when the jobs were taken, so no round can have begun before it unheard of. */
static void work(struct disk_worker *disk, struct job *jobs, int count, time_t now,
                 bool last_chance)
{
    struct disk_worker_news done = {0};
    bool due = is_stale(disk, now, last_chance);
    disk->utc_offset = date_at(now).utc_offset;
    for (int i = 0; i < count; i++) {
        due |= jobs[i].kind != JOB_BEGIN;
        do_job(disk, &jobs[i], &done);
    }
    free(jobs);
    watch_overrides(disk);
    watch_phones(disk);
    if (due)
        refresh(disk, now, done);
}

static bool take_request(const struct disk_worker *disk, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", disk->config.directory, name);
    return access(path, F_OK) == 0 && unlink(path) == 0;
}

void *disk_worker_run(void *context)
{
    static const char *const watched[] = {RECORD_FILE, TABLE_FILE, PEERS_FILE, NULL};
    struct disk_worker *disk = context;
    struct worker *worker = &disk->worker;
    /* On one core, it then does not push aside the frame that woke it. */
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
    if (directory_is_temporary(disk->config.directory))
        log_line(LOG_WARN, TEMPORARY_STORAGE);
    file_watch_start(&disk->watch, watched);
    disk->clock_base = clock_base();
    disk->menu_file = file_version_of(disk->config.directory, MENU_FILE);
    work(disk, NULL, 0, time(NULL), false);
    /* After the first tables are on the screen, since it reads the whole database. */
    disk->pending.wants_check = true;
    disk->next_turn = 0;
    for (bool stopping = false; !stopping;) {
        bool calibrate = take_request(disk, CALIBRATE_FILE);
        bool assign = take_request(disk, ASSIGN_FILE);
        worker_lock(worker);
        disk->news.calibrate |= calibrate;
        disk->news.assign |= assign;
        disk->busy_since = 0;
        worker_unlock(worker);

        struct pollfd waits[] = {{.fd = disk->bell, .events = POLLIN},
                                 {.fd = disk->watch.descriptor, .events = POLLIN}};
        poll(waits, COUNT(waits), LOOK_EVERY_MS);
        eventfd_read(disk->bell, &(eventfd_t){0});

        worker_lock(worker);
        struct job *jobs = disk->jobs;
        int count = disk->job_count;
        disk->jobs = NULL;
        disk->job_count = 0;
        disk->busy_since = clock_now();
        stopping = worker->stopping;
        time_t now = time(NULL);
        worker_unlock(worker);
        work(disk, jobs, count, now, stopping);
    }
    unmark_round(disk);
    file_watch_finish(&disk->watch);
    return NULL;
}
