#include "command.h"

#include <catchcourt/kiosk/kiosk.h>

static int run(const struct invocation *invocation)
{
    struct settings settings;
    invocation_settings(invocation, true, &settings);
    return kiosk_run(&settings);
}

const struct command cmd_run = {.name = "run",
                                .operands = "",
                                .summary = "Play on this machine's screen (the default)",
                                .flags = 0,
                                .run = run};
