/* The kinds of value that describe hardware. */
#include "setting_types.h"

#include <catchcourt/os/parse.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>

static bool parse_keys(const struct setting *setting, const char *text, void *field,
                       struct problem *allowed)
{
    char copy[SETTING_BYTES], *rest = copy;
    uint16_t codes[KEYS_PER_CONTROL + 1] = {0};
    int count = 0;
    snprintf(copy, sizeof copy, "%s", text);
    for (char *word; (word = strtok_r(rest, LIST_SEPARATORS, &rest));) {
        for (char *letter = word; *letter; letter++)
            *letter = ascii_upper(*letter);
        int code = libevdev_event_code_from_name(EV_KEY, word);
        if (code <= 0 || count == KEYS_PER_CONTROL)
            return problem_set(allowed, "up to %d evdev names, such as KEY_5, BTN_SELECT (not %s)",
                               KEYS_PER_CONTROL, word);
        codes[count++] = (uint16_t)code;
    }
    memcpy(field, codes, setting->size);
    return true;
}

static void format_keys(const struct setting *setting, const void *field, char text[SETTING_BYTES])
{
    (void)setting;
    text[0] = '\0';
    for (const uint16_t *code = field; *code; code++) {
        const char *name = libevdev_event_code_get_name(EV_KEY, *code);
        setting_list_append(text, name ? name : "?");
    }
}

const struct setting_type type_keys = {.parse = parse_keys, .format = format_keys, .is_list = true};

static bool parse_display_mode(const struct setting *setting, const char *text, void *field,
                               struct problem *allowed)
{
    (void)setting;
    struct display_mode_wish mode = {0};
    char copy[SETTING_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    char *size = strsep(&rest, "@");
    if (!ascii_same_word(text, "auto") &&
        (!text_to_size(size, &mode.width, &mode.height) ||
         (rest && !text_to_int(text_trim(rest), 1, 1000, &mode.hertz))))
        return problem_set(allowed, "auto, or a mode such as 1280x720 or 1280x720@60");
    *(struct display_mode_wish *)field = mode;
    return true;
}

static void format_display_mode(const struct setting *setting, const void *field,
                                char text[SETTING_BYTES])
{
    (void)setting;
    const struct display_mode_wish *mode = field;
    snprintf(text, SETTING_BYTES,
             !mode->width  ? "auto"
             : mode->hertz ? "%dx%d@%d"
                           : "%dx%d",
             mode->width, mode->height, mode->hertz);
}

const struct setting_type type_display_mode = {.parse = parse_display_mode,
                                               .format = format_display_mode};

static bool parse_calibration(const struct setting *setting, const char *text, void *field,
                              struct problem *allowed)
{
    (void)setting;
    struct calibration calibration = {.set = !ascii_same_word(text, "auto")};
    char copy[SETTING_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    for (int i = 0; calibration.set && i <= COUNT(calibration.matrix); i++) {
        const char *word = strtok_r(rest, " \t", &rest);
        double value;
        if (i < COUNT(calibration.matrix) ? !word || !text_to_decimal(word, &value) : word != NULL)
            return problem_set(allowed, "auto, or six numbers with spaces between");
        if (word)
            calibration.matrix[i] = (float)value;
    }
    *(struct calibration *)field = calibration;
    return true;
}

static void format_calibration(const struct setting *setting, const void *field,
                               char text[SETTING_BYTES])
{
    (void)setting;
    calibration_format(field, text, SETTING_BYTES);
}

const struct setting_type type_calibration = {.parse = parse_calibration,
                                              .format = format_calibration};
