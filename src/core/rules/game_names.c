#include <catchcourt/rules/game.h>

#include <strings.h>

const char *game_mode_name(enum game_mode mode)
{
    static const char *const names[MODE_COUNT] = {"classic", "rails"};
    return names[mode];
}

bool game_mode_parse(const char *name, enum game_mode *mode)
{
    for (enum game_mode each = 0; each < MODE_COUNT; each++) {
        if (strcasecmp(name, game_mode_name(each)) == 0) {
            *mode = each;
            return true;
        }
    }
    return false;
}

const char *game_end_name(enum game_end end)
{
    static const char *const names[END_COUNT] = {
        [END_NONE] = "still playing", [END_BALL] = "hit a ball",
        [END_RAIL] = "hit a rail",    [END_NO_CATCH] = "a minute with no catch",
        [END_IDLE] = "no input",      [END_STOPPED] = "stopped",
    };
    return names[end];
}
