#include <catchcourt/model/options.h>

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <string.h>

#define ENGLISH(name, key, english) english,
#define OFFERED(NAME, name, title) true,

struct cabinet_options cabinet_options_default(void)
{
    return (struct cabinet_options){
        .modes = {GAME_MODES(OFFERED)},
        .volume = 70,
        .idle_timeout = 30,
        .initials_timeout = 30,
        .mouse_speed = 1,
        .touch_rotation = ROTATION_AUTO,
        .initials = true,
        .name_length = USUAL_NAME_LENGTH,
        .blocked_names = "ASS, CUM, DIK, FAG, FCK, FUC, FUK, KKK, NIG, SEX, TIT",
        .letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        .language_name = "English",
        .board_monitor = "off",
        .theme_name = "default",
        .colours = theme_colours_default(),
        .title = DEFAULT_TITLE,
        .phrases = {PHRASES(ENGLISH) MENU_PHRASES(ENGLISH)},
    };
}

struct point calibration_apply(const struct calibration *calibration, struct point at)
{
    const float *m = calibration->matrix;
    return (struct point){m[0] * at.x + m[1] * at.y + m[2], m[3] * at.x + m[4] * at.y + m[5]};
}

void calibration_format(const struct calibration *calibration, char *text, size_t size)
{
    snprintf(text, size, "%s", calibration->set ? "" : "auto");
    for (int i = 0; calibration->set && i < COUNT(calibration->matrix); i++) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", i ? " " : "",
                 decimal_fixed(calibration->matrix[i], 4).text);
    }
}

bool cabinet_wants_board_monitor(const struct cabinet_options *options)
{
    return !ascii_same_word(options->board_monitor, "off");
}
