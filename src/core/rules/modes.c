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

int game_mode_seats(enum game_mode mode)
{
    return modes[mode].rules->seats;
}

struct mode_list game_mode_list(const char *last_joint, bool only_with_tables)
{
    struct mode_list list = {""};
    const char *names[MODE_COUNT];
    int count = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!only_with_tables || game_mode_has_tables(mode))
            names[count++] = modes[mode].name;
    }
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        const char *joint = i + 1 < count ? ", " : last_joint;
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? joint : "", names[i]);
    }
    return list;
}
