/*
 * Usage: catchcourt-restore DRIVE DATA SETTINGS SAMPLES OWN-NAME
 * Restores any backup that waits on the drive, and prints what the operator should be told.
 */
#include "restore.h"

#include <catchcourt/os/log.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ARGUMENTS = 6, NAME_LIMIT = 4096 };

/* The operator knows the folder by its name on the drive. */
static void print_with_name(const char *text, const char *path, const char *name)
{
    for (const char *found; (found = strstr(text, path)); text = found + strlen(path))
        printf("%.*s%s", (int)(found - text), text, name);
    fputs(text, stdout);
}

static bool rename_folder(struct restore *restore, const char *folder, struct file_name *name)
{
    int number = 0, drive = open(restore->drive, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    do
        snprintf(name->text, sizeof name->text, "restored-%d", ++number);
    while (file_exists(restore->drive, name->text));
    int errnum = renameat(drive, folder, drive, name->text) == 0 ? 0 : errno;
    fsync(drive);
    close(drive);
    return !errnum || error_set(&restore->error, "cannot rename it: %s", file_error_text(errnum));
}

/* The folder is a backup, or one was dropped into it. Windows unpacks a phone's one level deeper.
 */
static struct path backup_in(struct path folder)
{
    if (file_exists(folder.text, "backup"))
        folder = path_in(folder.text, "backup");
    return file_exists(folder.text, "restore") ? path_in(folder.text, "restore") : folder;
}

static bool take(struct restore *restore, const char *folder)
{
    struct path path = path_in(restore->drive, folder);
    struct contents remarks;
    struct file_name name;
    restore->backup = backup_in(path);
    if (!restore_has_scores(restore) && !file_exists(restore->backup.text, "settings")) {
        printf("The %s folder has no highscores.csv, so nothing was restored. Copy all of the "
               "other stick's backup folder into it.\n",
               folder);
        return false;
    }
    restore->remarks = contents_start(&remarks);
    bool good = restore_scores(restore) && restore_counters(restore) && restore_settings(restore) &&
                rename_folder(restore, folder, &name);
    contents_end(restore->remarks, &remarks);
    if (good) {
        print_with_name(remarks.bytes, path.text, name.text);
        printf("The backup is restored. Its folder is now %s, which you may delete.\n", name.text);
    } else {
        printf("The %s folder could not be restored: ", folder);
        print_with_name(restore->error.text, path.text, folder);
        putchar('\n');
    }
    free(remarks.bytes);
    return good;
}

/* A laptop leaves hidden files in a folder that looks empty. */
static bool has_restore_folder(const struct restore *restore)
{
    glob_t found;
    bool any = glob(path_in(restore->drive, "restore/*").text, 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

/* It was copied here under its own name. Until it is renamed, no backup is written over it. */
static bool has_other_sticks_backup(const struct restore *restore, const char *own_name)
{
    struct contents maker;
    bool other = file_read_in(restore->drive, "backup/made-by", NAME_LIMIT, &maker) == 0 &&
                 maker.size > 0 && strcmp(text_trim(maker.bytes), own_name) != 0;
    free(maker.bytes);
    return other;
}

int main(int argc, char **argv)
{
    if (argc != ARGUMENTS) {
        log_line(LOG_ERROR, "usage: catchcourt-restore DRIVE DATA SETTINGS SAMPLES OWN-NAME");
        return 2;
    }
    struct restore restore = {
        .drive = argv[1], .data = argv[2], .settings = argv[3], .samples = argv[4]};
    bool good = !has_restore_folder(&restore) || take(&restore, "restore");
    if (has_other_sticks_backup(&restore, argv[5]) || file_exists(restore.drive, "backup/restore"))
        good &= take(&restore, "backup");
    if (file_exists(restore.drive, "backup.zip"))
        puts("To restore backup.zip, unpack it onto the drive, and delete it.");
    return !good;
}
