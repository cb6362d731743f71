/*
 * A ZIP of the folder that a new stick takes in. It needs no lock: the changes only grow, and every
 * other file is replaced whole. What not everyone may read is a password or a key, and stays here.
 */
#include "admin.h"

#include <catchcourt/os/log.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <zip.h>

enum { NAMES_IN_UTF8 = 1 << 11 };

/* One that has gone since the folder was listed is no failure. */
static bool add_file(zipFile zip, const FTSENT *entry, const char *name)
{
    char block[1 << 15];
    FILE *in = fopen(entry->fts_path, "re");
    if (!in)
        return errno == ENOENT;
    const struct tm *at = localtime(&entry->fts_statp->st_mtime);
    zip_fileinfo info = {.tmz_date = {at->tm_sec, at->tm_min, at->tm_hour, at->tm_mday, at->tm_mon,
                                      MAX(at->tm_year, 80)}};
    bool good = zipOpenNewFileInZip4(zip, name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                     Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                     NULL, 0, 0, NAMES_IN_UTF8) == ZIP_OK;
    for (size_t size; good && (size = fread(block, 1, sizeof block, in)) > 0;)
        good = zipWriteInFileInZip(zip, block, size) == ZIP_OK;
    good = good && !ferror(in) && zipCloseFileInZip(zip) == ZIP_OK;
    fclose(in);
    return good;
}

static bool is_left_out(const FTSENT *entry, const struct stat *data)
{
    static const char *const beginnings[] = {RECORD_FILE, "before-upgrade", PEERS_FILE};
    bool left_out =
        entry->fts_name[0] == '.' || !(entry->fts_statp->st_mode & S_IROTH) ||
        (entry->fts_statp->st_ino == data->st_ino && entry->fts_statp->st_dev == data->st_dev);
    for (int i = 0; i < COUNT(beginnings); i++)
        left_out |= ascii_starts_with(entry->fts_name, beginnings[i]);
    return entry->fts_level > 0 && (left_out || strcmp(entry->fts_name, ADMIN_DIRECTORY) == 0);
}

static bool add_folder(zipFile zip, const char *path, const char *prefix, const struct stat *data)
{
    FTS *walk =
        fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    bool good = walk;
    for (FTSENT *each; good && (each = fts_read(walk));) {
        char name[PATH_MAX];
        const char *rest = each->fts_path + strlen(path);
        snprintf(name, sizeof name, "%s/%s", prefix, rest + strspn(rest, "/"));
        if (each->fts_info == FTS_NS)
            good = each->fts_errno == ENOENT;
        else if (is_left_out(each, data))
            fts_set(walk, each, FTS_SKIP);
        else if (each->fts_info == FTS_F)
            good = add_file(zip, each, name);
        else
            good = each->fts_info != FTS_DNR && each->fts_info != FTS_ERR;
    }
    if (walk)
        fts_close(walk);
    return good;
}

struct answer download_backup(struct admin *admin, struct http_request *request)
{
    /* On a stick, the config directory has the operator's file with the stick's own lines added. */
    const char *own = getenv("CATCHCOURT_BACKUP_SETTINGS"),
               *settings = own ? own : admin->settings.config_dir;
    struct error error;
    struct stat data = {0};
    /* A writer brings the changes up to date, should they be behind the database. */
    if (record_exists(&admin->config) &&
        !record_commit_and_close(record_open(&admin->config, RECORD_WRITE, time(NULL)), &error))
        log_line(LOG_WARN, "%s", error.text);
    struct scratch archive = scratch_create();
    zipFile zip = zipOpen64(archive.path, APPEND_STATUS_CREATE);
    stat(admin->config.directory, &data);
    bool good = zip && add_folder(zip, admin->config.directory, "restore", &data) &&
                add_folder(zip, settings, "restore/settings", &data);
    int errnum = errno;
    if (zip && zipClose(zip, NULL) == ZIP_OK && good)
        return answer_file(admin, "application/zip", request->path + 1, archive.file);
    if (archive.file)
        fclose(archive.file);
    return answer_refusal(admin, MHD_HTTP_INSUFFICIENT_STORAGE, "cannot make the backup: %s",
                          file_error_text(good ? errno : errnum));
}
