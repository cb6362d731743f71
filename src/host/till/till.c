#include <catchcourt/till/till.h>

#include <catchcourt/os/files.h>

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

void till_count_round(struct till *till, struct day_count day, struct round_result round)
{
    day.best = round.score;
    snprintf(day.holder, NAME_BYTES, "%s", day.best > 0 ? UNNAMED : "");
    till->latest_round = day;
    day.plays = 1;
    day.seconds = (double)round.ticks / TICKS_PER_SECOND;
    counts_add(&till->unsaved, &day);
}

void till_name_round(struct till *till, const char *name)
{
    struct day_count day = till->latest_round;
    snprintf(day.holder, NAME_BYTES, "%s", name);
    if (day.best > 0)
        counts_add(&till->unsaved, &day);
}

void till_count_coins(struct till *till, struct day_count day, int coins)
{
    till->credits += coins;
    till->credits_unsaved = true;
    day.coins = coins;
    if (coins > 0)
        counts_add(&till->unsaved, &day);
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
