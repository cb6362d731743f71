#include "doctor.h"

#include <catchcourt/counters/counts.h>
#include <catchcourt/scores/rounds.h>
#include <catchcourt/settings/config_dir.h>
#include <catchcourt/util/numbers.h>

#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define DROP_IN "/etc/systemd/system/catchcourt.service.d"
#define CLOCK_PAGE ". In the service menu (F2), choose Machine, and then \"Set the clock\""

enum { LEAST_FREE_BYTES = 256 << 10 };

static bool is_within(const char *path, const char *top)
{
    size_t length = strlen(top);
    length -= length > 0 && top[length - 1] == '/';
    return strncmp(path, top, length) == 0 && (path[length] == '/' || !path[length]);
}

static void check_sandbox(struct checkup *checkup, const char *directory)
{
    char paths[UNIT_TEXT_BYTES], *rest = paths;
    snprintf(paths, sizeof paths, SYSTEM_CONFIG_DIR " %s",
             doctor_unit_value(checkup, "ReadWritePaths"));
    for (const char *path; (path = strtok_r(rest, " ", &rest));) {
        if (is_within(directory, path + (path[0] == '-')))
            return;
    }
    checkup_finding(checkup, "the service's sandbox does not let it write there; run:");
    checkup_note("  sudo mkdir -p " DROP_IN);
    checkup_note("  printf '[Service]\\nReadWritePaths=%s\\n' | sudo tee " DROP_IN "/scores.conf",
                 directory);
    checkup_note("  sudo systemctl daemon-reload && sudo systemctl restart catchcourt");
}

/* A copy made by root has root's files all through it, and the service needs every one. */
static bool is_usable_within(const struct checkup *checkup, const char *directory,
                             char blocked[PATH_MAX])
{
    glob_t found = {0};
    snprintf(blocked, PATH_MAX, "%s/{*,*/*}", directory);
    glob(blocked, GLOB_BRACE | GLOB_NOSORT, NULL, &found);
    bool usable = true;
    for (size_t i = 0; i < found.gl_pathc && usable; i++) {
        struct stat status;
        snprintf(blocked, PATH_MAX, "%s", found.gl_pathv[i]);
        usable =
            strstr(blocked, "/lost+found") || stat(blocked, &status) != 0 ||
            checkup_user_may(checkup, &status,
                             S_ISDIR(status.st_mode) ? R_OK | W_OK | X_OK
                             : strcmp(strrchr(blocked, '/'), "/" RECORD_FILE) == 0 ? R_OK | W_OK
                                                                                   : R_OK);
    }
    globfree(&found);
    return usable;
}

static void check_place(struct checkup *checkup, const char *directory)
{
    /* If it does not exist yet, the kiosk would make it in the nearest directory that does. */
    char copy[PATH_MAX], blocked[PATH_MAX], *nearest = copy;
    struct stat status = {0};
    struct statvfs disk = {0};
    snprintf(copy, sizeof copy, "%s", directory);
    while (stat(nearest, &status) != 0 && strlen(nearest) > 1)
        nearest = dirname(nearest);
    statvfs(nearest, &disk);
    bool writable = S_ISDIR(status.st_mode) && checkup_user_may(checkup, &status, W_OK | X_OK);
    bool full = (unsigned long long)disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES;

    if (checkup_is_on_stick()) {
        if (disk.f_flag & ST_RDONLY || !writable || directory_is_temporary(nearest) ||
            !is_usable_within(checkup, directory, blocked))
            checkup_finding(checkup, "the stick cannot keep scores; " RENEW_STICK);
        else if (full)
            checkup_finding(checkup, "the stick is full; delete some pictures from its theme "
                                     "folder, or move to a larger stick, as README.txt says");
        return;
    }
    if (disk.f_flag & ST_RDONLY)
        checkup_finding(checkup,
                        "it is on a read-only file system; set [scores] directory to a place "
                        "on a writable one");
    else if (!writable)
        checkup_finding(checkup,
                        S_ISDIR(status.st_mode) && strcmp(nearest, directory) == 0
                            ? "%s may not write there; run \"sudo chown -R %s: %s\""
                            : "%s may not write there; run \"sudo install -d -o %s %s\"",
                        checkup->user, checkup->user, directory);
    else if (!is_usable_within(checkup, directory, blocked))
        checkup_finding(checkup, "%s may not use %s; run \"sudo chown -R %s: %s\"", checkup->user,
                        blocked, checkup->user, directory);
    else if (full)
        checkup_finding(checkup, "its disk is full; make room on it");
    if (directory_is_temporary(nearest))
        checkup_finding(checkup, TEMPORARY_STORAGE);
}

static void check_record(struct checkup *checkup, const struct score_config *config)
{
    struct record *record = record_open(config, RECORD_READ, time(NULL));
    struct error error;
    int rounds = 0, mistakes = record_mistakes(record, 0);
    record_check(record);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        rounds += rounds_count(record, table_all_time(mode));
    checkup_note("%s: %d rounds", checkup_advice(config->directory, "the stick"), rounds);
    const struct error findings[] = {record_notice(record), record_clock_fault(record)};
    const char *const remedies[] = {"", checkup_advice("", CLOCK_PAGE)};
    if (*record_warning(record))
        checkup_finding(checkup, "%s", record_warning(record));
    if (!record_close(record, &error))
        checkup_finding(checkup, "%s", error.text);
    for (int i = 0; i < COUNT(findings); i++) {
        if (findings[i].text[0])
            checkup_finding(checkup, "%s%s", findings[i].text, remedies[i]);
    }
    if (mistakes)
        checkup_finding(checkup, "%d rows of " TABLE_FILE " have mistakes; %s", mistakes,
                        checkup_advice("\"catchcourt scores\" names the lines",
                                       "they are left out of the tables"));
}

void doctor_storage(struct checkup *checkup)
{
    struct score_config config = settings_score_config(&checkup->settings);
    const char *directory = config.directory;
    struct counts counts;
    struct error error;
    checkup_heading("Storage");
    check_record(checkup, &config);
    if (!counts_load(&counts, directory, COUNTS_FILE, &error))
        checkup_finding(checkup, "%s", error.text);
    counts_finish(&counts);

    check_place(checkup, directory);
    if (checkup->for_service)
        check_sandbox(checkup, directory);

    /* A table that is a link is saved where the link leads. */
    char link[PATH_MAX], target[PATH_MAX];
    struct stat status;
    snprintf(link, sizeof link, "%s/" TABLE_FILE, directory);
    if (lstat(link, &status) == 0 && S_ISLNK(status.st_mode) && realpath(link, target)) {
        checkup_note("its table is a link to %s", target);
        const char *elsewhere = dirname(target);
        check_place(checkup, elsewhere);
        if (checkup->for_service)
            check_sandbox(checkup, elsewhere);
    }
}
