#include "command.h"

#include <catchcourt/console/console.h>
#include <catchcourt/os/log.h>

#include <unistd.h>

static int run(const struct invocation *invocation)
{
    (void)invocation;
    if (console_reset(STDIN_FILENO))
        return STATUS_OK;
    log_line(LOG_ERROR, "standard input is not a console that this user may reset; as root, run "
                        "\"catchcourt reset-console </dev/tty1\"");
    return STATUS_FAILED;
}

const struct command cmd_reset_console = {
    .name = "reset-console",
    .operands = "",
    .summary = "Put the console on standard input back into text mode",
    .flags = 0,
    .run = run};
