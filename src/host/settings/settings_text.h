/* Takes the keys of one settings file. */
#pragma once

#include <catchcourt/settings/settings.h>

/* Logs each mistake with the path, and returns how many. It frees the text. */
int settings_read_text(struct settings *settings, struct contents text, const char *path,
                       bool menu);
