#include "doctor.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/input/input_survey.h>
#include <catchcourt/kms/kms_survey.h>
#include <catchcourt/os/files.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How far the search for a screen got, on the best card. */
enum reach { NO_DRIVER, NO_MONITOR, NOT_THE_WISHED, CANNOT_TELL, SCREEN_FOUND };

static bool is_wished(const char *wish, const char *name)
{
    return ascii_same_word(wish, "auto") || ascii_same_word(wish, name);
}

static void check_screen(struct checkup *checkup, const char *path, bool held, const char *modes)
{
    const struct display_mode_wish *wish = &checkup->settings.display.mode;
    char size[32];
    snprintf(size, sizeof size, " %dx%d ", wish->width, wish->height);
    if (wish->width && *modes && !strstr(modes, size))
        checkup_finding(checkup,
                        "the monitor has no mode%sso its own choice is used; set [display] "
                        "mode to one of those above",
                        size);

    struct problem problem;
    const char *status = doctor_unit_value(checkup, "StatusText");
    bool ours = strstr(checkup->unit, "SubState=running") && strchr(status, '@');
    if (held && !ours) {
        access_explain_held(path, &problem);
        checkup_finding(checkup, "%s", problem.text);
    }
    checkup_access(checkup, path);
}

static enum reach check_card(struct checkup *checkup, const char *path, bool searching)
{
    const struct display_settings *wish = &checkup->settings.display;
    struct card_survey card;
    if (!survey_card(path, &card)) {
        int error = errno;
        if (checkup_access(checkup, path))
            checkup_note("%s: %s; run doctor with sudo to look into it", path, strerror(error));
        return CANNOT_TELL;
    }
    checkup_note("%s: %s%s", path, card.driver,
                 card.drives_screens ? "" : ", which drives no screen");
    enum reach reach = card.drives_screens ? NO_MONITOR : NO_DRIVER;
    char real_wish[PATH_MAX];
    bool card_wished =
        is_wished(realpath(wish->device, real_wish) ? real_wish : wish->device, path);
    for (const struct connector_survey *each = card.connectors;
         each < card.connectors + card.connector_count; each++) {
        checkup_note("  %s:%s", each->name,
                     !each->connected ? " nothing connected"
                     : *each->modes   ? each->modes
                                      : " connected");
        if (!each->connected || reach == SCREEN_FOUND)
            continue;
        reach =
            card_wished && is_wished(wish->connector, each->name) ? SCREEN_FOUND : NOT_THE_WISHED;
        if (reach == SCREEN_FOUND && searching)
            check_screen(checkup, path, card.held, each->modes);
    }
    return reach;
}

static bool booted_with_nomodeset(void)
{
    struct contents line;
    bool found = file_read(AT_FDCWD, "/proc/cmdline", 1 << 16, &line) == 0 &&
                 strstr(line.bytes, "nomodeset");
    free(line.bytes);
    return found;
}

void doctor_display(struct checkup *checkup)
{
    glob_t cards = {0};
    enum reach best = NO_DRIVER;
    checkup_heading("Display");
    glob("/dev/dri/card*", 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        enum reach reach = check_card(checkup, cards.gl_pathv[i], best != SCREEN_FOUND);
        best = reach > best ? reach : best;
    }
    globfree(&cards);

    if (best == NO_DRIVER && booted_with_nomodeset())
        checkup_finding(checkup, "the kernel was started with nomodeset; take it out of "
                                 "/etc/default/grub, run \"sudo update-grub\" and reboot");
    else if (best == NO_DRIVER)
        checkup_finding(checkup,
                        "no KMS driver is loaded; install the graphics card's firmware package, "
                        "or on a Raspberry Pi put dtoverlay=vc4-kms-v3d in config.txt");
    else if (best == NO_MONITOR)
        checkup_finding(checkup, "no monitor is connected; check its cable and its power");
    else if (best == NOT_THE_WISHED)
        checkup_finding(checkup,
                        "there is a monitor, but not where [display] device and connector say; "
                        "set them to auto, or to the names above");
}

void doctor_input(struct checkup *checkup)
{
    struct input_survey inputs[SURVEY_INPUTS];
    int count = survey_inputs(inputs);
    bool allowed = true;
    checkup_heading("Input");
    for (int i = 0; i < count; i++) {
        checkup_note("%s: %s (%s)", inputs[i].path, inputs[i].name,
                     device_kind_name(inputs[i].kind));
        allowed = allowed && checkup_access(checkup, inputs[i].path);
    }
    if (count == 0)
        checkup_finding(
            checkup, "no input device; plug in a mouse, a touchscreen, a joystick or a keyboard");
}

/* The game is whole without sound, so having none is no finding. */
void doctor_sound(struct checkup *checkup)
{
    glob_t cards = {0};
    checkup_heading("Sound");
    checkup_note("device \"%s\", volume %d", checkup->settings.sound_device,
                 checkup->settings.cabinet.volume);
    glob("/sys/class/sound/card*/id", 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        struct contents name;
        if (file_read(AT_FDCWD, cards.gl_pathv[i], 1 << 16, &name) == 0)
            checkup_note("card plughw:%s", text_trim(name.bytes));
        free(name.bytes);
    }
    if (cards.gl_pathc == 0)
        checkup_note("no sound card, so the game is silent");
    else if (checkup->settings.cabinet.volume > 0)
        checkup_access(checkup, "/dev/snd/controlC0");
    globfree(&cards);
}
