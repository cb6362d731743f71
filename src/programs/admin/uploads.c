/* Pictures wait in the private folder while they are tried out, and move to the public one when
 * kept. */
#include "admin.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/pictures/picture_file.h>
#include <catchcourt/util/ascii.h>

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define UPLOADS "uploads"
#define WAITING ADMIN_DIRECTORY "/" UPLOADS

enum { SET_DIGITS = 16, WAITS_SECONDS = 6 * 3600, ROOM_FOR_SCORES = 32 << 20 };

struct path {
    char text[PATH_MAX];
};

static struct path path_of(const struct admin *admin, const char *folder, const char *set,
                           const char *file)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s%s", admin->config.directory, folder, set, file);
    return path;
}

static bool is_set_name(const char *set)
{
    return set && strlen(set) == SET_DIGITS && strspn(set, DIGITS "abcdef") == SET_DIGITS;
}

static int delete_one(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    remove(path);
    return 0;
}

static void delete_sets(const struct admin *admin, const char *folder,
                        bool (*is_unwanted)(const struct admin *admin, const char *path))
{
    glob_t found = {0};
    glob(path_of(admin, folder, "*", "").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (is_set_name(basename(found.gl_pathv[i])) && is_unwanted(admin, found.gl_pathv[i]))
            nftw(found.gl_pathv[i], delete_one, 2, FTW_DEPTH | FTW_PHYS);
    }
    globfree(&found);
}

static bool is_stale(const struct admin *admin, const char *path)
{
    struct stat status;
    (void)admin;
    return stat(path, &status) == 0 && llabs(time(NULL) - status.st_mtime) > WAITS_SECONDS;
}

static bool is_unused(const struct admin *admin, const char *path)
{
    return !strstr(admin->settings.theme.logo, basename(path)) &&
           !strstr(admin->settings.theme.slides, basename(path));
}

void uploads_tidy(const struct admin *admin)
{
    delete_sets(admin, PICTURES_DIRECTORY, is_unused);
    delete_sets(admin, WAITING, is_stale);
}

/* Empty if the request does not name a place. Until it is known to be a picture, its name is
 * hidden. */
static struct path place_of(const struct admin *admin, const struct http_request *request,
                            bool hidden)
{
    const char *set = request_query(request, "set"), *typed = request_query(request, "number"),
               *type = request_header(request, "Content-Type");
    char name[32];
    int number;
    if (!is_set_name(set) || !typed || !text_to_int(typed, 1, SET_LIMIT, &number))
        return (struct path){""};
    snprintf(name, sizeof name, "/%s%d.%s", hidden ? "." : "", number,
             type && strcmp(type, "image/png") == 0 ? "png" : "jpg");
    return path_of(admin, WAITING, set, name);
}

static struct answer cannot_save(struct admin *admin, int errnum)
{
    return answer_refusal(admin, MHD_HTTP_INSUFFICIENT_STORAGE, "cannot save it: %s",
                          file_error_text(errnum));
}

struct answer admit_upload(struct admin *admin, struct http_request *request)
{
    struct statvfs disk;
    struct path path = place_of(admin, request, true);
    const char *type = request_header(request, "Content-Type");
    if (request->length > UPLOAD_LIMIT)
        return answer_refusal(admin, MHD_HTTP_CONTENT_TOO_LARGE,
                              "it is over the limit of %d MB; save it smaller", UPLOAD_LIMIT >> 20);
    if (!type || !ascii_starts_with(type, "image/"))
        return answer_refusal(admin, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                              "it is not a picture; use PNG or JPEG");
    if (!path.text[0])
        return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT,
                              "there can be %d slides at most", SET_LIMIT);
    delete_sets(admin, WAITING, is_stale);
    if (statvfs(admin->config.directory, &disk) == 0 &&
        (uint64_t)disk.f_bavail * disk.f_frsize < (uint64_t)request->length + ROOM_FOR_SCORES)
        return cannot_save(admin, ENOSPC);
    int waiting = admin_directory(admin->config.directory, UPLOADS);
    int folder = waiting < 0 ? -1 : directory_make(waiting, request_query(request, "set"));
    request->body = folder < 0 ? NULL : fopen(path.text, "we");
    int errnum = errno;
    if (request->body)
        file_match_owner(fileno(request->body), folder, 0644);
    close(folder);
    close(waiting);
    return request->body ? (struct answer){0} : cannot_save(admin, errnum);
}

struct answer take_upload(struct admin *admin, struct http_request *request)
{
    struct path hidden = place_of(admin, request, true);
    struct error cause;
    if (fflush(request->body) != 0 || ferror(request->body) || fsync(fileno(request->body)) != 0) {
        unlink(hidden.text);
        return cannot_save(admin, ENOSPC);
    }
    struct picture *picture = picture_file_read(
        hidden.text, (struct picture_frame){.width = 64, .height = 64}, false, &cause);
    if (!picture) {
        unlink(hidden.text);
        return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", cause.text);
    }
    free(picture);
    if (rename(hidden.text, place_of(admin, request, false).text) != 0)
        return cannot_save(admin, errno);
    return answer_json(admin, must_have(cJSON_CreateObject()));
}

bool upload_find(const struct admin *admin, const char *set, bool as_logo, bool kept,
                 struct set_path *path)
{
    glob_t found = {0};
    bool waits =
        is_set_name(set) && glob(path_of(admin, WAITING, set, "/*").text, 0, NULL, &found) == 0;
    /* A second try at a save that failed finds it moved already. */
    bool there =
        waits || (is_set_name(set) &&
                  glob(path_of(admin, PICTURES_DIRECTORY, set, "/*").text, 0, NULL, &found) == 0);
    if (there)
        snprintf(path->text, sizeof path->text, "%s/%s/%s%s", admin->settings.scores_directory,
                 kept || !waits ? PICTURES_DIRECTORY : WAITING, set,
                 as_logo ? strrchr(found.gl_pathv[0], '/') : "");
    globfree(&found);
    return there;
}

bool upload_keep(const struct admin *admin, const char *set, struct error *error)
{
    int kept = directory_make(AT_FDCWD, path_of(admin, PICTURES_DIRECTORY, "", "").text);
    bool moved = kept >= 0 &&
                 (renameat(AT_FDCWD, path_of(admin, WAITING, set, "").text, kept, set) == 0 ||
                  errno == ENOENT) &&
                 syncfs(kept) == 0;
    int errnum = errno;
    close(kept);
    return moved || file_save_failed(error, admin->config.directory, PICTURES_DIRECTORY, errnum);
}
