#pragma once

#include <catchcourt/scene/artwork.h>
#include <catchcourt/settings/settings.h>

/* Tries the logo, every slide, the font, and every letter that players see. Logs and counts the
 * mistakes. */
int theme_check(const struct settings *settings);

/* The last of those alone. */
int theme_check_letters(const struct settings *settings, const struct typeface *typeface);
