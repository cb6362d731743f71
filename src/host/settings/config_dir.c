#include <catchcourt/settings/config_dir.h>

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

void config_dir_choose(char path[PATH_MAX], struct config_dir_wish wish)
{
    const char *from_systemd = wish.system ? NULL : getenv("CONFIGURATION_DIRECTORY");
    if (wish.given || from_systemd)
        snprintf(path, PATH_MAX, "%s", wish.given ? wish.given : from_systemd);
    else if (wish.system || geteuid() == 0 || !own_directory(path) ||
             (!wish.to_play && access(path, F_OK) != 0))
        snprintf(path, PATH_MAX, "%s", SYSTEM_CONFIG_DIR);
}
