#include <catchcourt/os/files.h>

#include <catchcourt/os/clock.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

/* Anyone who may read the directory can lock it, so a writer must not wait for ever. */
#define LOCK_PATIENCE SECONDS(10)

static int read_all(int file, size_t limit, struct contents *contents)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if ((unsigned long long)status.st_size > limit)
        return EFBIG;

    /* A pipe has no size, and a file may grow while it is read. */
    for (size_t room = (size_t)status.st_size + 4096;; room *= 2) {
        contents->bytes = must_have(realloc(contents->bytes, room + 1));
        while (contents->size < room) {
            ssize_t got = read(file, contents->bytes + contents->size, room - contents->size);
            if (got < 0)
                return errno;
            contents->size += got;
            contents->bytes[contents->size] = '\0';
            if (contents->size > limit)
                return EFBIG;
            if (got == 0)
                return 0;
        }
    }
}

static int read_once(int directory, const char *name, size_t limit, struct contents *contents)
{
    *contents = (struct contents){0};
    int file =
        openat(directory, name, O_RDONLY | O_CLOEXEC | (directory == AT_FDCWD ? 0 : O_NOFOLLOW));
    if (file < 0)
        return errno;
    int error = read_all(file, limit, contents);
    close(file);
    if (error) {
        free(contents->bytes);
        *contents = (struct contents){0};
    }
    return error;
}

/* A loose SD card can fail once. A file is given up for damaged only if it keeps failing. */
int file_read(int directory, const char *name, size_t limit, struct contents *contents)
{
    int error = EIO;
    for (int try = 0; try < 3 && error == EIO; try++)
        error = read_once(directory, name, limit, contents);
    return error;
}

/* Failure is ignored: FAT has neither owners nor modes, and is still a fine place for scores. */
static void match_owner(int file, int directory, mode_t mode)
{
    struct stat owner;
    fchmod(file, mode);
    if (geteuid() == 0 && fstat(directory, &owner) == 0)
        (void)!fchown(file, owner.st_uid, owner.st_gid);
}

static int write_durably(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0)
            return errno;
        bytes += written;
        size -= written;
    }
    return fsync(file) == 0 ? 0 : errno;
}

int file_replace(int directory, const char *name, const void *bytes, size_t size)
{
    /* One fixed name, so that power cuts cannot pile up leftovers. */
    const char *draft = ".draft";
    unlinkat(directory, draft, 0);
    int file = openat(directory, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (file < 0)
        return errno;
    match_owner(file, directory, 0644);
    int error = write_durably(file, bytes, size);
    if (close(file) != 0 && !error)
        error = errno;
    if (!error && renameat(directory, draft, directory, name) != 0)
        error = errno;
    if (error) {
        unlinkat(directory, draft, 0);
        return error;
    }
    return fsync(directory) == 0 ? 0 : errno;
}

static int step_into(int parent, const char *name)
{
    bool made = mkdirat(parent, name, 0755) == 0;
    int cannot_make = errno;
    int directory = openat(parent, name, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0 && errno == ENOENT && !made)
        errno = cannot_make;
    if (directory >= 0 && made) {
        int above = openat(parent, ".", O_RDONLY | O_CLOEXEC);
        int opened = openat(directory, ".", O_RDONLY | O_CLOEXEC);
        match_owner(opened, above, 0755);
        fsync(above);
        close(opened);
        close(above);
    }
    return directory;
}

int directory_make(int parent, const char *path)
{
    int directory = openat(parent, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory >= 0 || errno != ENOENT)
        return directory;

    char copy[PATH_MAX], *rest = copy;
    snprintf(copy, sizeof copy, "%s", path);
    int at = openat(parent, path[0] == '/' ? "/" : ".", O_PATH | O_CLOEXEC);
    for (const char *name; at >= 0 && (name = strtok_r(rest, "/", &rest));) {
        int next = step_into(at, name), error = errno;
        close(at);
        at = next;
        errno = error;
    }
    if (at < 0)
        return -1;
    close(at);
    return openat(parent, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

int directory_take(const char *path)
{
    micros deadline = clock_now() + LOCK_PATIENCE;
    int directory = directory_make(AT_FDCWD, path);
    while (directory >= 0 && flock(directory, LOCK_EX | LOCK_NB) != 0) {
        int error = errno;
        if (error != EWOULDBLOCK || clock_now() > deadline) {
            close(directory);
            errno = error;
            return -1;
        }
        usleep(1000);
    }
    return directory;
}

bool directory_is_temporary(const char *path)
{
    struct statfs disk;
    uint32_t kind = statfs(path, &disk) == 0 ? (uint32_t)disk.f_type : 0;
    return kind == TMPFS_MAGIC || kind == RAMFS_MAGIC || kind == OVERLAYFS_SUPER_MAGIC;
}

const char *file_error_text(int error)
{
    return error == EWOULDBLOCK ? "another program keeps it locked" : strerror(error);
}

int file_read_number(int directory, const char *name)
{
    struct contents file;
    int number = 0;
    if (file_read(directory, name, 4096, &file) == 0 && file.bytes)
        text_to_int(text_trim(file.bytes), 0, INT_MAX / 2, &number);
    free(file.bytes);
    return number;
}

int file_replace_number(int directory, const char *name, int number)
{
    char text[16];
    return file_replace(directory, name, text, snprintf(text, sizeof text, "%d\n", number));
}

FILE *contents_start(struct contents *contents)
{
    return must_have(open_memstream(&contents->bytes, &contents->size));
}

void contents_end(FILE *out, const struct contents *contents)
{
    bool failed = ferror(out);
    failed |= fclose(out) != 0;
    must_have(failed ? NULL : contents->bytes);
}
