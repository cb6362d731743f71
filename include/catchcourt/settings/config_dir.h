#pragma once

#include <limits.h>
#include <stdbool.h>

#define SYSTEM_CONFIG_DIR "/etc/catchcourt"

struct config_dir_request {
    const char *given; /* --config-dir, or NULL */
    bool system;       /* --system */
    bool to_play;      /* a player's own directory is chosen even before it exists */
};

void config_dir_choose(char path[PATH_MAX], struct config_dir_request request);

struct usage {
    const char *summary; /* for the help */
    const char *flag;    /* the name of one more option, which takes no value; or NULL */
    bool to_play;
};

/*
 * For a program with little to choose but the directory. True if its flag is given. After --help,
 * --version or a mistake it exits.
 */
bool config_dir_from_arguments(char path[PATH_MAX], int argc, char **argv, struct usage usage);
