#include <catchcourt/cli/command.h>

#include <catchcourt/app/kiosk.h>

static int run(const struct invocation *invocation)
{
    struct settings settings;
    invocation_settings(invocation, true, &settings);
    return kiosk_run(&settings);
}

const struct command cmd_run = {"run", "", "Play on this machine's screen (the default)", 0, run};
