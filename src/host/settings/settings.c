/* The keys and their defaults. A test holds config/catchcourt.conf and the docs to this list. */
#include <catchcourt/settings/settings.h>

#include "setting_types.h"

#include <catchcourt/model/sound_outputs.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/os/log.h>
#include <catchcourt/util/numbers.h>

#include <linux/input-event-codes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FIELD(member) offsetof(struct settings, member), sizeof((struct settings *)NULL)->member
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define PHRASE_SETTING(name, key, english)                                                         \
    {"text", #key, &type_phrase, FIELD(cabinet.phrases[PHRASE_##name]), .high = PHRASE_##name},
#define MENU_SETTING(name, key, english)                                                           \
    {"menu", #key, &type_phrase, FIELD(cabinet.phrases[MENU_##name]), .high = MENU_##name},
#define COLOUR_SETTING(NAME, key, usual)                                                           \
    {"theme", #key, &type_colour, FIELD(cabinet.colours.of[COLOUR_##NAME])},

#define SEAT_SETTING(section, seat, key, NAME)                                                     \
    {                                                                                              \
        section, key, &type_source, FIELD(cabinet.assignment.seats[seat][CONTROL_##NAME])          \
    }
#define SEAT_SETTINGS(section, seat)                                                               \
    SEAT_SETTING(section, seat, "left", LEFT), SEAT_SETTING(section, seat, "right", RIGHT),        \
        SEAT_SETTING(section, seat, "up", UP), SEAT_SETTING(section, seat, "down", DOWN),          \
        SEAT_SETTING(section, seat, "action", ACTION),                                             \
        SEAT_SETTING(section, seat, "start", START), SEAT_SETTING(section, seat, "coin", COIN),    \
        SEAT_SETTING(section, seat, "service", SERVICE)

const struct setting settings_list[] = {
    {"game", "modes", &type_modes, FIELD(cabinet.modes)},
    {"game", "idle_timeout", &type_whole, FIELD(cabinet.idle_timeout), 2, 3600},
    {"game", "title", &type_shown, FIELD(cabinet.title)},
    {"game", "language", &type_text, FIELD(presets[PRESET_LANGUAGE]), 1},

    {"theme", "preset", &type_text, FIELD(presets[PRESET_THEME]), 1},
    THEME_COLOURS(COLOUR_SETTING) //
    {"theme", "logo", &type_text, FIELD(theme.logo)},
    {"theme", "slides", &type_text, FIELD(theme.slides)},
    {"theme", "font", &type_text, FIELD(theme.font)},

    {"cabinet", "name", &type_text, FIELD(cabinet_name)},
    {"cabinet", "hours", &type_hours, FIELD(cabinet.hours)},

    {"contest", "name", &type_shown, FIELD(contest.name)},
    {"contest", "prize", &type_shown, FIELD(contest.prize)},
    {"contest", "starts", &type_moment, FIELD(contest.starts)},
    {"contest", "ends", &type_moment, FIELD(contest.ends), .high = DAY_SECONDS},
    {"contest", "winners", &type_whole, FIELD(contest.winners), 1, TABLE_ROWS},
    {"contest", "modes", &type_contest_modes, FIELD(contest.modes)},
    {"contest", "daily_prize", &type_shown, FIELD(contest.daily_prize)},
    {"contest", "one_each", &type_switch, FIELD(contest.one_each)},
    {"contest", "entry_url", &type_entry_url, FIELD(contest.entry_url)},

    {"display", "device", &type_text, FIELD(display.device), 1},
    {"display", "connector", &type_text, FIELD(display.connector), 1},
    {"display", "mode", &type_display_mode, FIELD(display.mode)},
    {"display", "rotation", &type_rotation, FIELD(display.rotation), ROTATION_AUTO},
    {"display", "margin", &type_percent, FIELD(cabinet.margin), 0, 20},
    {"display", "reach", &type_choice, FIELD(cabinet.reach), CHOICES("centre", "low")},
    {"display", "aspect", &type_aspect, FIELD(display.aspect)},
    {"display", "board", &type_board_monitor, FIELD(cabinet.board_monitor), 1},
    {"display", "blank_after", &type_whole, FIELD(cabinet.blank_after), 0, 86400},

    {"input", "touch", &type_choice, FIELD(cabinet.touch), CHOICES("follow", "drag")},
    {"input", "mouse_speed", &type_factor, FIELD(cabinet.mouse_speed), .high = 20},
    {"input", "mouse_rotation", &type_rotation, FIELD(cabinet.mouse_rotation)},
    {"input", "touch_rotation", &type_rotation, FIELD(cabinet.touch_rotation), ROTATION_AUTO},
    {"input", "absolute_pointer", &type_choice, FIELD(cabinet.absolute_pointer),
     CHOICES("auto", "hover", "touch")},
    {"input", "calibration", &type_calibration, FIELD(cabinet.calibration)},
    {"input", "keyboard_layout", &type_keyboard_layout, FIELD(keyboard_layout), 1},
    {"input", "ignore", &type_text, FIELD(ignored_devices)},

    {"keys", "left", &type_keys, FIELD(keys.codes[CONTROL_LEFT])},
    {"keys", "right", &type_keys, FIELD(keys.codes[CONTROL_RIGHT])},
    {"keys", "up", &type_keys, FIELD(keys.codes[CONTROL_UP])},
    {"keys", "down", &type_keys, FIELD(keys.codes[CONTROL_DOWN])},
    {"keys", "action", &type_keys, FIELD(keys.codes[CONTROL_ACTION])},
    {"keys", "start", &type_keys, FIELD(keys.codes[CONTROL_START])},
    {"keys", "coin", &type_keys, FIELD(keys.codes[CONTROL_COIN])},
    {"keys", "service", &type_keys, FIELD(keys.codes[CONTROL_SERVICE])},

    {"second_keys", "left", &type_keys, FIELD(cabinet.second_keys[CONTROL_LEFT])},
    {"second_keys", "right", &type_keys, FIELD(cabinet.second_keys[CONTROL_RIGHT])},
    {"second_keys", "up", &type_keys, FIELD(cabinet.second_keys[CONTROL_UP])},
    {"second_keys", "down", &type_keys, FIELD(cabinet.second_keys[CONTROL_DOWN])},
    {"second_keys", "action", &type_keys, FIELD(cabinet.second_keys[CONTROL_ACTION])},

    SEAT_SETTINGS("seat1", 0),
    SEAT_SETTINGS("seat2", 1),

    {"scores", "directory", &type_text, FIELD(scores_directory), 1},
    {"scores", "period", &type_choice, FIELD(cabinet.period), CHOICES("day", "week", "month")},
    {"scores", "period_starts", &type_time_of_day, FIELD(period_starts)},
    {"scores", "initials", &type_switch, FIELD(cabinet.initials)},
    {"scores", "initials_timeout", &type_whole, FIELD(cabinet.initials_timeout), 2, 600},
    {"scores", "name_length", &type_whole, FIELD(cabinet.name_length), 1, LONGEST_NAME_LENGTH},
    {"scores", "letters", &type_letters, FIELD(cabinet.letters)},
    {"scores", "blocked_names", &type_words, FIELD(cabinet.blocked_names)},

    {"sound", "device", &type_text, FIELD(sound_device), 1},
    {"sound", "volume", &type_percent, FIELD(cabinet.volume), 0, 100},
    {"sound", "attract", &type_switch, FIELD(cabinet.attract_sound)},

    {"coins", "per_play", &type_whole, FIELD(cabinet.coins_per_play), 0, 99},

    {"operator", "pin", &type_pin, FIELD(cabinet.pin)},

    {"link", "broker", &type_broker, FIELD(link.broker)},
    {"link", "venue", &type_venue, FIELD(link.venue), 1},
    {"link", "user", &type_text, FIELD(link.user)},
    {"link", "password_file", &type_text, FIELD(link.password_file)},
    {"link", "ca_file", &type_text, FIELD(link.ca_file)},

    {"board", "listen", &type_listen, FIELD(board.listen)},
    {"board", "url", &type_url, FIELD(board.url)},

    {"admin", "listen", &type_listen, FIELD(admin_listen)},

    PHRASES(PHRASE_SETTING) MENU_PHRASES(MENU_SETTING)};

const int settings_count = COUNT(settings_list);
_Static_assert(COUNT(settings_list) <= SETTING_LIMIT, "raise SETTING_LIMIT");

bool setting_is_of_menu(const struct setting *setting)
{
    return strcmp(setting->section, "menu") == 0;
}

struct contest_plan contest_plan_default(void)
{
    struct contest_plan plan = {.winners = USUAL_WINNERS};
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        plan.modes[mode] = game_mode_has_tables(mode);
    return plan;
}

void settings_default(struct settings *settings, const char *config_dir)
{
    *settings = (struct settings){
        .cabinet = cabinet_options_default(),
        .display = {.device = "auto",
                    .connector = "auto",

                    .rotation = ROTATION_AUTO},
        .keys = {.codes =
                     {
                         [CONTROL_LEFT] = {KEY_LEFT, BTN_DPAD_LEFT},
                         [CONTROL_RIGHT] = {KEY_RIGHT, BTN_DPAD_RIGHT},
                         [CONTROL_UP] = {KEY_UP, BTN_DPAD_UP},
                         [CONTROL_DOWN] = {KEY_DOWN, BTN_DPAD_DOWN},
                         [CONTROL_ACTION] = {KEY_SPACE, KEY_ENTER, KEY_KPENTER, KEY_LEFTCTRL,
                                             BTN_TRIGGER, BTN_SOUTH},
                         [CONTROL_START] = {KEY_1},
                         [CONTROL_COIN] = {KEY_5},
                         [CONTROL_SERVICE] = {KEY_F2},
                         [CONTROL_ERASE] = {KEY_BACKSPACE, KEY_DELETE, BTN_EAST},
                     }},
        .presets = {[PRESET_LANGUAGE] = "en", [PRESET_THEME] = "default"},
        .link.venue = "default",
        .scores_directory = "data",
        .period_starts = 4 * 60,
        .keyboard_layout = "auto",
        .sound_device = AUTOMATIC_SOUND,
        .contest = contest_plan_default(),
    };
    static const uint16_t second_keys[CONTROL_ACTION + 1][KEYS_PER_CONTROL + 1] = {
        [CONTROL_LEFT] = {KEY_A},
        [CONTROL_RIGHT] = {KEY_D},
        [CONTROL_UP] = {KEY_W},
        [CONTROL_DOWN] = {KEY_S},
        [CONTROL_ACTION] = {KEY_LEFTSHIFT, KEY_TAB},
    };
    memcpy(settings->cabinet.second_keys, second_keys, sizeof second_keys);
    snprintf(settings->config_dir, sizeof settings->config_dir, "%s", config_dir);
}

void settings_format(const struct settings *settings, const struct setting *setting,
                     char text[SETTING_BYTES])
{
    setting->type->format(setting, (const char *)settings + setting->offset, text);
}

void settings_path(const struct settings *settings, const char *name, char path[PATH_MAX])
{
    if (name[0] == '/')
        snprintf(path, PATH_MAX, "%s", name);
    else
        snprintf(path, PATH_MAX, "%s/%s", settings->config_dir, name);
}

void settings_data_directory(const struct settings *settings, char path[PATH_MAX])
{
    settings_path(settings, settings->scores_directory, path);
}

int settings_index_of(const struct settings *settings, const void *field)
{
    int index = 0;
    while (index < settings_count - 1 &&
           (const char *)settings + settings_list[index].offset != field)
        index++;
    return index;
}

int settings_mistake(const struct settings *settings, const void *field, const char *format, ...)
{
    char cause[1024], data[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    struct origin origin = settings->origins[settings_index_of(settings, field)];
    settings_data_directory(settings, data);
    log_line(LOG_WARN, "%s/%s:%d: %s", origin.menu ? data : settings->config_dir,
             origin.menu ? MENU_FILE : SETTINGS_FILE, origin.line, cause);
    return 1;
}

struct score_config settings_score_config(const struct settings *settings)
{
    struct score_config config = {
        .rule = {.length = settings->cabinet.period, .starts = settings->period_starts},
        .contest = settings->contest,
        .settings_version = settings->version};
    if (!settings->contest_mistaken)
        snprintf(config.config_dir, sizeof config.config_dir, "%s", settings->config_dir);
    settings_data_directory(settings, config.directory);
    snprintf(config.cabinet, sizeof config.cabinet, "%s", settings->cabinet_name);
    if (!config.cabinet[0])
        gethostname(config.cabinet, sizeof config.cabinet - 1);
    return config;
}
