#include "disk_worker_thread.h"

#include <catchcourt/os/memory.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define TOO_SLOW SECONDS(15)
#define PATIENCE_AT_EXIT SECONDS(40)

struct disk_worker *disk_worker_create(const struct score_config *config)
{
    struct disk_worker *disk = must_have(calloc(1, sizeof *disk));
    disk->config = *config;
    disk->round_mark = -1;
    disk->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    worker_start(&disk->worker, "disk", disk_worker_run, disk);
    return disk;
}

void disk_worker_destroy(struct disk_worker *disk)
{
    worker_lock(&disk->worker);
    disk->worker.stopping = true;
    worker_unlock(&disk->worker);
    eventfd_write(disk->bell, 1);
    if (!worker_stop(&disk->worker, PATIENCE_AT_EXIT)) {
        log_line(LOG_ERROR, "the disk is not answering; the last scores may not be saved");
        return;
    }
    if (disk->overrides)
        log_line(LOG_ERROR, "the service menu's settings could not be saved, and are lost");
    close(disk->bell);
    pending_finish(&disk->pending, &disk->config);
    counters_finish(&disk->counters);
    free(disk->overrides);
    free(disk->last_read);
    standings_finish(&disk->news.standings);
    free(disk);
}

static void submit(struct disk_worker *disk, struct job job)
{
    worker_lock(&disk->worker);
    job.when = time(NULL);
    job.clock_base = clock_base();
    disk->jobs = array_make_room(disk->jobs, disk->job_count, sizeof job);
    disk->jobs[disk->job_count++] = job;
    worker_unlock(&disk->worker);
    eventfd_write(disk->bell, 1);
}

void disk_worker_begin_round(struct disk_worker *disk)
{
    submit(disk, (struct job){.kind = JOB_BEGIN});
}

void disk_worker_save_round(struct disk_worker *disk, struct finished_round round, struct id id,
                            struct ticket ticket)
{
    struct contents replay = {.size = round.replay_size};
    if (replay.size > 0)
        replay.bytes = memcpy(must_have(malloc(replay.size)), round.replay, replay.size);
    submit(
        disk,
        (struct job){
            .kind = JOB_ROUND, .round = round.result, .id = id, .ticket = ticket, .bytes = replay});
}

void disk_worker_name_round(struct disk_worker *disk, const char *name)
{
    struct job job = {.kind = JOB_NAME};
    snprintf(job.name, sizeof job.name, "%s", name);
    submit(disk, job);
}

void disk_worker_count_coins(struct disk_worker *disk, int coins)
{
    submit(disk, (struct job){.kind = JOB_COINS, .coins = coins});
}

void disk_worker_edit(struct disk_worker *disk, struct request edit)
{
    submit(disk, (struct job){.kind = JOB_EDIT, .edit = edit});
}

void disk_worker_save_overrides(struct disk_worker *disk, const struct settings *before,
                                const struct settings *after)
{
    struct overrides *overrides = must_have(malloc(sizeof *overrides));
    overrides->before = *before;
    overrides->after = *after;
    submit(disk, (struct job){.kind = JOB_OVERRIDES, .overrides = overrides});
}

void disk_worker_move(struct disk_worker *disk, const struct score_config *config)
{
    char *copy = memcpy(must_have(malloc(sizeof *config)), config, sizeof *config);
    submit(disk, (struct job){.kind = JOB_MOVE, .bytes = {.bytes = copy}});
}

void disk_worker_poll(struct disk_worker *disk, struct disk_worker_news *news)
{
    worker_lock(&disk->worker);
    *news = disk->news;
    disk->news = (struct disk_worker_news){
        .error = news->error, .overrides_saved = news->overrides_saved, .pairing = news->pairing};
    if (disk->busy_since && clock_now() - disk->busy_since > TOO_SLOW)
        error_set(&news->error, "the disk is not answering; scores wait in memory");
    worker_unlock(&disk->worker);
}
