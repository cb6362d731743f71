#include "command.h"
#include "doctor/doctor.h"
#include "style.h"

#include <catchcourt/util/text.h>

#include <grp.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void doctor_heading(const char *name)
{
    printf("%s%s%s\n", style(STYLE_BOLD), name, style(STYLE_PLAIN));
}

/* Devices name themselves, so their names are no more to be trusted than a player's. */
__attribute__((format(printf, 1, 0))) static void print_line(const char *format, va_list arguments)
{
    char raw[2048], line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_printable(line, sizeof line, raw, INT_MAX);
    puts(line);
}

void doctor_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("  ", stdout);
    print_line(format, arguments);
    va_end(arguments);
}

void doctor_finding(struct checkup *checkup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("  %sPROBLEM:%s ", style(STYLE_RED), style(STYLE_PLAIN));
    print_line(format, arguments);
    va_end(arguments);
    checkup->findings++;
}

bool doctor_user_may(const struct checkup *checkup, const struct stat *file, int wanted)
{
    int shift = 0;
    for (int i = 0; i < checkup->group_count; i++)
        shift = checkup->groups[i] == file->st_gid ? 3 : shift;
    shift = checkup->uid == file->st_uid ? 6 : shift;
    return checkup->uid == 0 || ((int)(file->st_mode >> shift) & wanted) == wanted;
}

bool doctor_check_access(struct checkup *checkup, const char *path)
{
    struct stat device;
    /* For this user the kernel can be asked, and knows of logind's access lists too. */
    if (stat(path, &device) != 0 ||
        (checkup->for_service ? doctor_user_may(checkup, &device, R_OK | W_OK)
                              : access(path, R_OK | W_OK) == 0))
        return true;
    const struct group *group = getgrgid(device.st_gid);
    if (group && device.st_gid != 0)
        doctor_finding(checkup, "%s may not open %s; run \"sudo usermod -aG %s %s\", and %s",
                       checkup->user, path, group->gr_name, checkup->user,
                       checkup->for_service ? "restart the service" : "log in again");
    else
        doctor_finding(checkup,
                       "only root may open %s; udev should give it a group, so check that "
                       "udev is installed and running",
                       path);
    return false;
}

static int run(const struct invocation *invocation)
{
    static struct checkup checkup;
    setlinebuf(stdout); /* the settings' mistakes go to stderr, and belong under their heading */
    doctor_heading("Settings");
    int mistakes = invocation_settings(invocation, false, &checkup.settings);
    doctor_note("%s/" SETTINGS_FILE, checkup.settings.config_dir);
    if (mistakes)
        doctor_finding(&checkup,
                       "%d wrong, so the default is used; \"catchcourt config\" names each "
                       "line and what it allows",
                       mistakes);

    doctor_find_user(&checkup);
    doctor_display(&checkup);
    doctor_input(&checkup);
    doctor_sound(&checkup);
    doctor_storage(&checkup);
    doctor_service(&checkup);
    if (checkup.findings)
        printf("\n%d problem%s found.\n", checkup.findings, checkup.findings == 1 ? "" : "s");
    else
        printf("\n%sNo problem found.%s\n", style(STYLE_GREEN), style(STYLE_PLAIN));
    return checkup.findings ? STATUS_FAILED : STATUS_OK;
}

const struct command cmd_doctor = {.name = "doctor",
                                   .operands = "",
                                   .summary = "Say why the kiosk would not work, and the fix",
                                   .flags = 0,
                                   .run = run};
