/* The parts of a backup that are plain files. None of this stick's own is lost to them. */
#include "restore.h"

#include <catchcourt/counters/counters.h>
#include <catchcourt/peers/peers.h>
#include <catchcourt/settings/settings.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <glob.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EARLIER_COUNTS "counts.before-"

enum { FILE_LIMIT = 256 << 20 };

static const char *const settings_files[] = {SETTINGS_FILE, "machine.conf"};

struct path path_in(const char *directory, const char *name)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", directory, name);
    return path;
}

static bool cannot_read(struct restore *restore, const char *path, int errnum)
{
    return error_set(&restore->error, "cannot read %s: %s", path, file_error_text(errnum));
}

/* One that is missing, or that a power cut has left as zeros, is empty. */
static bool load(struct restore *restore, struct path path, struct contents *file)
{
    int errnum = file_read(AT_FDCWD, path.text, FILE_LIMIT, file);
    if (contents_are_zeros(*file))
        file->size = 0;
    return !errnum || errnum == ENOENT || cannot_read(restore, path.text, errnum);
}

static bool save(struct restore *restore, struct path path, struct contents file)
{
    char *name = strrchr(path.text, '/');
    *name++ = '\0';
    int directory = directory_take(path.text);
    int errnum = directory < 0 ? errno : file_replace(directory, name, file.bytes, file.size);
    if (directory >= 0)
        close(directory);
    return !errnum || file_save_failed(&restore->error, path.text, name, errnum);
}

static bool copy(struct restore *restore, struct path from, struct path to)
{
    struct contents file;
    bool good = load(restore, from, &file) && save(restore, to, file);
    free(file.bytes);
    return good;
}

static bool begins_with(struct contents file, struct contents start)
{
    return start.size == 0 ||
           (file.size >= start.size && memcmp(file.bytes, start.bytes, start.size) == 0);
}

static bool is_empty(struct path path)
{
    struct stat status;
    return stat(path.text, &status) != 0 || status.st_size == 0;
}

static bool are_same(struct path one, struct path other)
{
    struct contents a = {0}, b = {0};
    bool same = file_read(AT_FDCWD, one.text, FILE_LIMIT, &a) == 0 &&
                file_read(AT_FDCWD, other.text, FILE_LIMIT, &b) == 0 && a.size == b.size &&
                begins_with(a, b);
    free(a.bytes);
    free(b.bytes);
    return same;
}

/* Counts cannot be merged, so this stick's own are put aside, under their last change's time. */
static bool take_counts(struct restore *restore, const char *name, struct contents theirs,
                        struct contents own)
{
    struct path path = path_in(restore->data, name);
    struct stat status = {0};
    char when[32], aside[NAME_MAX];
    if (own.size == theirs.size && begins_with(own, theirs))
        return true;
    stat(path.text, &status);
    strftime(when, sizeof when, "%F-%H%M%S", localtime(&status.st_mtime));
    snprintf(aside, sizeof aside, EARLIER_COUNTS "%s%s", when, strchr(name, '.'));
    return (own.size == 0 || save(restore, path_in(restore->data, aside), own)) &&
           save(restore, path, theirs);
}

/* A sum would count them twice after a power cut, or when the backup is this stick's own. */
static bool take_credits(struct restore *restore, const char *name, struct contents theirs,
                         struct contents own)
{
    return (own.size > 0 && strtol(own.bytes, NULL, 10) >= strtol(theirs.bytes, NULL, 10)) ||
           save(restore, path_in(restore->data, name), theirs);
}

/* This stick's own choices come last, and so stand. */
static bool take_menu(struct restore *restore, const char *name, struct contents theirs,
                      struct contents own)
{
    struct contents both;
    FILE *out = contents_start(&both);
    fprintf(out, "%s\n%s", theirs.bytes, own.size > 0 ? own.bytes : "");
    contents_end(out, &both);
    bool good = begins_with(own, theirs) ||
                save(restore, path_in(restore->data, name), own.size > 0 ? both : theirs);
    free(both.bytes);
    return good;
}

static bool take_if_none(struct restore *restore, const char *name, struct contents theirs,
                         struct contents own)
{
    return own.size > 0 || save(restore, path_in(restore->data, name), theirs);
}

static bool take_earlier_counts(struct restore *restore)
{
    glob_t found = {0};
    bool good = true;
    glob(path_in(restore->backup.text, EARLIER_COUNTS "*").text, 0, NULL, &found);
    for (size_t i = 0; good && i < found.gl_pathc; i++) {
        const char *name = basename(found.gl_pathv[i]);
        good = file_exists(restore->data, name) ||
               copy(restore, path_in(restore->backup.text, name), path_in(restore->data, name));
    }
    globfree(&found);
    return good;
}

bool restore_counters(struct restore *restore)
{
    static const struct {
        const char *name;
        bool (*take)(struct restore *, const char *name, struct contents theirs,
                     struct contents own);
    } files[] = {{COUNTS_FILE, take_counts},         {WAITING_COUNTS_FILE, take_counts},
                 {CREDITS_FILE, take_credits},       {MENU_FILE, take_menu},
                 {ZONE_FILE ".typed", take_if_none}, {ZONE_FILE, take_if_none}};
    bool good = take_earlier_counts(restore);
    for (int i = 0; good && i < COUNT(files); i++) {
        const char *name = files[i].name;
        struct contents theirs = {0}, own = {0};
        good = load(restore, path_in(restore->backup.text, name), &theirs) &&
               load(restore, path_in(restore->data, name), &own) &&
               (theirs.size == 0 || files[i].take(restore, name, theirs, own));
        free(theirs.bytes);
        free(own.bytes);
    }
    return good;
}

/* Notepad may have added .txt to the name. */
bool restore_replaces(const struct restore *restore, const char *settings_file)
{
    char with_ending[NAME_MAX];
    struct path own = path_in(restore->drive, settings_file);
    snprintf(with_ending, sizeof with_ending, "%s.txt", settings_file);
    return is_empty(path_in(restore->drive, with_ending)) &&
           (is_empty(own) || are_same(own, path_in(restore->samples, settings_file)));
}

static bool take_operators_file(struct restore *restore, const char *folder, const char *name)
{
    struct path theirs = path_in(folder, name), own = path_in(restore->drive, name);
    bool is_settings = false;
    for (int i = 0; i < COUNT(settings_files); i++)
        is_settings |= strcmp(name, settings_files[i]) == 0;
    if (is_settings ? restore_replaces(restore, name) : file_is_missing(restore->drive, name))
        return copy(restore, theirs, own);
    if (is_settings && !are_same(theirs, own))
        fprintf(restore->remarks,
                "%s is kept as you wrote it. The backup's is in the restored folder.\n", name);
    return true;
}

static bool take_picture(struct restore *restore, const char *folder, const char *name)
{
    struct path own = path_in(restore->data, PICTURES_DIRECTORY);
    return file_exists(own.text, name) ||
           copy(restore, path_in(folder, name), path_in(own.text, name));
}

static bool take_folder(struct restore *restore, const char *name,
                        bool (*take)(struct restore *, const char *folder, const char *name))
{
    struct path folder = path_in(restore->backup.text, name);
    if (file_is_missing(restore->backup.text, name))
        return true;
    FTS *walk = fts_open((char *[]){folder.text, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    bool good = walk || cannot_read(restore, folder.text, errno);
    for (const FTSENT *each; good && (each = fts_read(walk));) {
        if (each->fts_info == FTS_DNR || each->fts_info == FTS_ERR || each->fts_info == FTS_NS)
            good = cannot_read(restore, each->fts_path, each->fts_errno);
        else if (each->fts_info == FTS_F && each->fts_level > 0 && each->fts_name[0] != '.')
            good = take(restore, folder.text, each->fts_path + strlen(folder.text) + 1);
    }
    if (walk)
        fts_close(walk);
    return good;
}

bool restore_settings(struct restore *restore)
{
    if (file_exists(restore->backup.text, "settings/" SETTINGS_FILE) &&
        file_is_missing(restore->backup.text, "settings/machine.conf") &&
        restore_replaces(restore, "machine.conf"))
        fputs("The backup has no passwords. For Wi-Fi or a venue, fill in machine.conf again.\n",
              restore->remarks);
    return take_folder(restore, PICTURES_DIRECTORY, take_picture) &&
           take_folder(restore, "settings", take_operators_file);
}
