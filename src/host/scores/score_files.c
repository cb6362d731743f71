#include <catchcourt/scores/score_files.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/rules/replay.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REPLAY_ENDING ".replay"

static bool is_all_zeros(struct contents file)
{
    return file.size > 0 && file.bytes[0] == 0 &&
           memcmp(file.bytes, file.bytes + 1, file.size - 1) == 0;
}

static enum table_state understand(int error, struct contents file, struct score_table *table,
                                   struct problem *why)
{
    if (error == EIO || error == EBADMSG || error == EUCLEAN || (!error && is_all_zeros(file))) {
        problem_set(why, "%s; the kiosk will put back " PREVIOUS_FILE " when it next runs",
                    error ? strerror(error) : "it holds only zeros, as after a power cut");
        return TABLE_DAMAGED;
    }
    if (error == EFBIG)
        problem_set(why, "it is over the limit of 16 MB; move rows out of it");
    else if (error)
        problem_set(why, "%s; it should be a file that everyone may read", strerror(error));
    return !error && score_table_parse(table, file, why) ? TABLE_GOOD : TABLE_UNREADABLE;
}

/* A line for each mode, in order: the last round before the contest, and its time. */
static void load_contests(const char *directory, struct score_table *table)
{
    char path[PATH_MAX];
    struct contents file;
    snprintf(path, sizeof path, "%s/" CONTEST_FILE, directory);
    if (file_read(AT_FDCWD, path, 4096, &file) != 0)
        return;
    char *at = file.bytes;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        table->contests[mode].last_round = (int)strtol(at, &at, 10);
        table->contests[mode].when = (time_t)strtoll(at, &at, 10);
    }
    free(file.bytes);
}

int contest_file_save(int directory, const struct score_table *table)
{
    char text[MODE_COUNT * 40];
    int length = 0;
    for (const struct contest *each = table->contests; each < table->contests + MODE_COUNT; each++)
        length += snprintf(text + length, sizeof text - length, "%d %lld\n", each->last_round,
                           (long long)each->when);
    return file_replace(directory, CONTEST_FILE, text, length);
}

enum table_state score_file_load(const char *directory, const char *name, struct score_table *table,
                                 struct problem *problem)
{
    char path[PATH_MAX];
    struct contents file;
    struct problem why;
    snprintf(path, sizeof path, "%s/%s", directory, name);
    *table = (struct score_table){0};
    int error = file_read(AT_FDCWD, path, SCORE_FILE_LIMIT, &file);
    enum table_state state = error == ENOENT ? TABLE_GOOD : understand(error, file, table, &why);
    free(file.bytes);

    if (state != TABLE_GOOD)
        problem_set(problem, "cannot read %s: %s", path, why.text);
    if (state != TABLE_GOOD || error) {
        score_table_finish(table);
        score_table_init(table);
    }
    load_contests(directory, table);
    return state;
}

int score_file_save(int directory, const char *name, const struct score_table *table)
{
    struct contents text = score_table_format(table);
    int error =
        text.size > SCORE_FILE_LIMIT ? EFBIG : file_replace(directory, name, text.bytes, text.size);
    free(text.bytes);
    return error;
}

static void sweep_replays(int directory, const struct score_table *table)
{
    int opened =
        openat(directory, REPLAY_DIRECTORY, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *replays = opened < 0 ? NULL : fdopendir(opened);
    if (!replays) {
        close(opened);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(replays));) {
        char *ending;
        long round = strtol(entry->d_name, &ending, 10);
        if (round > 0 && round < INT_MAX && strcmp(ending, REPLAY_ENDING) == 0 &&
            !score_table_find(table, (int)round))
            unlinkat(opened, entry->d_name, 0);
    }
    closedir(replays);
}

int score_file_publish(int directory, const struct score_table *table)
{
    /* A failure to keep the old table is ignored: on a full disk the new one matters more. */
    struct contents old;
    if (file_read(directory, TABLE_FILE, SCORE_FILE_LIMIT, &old) == 0 && old.bytes[0])
        file_replace(directory, PREVIOUS_FILE, old.bytes, old.size);
    free(old.bytes);

    int error = score_file_save(directory, TABLE_FILE, table);
    if (!error)
        sweep_replays(directory, table);
    return error;
}

int replay_file_save(int directory, int round, struct contents replay)
{
    int replays = directory_make(directory, REPLAY_DIRECTORY);
    if (replays < 0)
        return errno;
    char name[32];
    snprintf(name, sizeof name, "%d" REPLAY_ENDING, round);
    int error = file_replace(replays, name, replay.bytes, replay.size);
    close(replays);
    return error;
}

static bool matches(const struct score *score, struct contents file, const char *path,
                    struct problem *problem)
{
    struct game *game = must_have(malloc(sizeof *game));
    enum replay_status status = replay_verify((const uint8_t *)file.bytes, file.size, game);
    bool same = status == REPLAY_OK && game->score == score->points && game->mode == score->mode &&
                (score->catches == UNKNOWN || score->catches == game->catches);
    if (status != REPLAY_OK)
        problem_set(problem, "%s %s", path, replay_status_text(status));
    else if (!same)
        problem_set(problem, "its replay gives %d in %s, with %d catches", game->score,
                    game_mode_name(game->mode), game->catches);
    free(game);
    return same;
}

enum proof replay_file_prove(const char *directory, const struct score *score,
                             struct contents *replay, struct problem *problem)
{
    char path[PATH_MAX];
    struct contents file;
    snprintf(path, sizeof path, "%s/" REPLAY_DIRECTORY "/%d" REPLAY_ENDING, directory,
             score->round);
    int error = file_read(AT_FDCWD, path, REPLAY_SIZE_LIMIT, &file);
    if (error == ENOENT)
        return PROOF_NO_REPLAY;
    if (error == EFBIG)
        problem_set(problem, "%s %s", path, replay_status_text(REPLAY_TOO_BIG));
    else if (error)
        problem_set(problem, "cannot read %s: %s", path, strerror(error));

    bool good = !error && matches(score, file, path, problem);
    if (good && replay)
        *replay = file;
    else
        free(file.bytes);
    return good ? PROOF_GOOD : PROOF_FAILED;
}
