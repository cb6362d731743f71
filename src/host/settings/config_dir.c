#include <catchcourt/settings/config_dir.h>

#include <catchcourt/os/log.h>

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool own_directory(char path[PATH_MAX])
{
    const char *base = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (base && base[0] == '/')
        snprintf(path, PATH_MAX, "%s/catchcourt", base);
    else if (home && home[0])
        snprintf(path, PATH_MAX, "%s/.config/catchcourt", home);
    else
        return false;
    return true;
}

void config_dir_choose(char path[PATH_MAX], struct config_dir_request request)
{
    const char *from_systemd = request.system ? NULL : getenv("CONFIGURATION_DIRECTORY");
    if (request.given || from_systemd)
        snprintf(path, PATH_MAX, "%s", request.given ? request.given : from_systemd);
    else if (request.system || geteuid() == 0 || !own_directory(path) ||
             (!request.to_play && access(path, F_OK) != 0))
        snprintf(path, PATH_MAX, "%s", SYSTEM_CONFIG_DIR);
}

bool config_dir_from_arguments(char path[PATH_MAX], int argc, char **argv, struct usage usage)
{
    int given = false;
    const struct option options[] = {{"config-dir", required_argument, NULL, 'c'},
                                     {"system", no_argument, NULL, 's'},
                                     {"help", no_argument, NULL, 'h'},
                                     {"version", no_argument, NULL, 'v'},
                                     {usage.flag, no_argument, &given, true},
                                     {0}};
    struct config_dir_request request = {.to_play = usage.to_play};
    const char *name = program_invocation_short_name;
    char line[128];
    snprintf(line, sizeof line,
             usage.flag ? "%s [--config-dir DIR | --system] [--%s]"
                        : "%s [--config-dir DIR | --system]",
             name, usage.flag);
    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1 || optind < argc;) {
        if (code == 'c' || code == 's') {
            request.given = code == 'c' ? optarg : NULL;
            request.system = code == 's';
        } else if (code == 'h') {
            printf("Usage: %s\n%s\n", line, usage.summary);
            exit(0);
        } else if (code == 'v') {
            printf("%s " CATCHCOURT_VERSION "\n", name);
            exit(0);
        } else if (code != 0) {
            log_line(LOG_ERROR, "cannot use \"%s\". Usage: %s",
                     argv[code == -1 ? optind : optind - 1], line);
            exit(2);
        }
    }
    config_dir_choose(path, request);
    return given;
}
