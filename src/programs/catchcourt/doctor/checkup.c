#include "checkup.h"

#include "../command.h"
#include "../style.h"

#include <catchcourt/os/helper_socket.h>
#include <catchcourt/reports/json.h>
#include <catchcourt/util/text.h>

#include <grp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* With --json, the report is gathered here instead of being printed. */
static struct {
    cJSON *all, *errors, *notes;
    const char *section;
} report;

void checkup_gather_json(void)
{
    report.all = cJSON_CreateObject();
    report.errors = cJSON_AddArrayToObject(report.all, "problems");
    report.notes = cJSON_AddArrayToObject(report.all, "notes");
}

void checkup_conclude(const struct checkup *checkup)
{
    if (report.all) {
        cJSON_AddBoolToObject(report.all, "ok", checkup->findings == 0);
        json_print(stdout, report.all, true);
        putchar('\n');
    } else if (checkup->findings) {
        printf("\n%d problem%s found.\n", checkup->findings, checkup->findings == 1 ? "" : "s");
    } else {
        printf("\n%sNo problem found.%s\n", style(STYLE_GREEN), style(STYLE_PLAIN));
    }
}

void checkup_heading(const char *name)
{
    report.section = name;
    if (!report.all)
        printf("%s%s%s\n", style(STYLE_BOLD), name, style(STYLE_PLAIN));
}

/* Devices name themselves, so their names are no more to be trusted than a player's. */
__attribute__((format(printf, 2, 0))) static void add_line(bool error, const char *format,
                                                           va_list arguments)
{
    char raw[2048], line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_printable(line, sizeof line, raw, INT_MAX);
    if (report.all) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "section", report.section);
        cJSON_AddStringToObject(entry, "text", text_trim(line));
        cJSON_AddItemToArray(error ? report.errors : report.notes, entry);
    } else if (error) {
        printf("  %sPROBLEM:%s %s\n", style(STYLE_RED), style(STYLE_PLAIN), line);
    } else {
        printf("  %s\n", line);
    }
}

void checkup_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(false, format, arguments);
    va_end(arguments);
}

void checkup_finding(struct checkup *checkup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(true, format, arguments);
    va_end(arguments);
    checkup->findings++;
}

bool checkup_is_on_stick(void)
{
    return helper_socket_path();
}

const char *checkup_advice(const char *with_shell, const char *on_stick)
{
    return checkup_is_on_stick() ? on_stick : with_shell;
}

bool checkup_user_may(const struct checkup *checkup, const struct stat *file, int wanted)
{
    int shift = 0;
    for (int i = 0; i < checkup->group_count; i++)
        shift = checkup->groups[i] == file->st_gid ? 3 : shift;
    shift = checkup->uid == file->st_uid ? 6 : shift;
    return checkup->uid == 0 || ((int)(file->st_mode >> shift) & wanted) == wanted;
}

bool checkup_access(struct checkup *checkup, const char *path)
{
    struct stat device;
    /* For this user the kernel can be asked, and knows of logind's access lists too. */
    if (stat(path, &device) != 0 ||
        (checkup->for_service ? checkup_user_may(checkup, &device, R_OK | W_OK)
                              : access(path, R_OK | W_OK) == 0))
        return true;
    const struct group *group = getgrgid(device.st_gid);
    if (checkup_is_on_stick())
        checkup_finding(checkup, "the game may not open %s; " RENEW_STICK, path);
    else if (group && device.st_gid != 0)
        checkup_finding(checkup, "%s may not open %s; run \"sudo usermod -aG %s %s\", and %s",
                        checkup->user, path, group->gr_name, checkup->user,
                        checkup->for_service ? "restart the service" : "log in again");
    else
        checkup_finding(checkup,
                        "only root may open %s; udev should give it a group, so check that "
                        "udev is installed and running",
                        path);
    return false;
}
