#include "scratch.h"

#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char directory[PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_all(void)
{
    nftw(directory, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_start(void)
{
    if (directory[0])
        remove_all();
    else
        atexit(remove_all);
    const char *temporary = getenv("TMPDIR");
    snprintf(directory, sizeof directory, "%s/catchcourt-XXXXXX", temporary ? temporary : "/tmp");
    return mkdtemp(directory);
}

const char *scratch_path(const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    return path;
}

void scratch_write(const char *name, const char *text)
{
    FILE *file = fopen(scratch_path(name), "we");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        abort();
}

const char *scratch_read(const char *name)
{
    static char text[1 << 16];
    FILE *file = fopen(scratch_path(name), "re");
    if (!file)
        return NULL;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

void scratch_copy_to(const char *folder, const char *name)
{
    char contents[PATH_MAX];
    snprintf(contents, sizeof contents, "%s/.", folder);
    char *words[] = {"cp", "-r", contents, (char *)scratch_path(name), NULL};
    pid_t child;
    int status;
    if (posix_spawnp(&child, "cp", NULL, NULL, words, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
        abort();
}

void scratch_copy(const char *folder)
{
    scratch_copy_to(folder, ".");
}

int scratch_count(const char *pattern)
{
    glob_t found = {0};
    glob(*pattern == '/' ? pattern : scratch_path(pattern), GLOB_NOSORT, NULL, &found);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}
