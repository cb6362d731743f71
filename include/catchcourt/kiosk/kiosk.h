#pragma once

#include <catchcourt/settings/settings.h>

/*
 * Runs the daemon until it is told to stop, and returns the exit status. As a service it waits for
 * a display and for input; by hand it gives up at once, before it has touched the console.
 */
int kiosk_run(struct settings *settings);
