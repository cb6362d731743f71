/* For a program with a loop of its own. A signal interrupts whatever call is waiting. */
#pragma once

#include <stdbool.h>

/* Also ignores SIGPIPE. */
void signals_watch(void);

/* Since SIGTERM or SIGINT. */
bool signals_say_stop(void);

/* Once after each SIGHUP. */
bool signals_say_reload(void);
