#include <catchcourt/os/file_watch.h>

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

struct file_version file_version_of(const char *directory, const char *name)
{
    char path[PATH_MAX];
    struct stat status = {0};
    snprintf(path, sizeof path, "%s/%s", directory, name);
    stat(path, &status);
    return (struct file_version){
        .inode = status.st_ino, .size = status.st_size, .changed = status.st_ctim};
}

bool file_version_same(struct file_version a, struct file_version b)
{
    return a.inode == b.inode && a.size == b.size && a.changed.tv_sec == b.changed.tv_sec &&
           a.changed.tv_nsec == b.changed.tv_nsec;
}

bool file_versions_renew(struct file_version *known, const char *directory,
                         const char *const *names, int count)
{
    bool changed = false;
    for (int i = 0; i < count; i++) {
        struct file_version version = file_version_of(directory, names[i]);
        changed |= !file_version_same(version, known[i]);
        known[i] = version;
    }
    return changed;
}

micros file_watch_look(struct file_watch *watch, const char *directory, const char *name)
{
    struct file_version version = file_version_of(directory, name);
    if (!file_version_same(version, watch->version))
        *watch = (struct file_watch){.version = version, .since = clock_now()};
    return clock_now() - watch->since;
}
