#include "bad_disk.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct bad_disk bad_disk;

static bool refuse(int error)
{
    bad_disk.failed++;
    errno = error;
    return true;
}

static bool fails(int error)
{
    if (bad_disk.calls_until_failure > 1)
        bad_disk.calls_until_failure--;
    else if (bad_disk.calls_until_failure == 1 && bad_disk.failures-- > 0)
        return refuse(error);
    return false;
}

static bool is_unreadable(int file)
{
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return bad_disk.unreadable && readlink(link, path, sizeof path - 1) > 0 &&
           strstr(path, bad_disk.unreadable) && refuse(EIO);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
#define WRAP(type, name, parameters, failure, call)                                                \
    type __real_##name parameters, __wrap_##name parameters;                                       \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return (failure) ? -1 : (call);                                                            \
    }

WRAP(int, fsync, (int file), fails(EIO), 0 * file)
WRAP(ssize_t, read, (int file, void *bytes, size_t size), is_unreadable(file) || fails(EIO),
     __real_read(file, bytes, size))
WRAP(ssize_t, write, (int file, const void *bytes, size_t size),
     file > STDERR_FILENO && fails(ENOSPC), __real_write(file, bytes, size))
WRAP(int, renameat, (int from, const char *old, int to, const char *name), fails(EIO),
     __real_renameat(from, old, to, name))
WRAP(int, unlinkat, (int at, const char *name, int flags), fails(EIO),
     __real_unlinkat(at, name, flags))
WRAP(int, linkat, (int from, const char *old, int to, const char *name, int flags),
     (bad_disk.no_links && refuse(EPERM)) || fails(EIO), __real_linkat(from, old, to, name, flags))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
