#include <catchcourt/rules/modes.h>

#include "mode_rules.h"

#include <catchcourt/util/ascii.h>

#include <stdio.h>
#include <string.h>

#define MODE_ENTRY(NAME, word, title) [MODE_##NAME] = {.name = #word, .rules = &word##_rules},

static const struct {
    const char *name;
    const struct rules *rules;
} modes[MODE_COUNT] = {GAME_MODES(MODE_ENTRY)};

const struct rules *mode_rules(enum game_mode mode)
{
    return modes[mode].rules;
}

const char *game_mode_name(enum game_mode mode)
{
    return modes[mode].name;
}

bool game_mode_parse(const char *name, enum game_mode *mode)
{
    for (enum game_mode each = 0; each < MODE_COUNT; each++) {
        if (ascii_same_word(name, modes[each].name)) {
            *mode = each;
            return true;
        }
    }
    return false;
}

struct mode_list game_mode_list(const char *last_joint)
{
    struct mode_list list = {""};
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        size_t used = strlen(list.text);
        const char *joint = mode + 1 < MODE_COUNT ? ", " : last_joint;
        snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? joint : "",
                 modes[mode].name);
    }
    return list;
}
