/* machine.conf: what the image needs to know besides the game's settings. */
#pragma once

#include "wifi_spellings.h"

/* A text is empty if it is not set, or is wrong. */
struct machine_conf {
    char timezone[64]; /* as tzdata spells it */
    struct spellings wifi_names, wifi_passwords;
    char wifi_country[3];
    char venue_password[128];
    bool hub;     /* only with a password */
    bool hotspot; /* only with a name and a password, whose first spellings it has */
};

/* Returns how many mistakes it logged. They are shown in public, so none quotes a password. */
int machine_conf_load(struct machine_conf *conf, const char *directory);
