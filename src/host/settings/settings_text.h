/* Takes the keys of one settings file. */
#pragma once

#include <catchcourt/settings/ini.h>
#include <catchcourt/settings/settings.h>

/* Ends the message of any mistake that sets contest_mistaken. */
#define CONTEST_STANDS ". Until this is mended, any contest stays as it was"

/* Logs each mistake with the path, and returns how many. It frees the text. */
int settings_read_text(struct settings *settings, struct contents text, const char *path,
                       bool menu);

/* Either may be NULL, for any. */
const struct setting *setting_named(const char *section, const char *key);

enum ini_kind setting_value_kind(const struct setting *setting);

/* A PIN in the settings file does, so that one set on the screen cannot lock its owner out. */
bool setting_beats_menu(const struct settings *settings, const struct setting *setting);
