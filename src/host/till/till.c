#include <catchcourt/os/files.h>
#include <catchcourt/till/counts.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

void till_init(struct till *till, const char *directory)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" CREDITS_FILE, directory);
    *till = (struct till){.credits = file_read_number(AT_FDCWD, path)};
}

void till_finish(struct till *till)
{
    counts_finish(&till->unsaved);
}

void till_note(struct till *till, const struct request *request, struct period_rule rule,
               time_t when)
{
    struct day_count more = counts_day_of(rule, when);
    if (request->kind == REQUEST_SAVE_ROUND) {
        more.best = request->round.score;
        snprintf(more.holder, NAME_BYTES, "%s", more.best > 0 ? UNNAMED : "");
        till->latest_round = more;
        more.plays = 1;
        more.seconds = (double)request->round.ticks / TICKS_PER_SECOND;
    } else if (request->kind == REQUEST_NAME_ROUND) {
        more = till->latest_round;
        memcpy(more.holder, request->name, NAME_BYTES);
    } else if (request->kind == REQUEST_COINS) {
        till->credits += request->coins;
        till->credits_unsaved = true;
        more.coins = request->coins > 0 ? request->coins : 0;
    }
    if (more.plays > 0 || more.coins > 0 || more.best > 0)
        counts_add(&till->unsaved, &more);
}

bool till_sync(struct till *till, const char *directory, struct counts *counts,
               struct problem *problem)
{
    bool has_work = till->unsaved.count > 0 || till->credits_unsaved;
    int opened = has_work ? directory_take(directory) : -1;
    int error = has_work && opened < 0 ? errno : 0;
    if (!error && till->credits_unsaved)
        error = file_replace_number(opened, CREDITS_FILE, till->credits);
    till->credits_unsaved &= error != 0;

    bool readable = counts_load(counts, directory, problem);
    for (int i = 0; i < till->unsaved.count; i++)
        counts_add(counts, &till->unsaved.days[i]);
    if (!error && readable && till->unsaved.count > 0 && !(error = counts_save(counts, opened)))
        counts_finish(&till->unsaved);
    if (opened >= 0)
        close(opened);
    if (error)
        problem_set(problem, "cannot save in %s: %s; counts and credits wait in memory", directory,
                    file_error_text(error));
    return readable && !error;
}
