#include "command.h"

#include <catchcourt/os/log.h>
#include <catchcourt/scores/score_files.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE SECONDS(5)

/* A file is the message, so whoever may change the scores may calibrate, and nobody else. */
static int run(const struct invocation *invocation)
{
    struct settings settings;
    char directory[PATH_MAX], path[PATH_MAX];
    invocation_settings(invocation, false, &settings);
    settings_data_directory(&settings, directory);
    snprintf(path, sizeof path, "%s/" CALIBRATE_FILE, directory);
    int opened = directory_take(directory);
    int error = opened < 0 ? errno : file_replace(opened, CALIBRATE_FILE, "", 0);
    close(opened);
    if (error) {
        log_line(LOG_ERROR, "cannot write in %s: %s%s", directory, file_error_text(error),
                 error == EACCES ? "; run this with sudo" : "");
        return STATUS_FAILED;
    }

    for (micros deadline = clock_now() + PATIENCE;
         clock_now() < deadline && access(path, F_OK) == 0;)
        usleep(50000);
    if (unlink(path) == 0) {
        log_line(LOG_ERROR, "no kiosk is running with the settings in %s; start it first",
                 settings.config_dir);
        return STATUS_FAILED;
    }
    puts("The kiosk is showing a mark. Touch each of the four; it keeps the result if the last one "
         "fits.");
    return STATUS_OK;
}

const struct command cmd_calibrate = {.name = "calibrate",
                                      .operands = "",
                                      .summary = "Make the running kiosk show touch calibration",
                                      .flags = 0,
                                      .run = run};
