/* The settings that the cabinet obeys. catchcourt.conf(5) explains each. */
#pragma once

#include <catchcourt/model/assignment.h>
#include <catchcourt/model/opening_hours.h>
#include <catchcourt/model/phrases.h>
#include <catchcourt/palette/palette.h>
#include <catchcourt/rules/game.h>
#include <catchcourt/util/box.h>

#include <stddef.h>

#define DEFAULT_TITLE "Catchcourt"

/* Between the items of every list in the settings. */
#define LIST_SEPARATORS ",; \t"

enum { USUAL_NAME_LENGTH = 3, LONGEST_NAME_LENGTH = 10, ALPHABET_LIMIT = 58 };
enum { NAME_LIST_BYTES = 1024, FEWEST_PIN_DIGITS = 4, PIN_DIGITS = 8, ROTATION_AUTO = -1 };

enum touch_style { TOUCH_FOLLOW, TOUCH_DRAG };
enum absolute_style { ABSOLUTE_AUTO, ABSOLUTE_HOVER, ABSOLUTE_TOUCH };
enum reach { REACH_CENTRE, REACH_LOW };
enum period_length { PERIOD_DAY, PERIOD_WEEK, PERIOD_MONTH };

/* From where a touch panel says a finger is to where it is, both in shares of the panel. */
struct calibration {
    bool set;
    float matrix[6];
};

struct point calibration_apply(const struct calibration *calibration, struct point at);

/* As the setting is written: "auto", or six numbers. */
void calibration_format(const struct calibration *calibration, char *text, size_t size);

struct cabinet_options {
    struct assignment assignment;
    uint16_t second_keys[CONTROL_ACTION + 1][KEYS_PER_CONTROL + 1]; /* as in struct key_map */
    int margin; /* percent of each side to keep free */
    enum reach reach;
    struct opening_hours hours;
    int name_length;
    struct calibration calibration;
    int volume, coins_per_play;
    char pin[PIN_DIGITS + 1];                        /* empty for none */
    bool modes[MODE_COUNT];                          /* at least one */
    int idle_timeout, initials_timeout, blank_after; /* seconds */
    enum touch_style touch;
    enum absolute_style absolute_pointer;
    float mouse_speed;
    int mouse_rotation, touch_rotation;
    enum period_length period;
    bool initials, attract_sound;
    char board_monitor[64];               /* "off", "auto", or a connector */
    char blocked_names[NAME_LIST_BYTES];  /* parted by LIST_SEPARATORS */
    char letters[4 * ALPHABET_LIMIT + 1]; /* that a name is made of, in capitals */
    char language_name[PHRASE_BYTES], theme_name[PHRASE_BYTES]; /* for the service menu */
    struct theme_colours colours;
    char title[PHRASE_BYTES];
    char phrases[PHRASE_COUNT][PHRASE_BYTES];
};

struct cabinet_options cabinet_options_default(void);
bool cabinet_wants_board_monitor(const struct cabinet_options *options);
