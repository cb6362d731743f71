/* How each kind of value is read and written. */
#pragma once

#include <catchcourt/settings/settings.h>

struct setting_type {
    /* Leaves the field alone on failure, and says what is allowed without quoting the text. */
    bool (*parse)(const struct setting *setting, const char *text, void *field,
                  struct error *allowed);
    void (*format)(const struct setting *setting, const void *field, char text[SETTING_BYTES]);
    bool is_text; /* so a # or a ; within it is no comment */
    bool is_list;
};

/* setting_types.c */
extern const struct setting_type type_whole, type_percent, type_factor, type_switch, type_choice,
    type_rotation, type_text, type_modes, type_pin;

/* For any type whose field is a string. */
void setting_format_text(const struct setting *setting, const void *field,
                         char text[SETTING_BYTES]);

/* Adds a word to a list with commas. */
void setting_list_append(char text[SETTING_BYTES], const char *word);

/* setting_types_devices.c */
extern const struct setting_type type_keys, type_display_mode, type_calibration, type_aspect,
    type_source, type_board_monitor, type_keyboard_layout;

/* setting_types_times.c. A bare date is its midnight, plus `high` seconds. */
extern const struct setting_type type_time_of_day, type_moment;

/* setting_types_hours.c */
extern const struct setting_type type_hours;

/* setting_types_look.c. For a phrase, `high` says which. */
extern const struct setting_type type_colour, type_shown, type_phrase, type_words, type_letters;

/* setting_types_contest.c */
extern const struct setting_type type_contest_modes, type_entry_url;

/* setting_types_network.c */
extern const struct setting_type type_broker, type_venue, type_listen, type_url;
