#include <catchcourt/os/signals.h>

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t stop, reload;

static void note(int number)
{
    if (number == SIGHUP)
        reload = true;
    else
        stop = true;
}

void signals_watch(void)
{
    struct sigaction action = {.sa_handler = note};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool signals_say_stop(void)
{
    return stop;
}

bool signals_say_reload(void)
{
    if (!reload)
        return false;
    reload = false;
    return true;
}
