/* Notices that a file has been written, by looking. That works on any file system. */
#pragma once

#include <catchcourt/os/clock.h>

#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

/* All zeros for a file that is not there. */
struct file_version {
    ino_t inode;
    off_t size;
    struct timespec changed;
};

struct file_watch {
    struct file_version version;
    micros since; /* 0 if the change was our own, and needs no time to settle */
};

struct file_version file_version_of(const char *directory, const char *name);
bool file_version_same(struct file_version a, struct file_version b);

/* Brings `known` up to date. True if any of the files had changed. */
bool file_versions_renew(struct file_version *known, const char *directory,
                         const char *const *names, int count);

/* Returns how long ago a look first found the file as it is now. */
micros file_watch_look(struct file_watch *watch, const char *directory, const char *name);
