#include "admin.h"

void admin_read_settings(struct admin *admin, const char *directory)
{
    struct file_version before = file_version_of(admin->config.directory, MENU_FILE);
    admin->zone_file = file_version_of("/etc", "localtime");
    admin->mistakes = settings_load(&admin->settings, directory);
    admin->config = settings_score_config(&admin->settings);
    admin->menu_file = before;
}

void admin_follow_settings(struct admin *admin)
{
    char directory[PATH_MAX];
    snprintf(directory, sizeof directory, "%s", admin->settings.config_dir);
    if (!file_version_same(admin->menu_file, file_version_of(admin->config.directory, MENU_FILE)) ||
        !file_version_same(admin->zone_file, file_version_of("/etc", "localtime")))
        admin_read_settings(admin, directory);
}
