/* The settings that the cabinet obeys. docs/settings.md explains each. */
#pragma once

#include <catchcourt/cabinet/phrases.h>
#include <catchcourt/game/game.h>

#define DEFAULT_TITLE "Catchcourt"

enum { PHRASE_BYTES = 128, NAME_LIST_BYTES = 1024, ROTATION_AUTO = -1 };

enum touch_style { TOUCH_FOLLOW, TOUCH_DRAG };
enum absolute_style { ABSOLUTE_AUTO, ABSOLUTE_HOVER, ABSOLUTE_TOUCH };
enum period_length { PERIOD_DAY, PERIOD_WEEK, PERIOD_MONTH };

struct cabinet_options {
    bool modes[MODE_COUNT];                          /* at least one */
    int idle_timeout, initials_timeout, blank_after; /* seconds */
    enum touch_style touch;
    enum absolute_style absolute_pointer;
    float mouse_speed;
    int mouse_rotation, touch_rotation;
    enum period_length period;
    bool initials, attract_sound;
    char blocked_names[NAME_LIST_BYTES]; /* parted by commas or spaces */
    char title[PHRASE_BYTES];
    char phrases[PHRASE_COUNT][PHRASE_BYTES];
};

struct cabinet_options cabinet_options_default(void);
