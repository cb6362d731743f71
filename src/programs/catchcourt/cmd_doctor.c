#include "command.h"
#include "doctor/doctor.h"
#include "style.h"

#include <stdio.h>

static int run(const struct invocation *invocation)
{
    static struct checkup checkup;
    setlinebuf(stdout); /* the settings' mistakes go to stderr, and belong under their heading */
    checkup_heading("Settings");
    int mistakes = invocation_settings(invocation, false, &checkup.settings);
    checkup_note("%s/" SETTINGS_FILE, checkup.settings.config_dir);
    if (mistakes)
        checkup_finding(&checkup,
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
