#include <catchcourt/pairing/pairing.h>

#include <catchcourt/os/clock.h>
#include <catchcourt/util/ascii.h>

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINKS "links"
#define PHONES "phones"

struct secret secret_create(void)
{
    uint64_t bits[2];
    struct secret secret;
    ssize_t got;
    while ((got = getrandom(bits, sizeof bits, 0)) < 0 && errno == EINTR)
        continue;
    assert(got == sizeof bits);
    snprintf(secret.text, sizeof secret.text, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
    return secret;
}

int admin_directory(const char *data, const char *folder)
{
    char path[PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s/" ADMIN_DIRECTORY, data);
    close(directory_make(AT_FDCWD, path));
    /* Root must not be led elsewhere by a link that the service has made. */
    int top = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (top < 0)
        return -1;
    if (fstat(top, &status) == 0 && status.st_mode & 077)
        fchmod(top, 0700);
    close(directory_make(top, folder));
    int opened = openat(top, folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC),
        errnum = errno;
    close(top);
    errno = errnum;
    return opened;
}

struct path {
    char text[PATH_MAX];
};

/* It is empty unless the name is in hexadecimal, so that no other file can be meant. */
static struct path path_of(const char *data, const char *folder, const char *name)
{
    struct path path = {""};
    if (!name[strspn(name, DIGITS "abcdef")])
        snprintf(path.text, sizeof path.text, "%s/" ADMIN_DIRECTORY "/%s/%s", data, folder, name);
    return path;
}

/* Returns how many files are left. */
static int go_through(const char *data, const char *folder, bool deleting)
{
    int left = 0;
    DIR *all = opendir(path_of(data, folder, "").text);
    if (!all)
        return 0;
    for (const struct dirent *each; (each = readdir(all));) {
        if (each->d_name[0] != '.')
            left += !deleting || unlinkat(dirfd(all), each->d_name, 0) != 0;
    }
    if (deleting)
        fsync(dirfd(all));
    closedir(all);
    return left;
}

static int put(const char *data, const char *folder, const char *name, const char *text)
{
    int directory = admin_directory(data, folder);
    int errnum = directory < 0 ? errno : file_replace(directory, name, text, strlen(text));
    if (directory >= 0)
        close(directory);
    return errnum;
}

bool pairing_offer(const char *data, struct secret *code, struct error *error)
{
    char made[80];
    go_through(data, LINKS, true);
    *code = secret_create();
    snprintf(made, sizeof made, "%" PRId64 " %" PRId64 " %" PRId64 "\n", clock_boot(),
             clock_now() / SECONDS(1), (int64_t)time(NULL));
    int errnum = put(data, LINKS, code->text, made);
    return !errnum || file_save_failed(error, data, ADMIN_DIRECTORY, errnum);
}

/* The wall clock may be set back, and the other stops while the machine sleeps, so both count. */
bool pairing_is_on_offer(const char *data, const char *code)
{
    struct contents file;
    if (file_read(AT_FDCWD, path_of(data, LINKS, code).text, 80, &file) != 0)
        return false;
    char *rest = file.bytes;
    int64_t boot = strtoll(rest, &rest, 10), uptime = strtoll(rest, &rest, 10),
            made = strtoll(rest, &rest, 10);
    free(file.bytes);
    return boot == clock_boot() && uptime > clock_now() / SECONDS(1) - LINK_SECONDS &&
           made > time(NULL) - LINK_SECONDS;
}

/* The code's file becomes the phone's, in one step that needs no room on the disk. */
bool pairing_redeem(const char *data, const char *code, const char *mark)
{
    if (!pairing_is_on_offer(data, code))
        return false;
    int phones = admin_directory(data, PHONES);
    bool paired = renameat(AT_FDCWD, path_of(data, LINKS, code).text, phones, mark) == 0;
    fsync(phones);
    close(phones);
    return paired;
}

bool pairing_knows(const char *data, const char *mark)
{
    return *mark && access(path_of(data, PHONES, mark).text, F_OK) == 0;
}

int pairing_count(const char *data)
{
    return go_through(data, PHONES, false);
}

bool pairing_forget_all(const char *data, struct error *error)
{
    int left = go_through(data, LINKS, true);
    left += go_through(data, PHONES, true);
    return left == 0 || file_save_failed(error, data, ADMIN_DIRECTORY, errno ? errno : EIO);
}
