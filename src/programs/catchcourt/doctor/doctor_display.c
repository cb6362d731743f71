#include "doctor.h"

#include <catchcourt/hardware/access.h>
#include <catchcourt/hardware/graphics_cards.h>
#include <catchcourt/kiosk/display_request.h>
#include <catchcourt/kms/kms_survey.h>
#include <catchcourt/os/files.h>

#include <catchcourt/util/ascii.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_connected(const drmModeConnector *connector)
{
    return connector->connection == DRM_MODE_CONNECTED ||
           (connector->connection != DRM_MODE_DISCONNECTED && connector->count_modes > 0);
}

static void list_modes(const struct kms_monitor *monitor)
{
    const drmModeConnector *connector = monitor->connector;
    char modes[1536] = "";
    for (const drmModeModeInfo *mode = connector->modes;
         mode < connector->modes + connector->count_modes; mode++) {
        char name[40];
        size_t used = strlen(modes);
        snprintf(name, sizeof name, " %dx%d%s@%u ", mode->hdisplay, mode->vdisplay,
                 mode->flags & DRM_MODE_FLAG_INTERLACE ? "i" : "", mode->vrefresh);
        if (!strstr(modes, name) && used + sizeof name < sizeof modes)
            snprintf(modes + used, sizeof name, "%s", name + (used > 0));
    }
    checkup_note("  %s:%s", monitor->name,
                 !is_connected(connector) ? " nothing connected"
                 : *modes                 ? modes
                                          : " connected");
}

/* False if it cannot be looked into. */
static bool list_card(struct checkup *checkup, const struct kms_survey *survey,
                      const struct card_survey *card)
{
    if (card->errnum) {
        if (checkup_access(checkup, card->path))
            checkup_note("%s: %s; run doctor with sudo to look into it", card->path,
                         strerror(card->errnum));
        return false;
    }
    checkup_note("%s: %s%s", card->path, card->driver,
                 card->drives_screens ? "" : ", which drives no screen");
    for (int i = 0; i < survey->monitor_count; i++) {
        if (survey->monitors[i].card_path == card->path)
            list_modes(&survey->monitors[i]);
    }
    return true;
}

static void check_choice(struct checkup *checkup, const struct card_survey *card,
                         struct kms_choice choice)
{
    const struct display_mode_request *request = &checkup->settings.display.mode;
    const drmModeConnector *connector = choice.monitor->connector;
    checkup_note("%s on %s is chosen because %s", choice.monitor->name, card->path,
                 choice.why_monitor);
    checkup_note("%dx%d@%u is chosen because %s", choice.mode->hdisplay, choice.mode->vdisplay,
                 choice.mode->vrefresh, choice.why_mode);
    if (!choice.mode_is_requested)
        checkup_finding(checkup,
                        "the monitor has no mode %dx%d%s so its own choice is used; set [display] "
                        "mode to one of those above",
                        request->width, request->height, request->hertz ? " at that rate," : ",");
    checkup->monitor =
        (struct monitor_mark){.model = kms_monitor_model(card->descriptor, connector),
                              .port = (int)connector->connector_type_id - 1};

    struct error error;
    const char *status = doctor_unit_value(checkup, "StatusText");
    bool ours = strstr(checkup->unit, "SubState=running") && strchr(status, '@');
    if (card->held && !ours) {
        access_explain_held(card->path, &error);
        checkup_finding(
            checkup, "%s",
            checkup_advice(error.text,
                           "the screen is held by another program; switch the cabinet off and on"));
    }
    checkup_access(checkup, card->path);
}

static bool file_mentions(const char *path, const char *word)
{
    struct contents text;
    bool found = file_read(AT_FDCWD, path, 1 << 16, &text) == 0 && strstr(text.bytes, word);
    free(text.bytes);
    return found;
}

static const char *why_no_driver(void)
{
    if (checkup_is_on_stick())
        return "no KMS driver is loaded; for one, plug the monitor into another socket, such as "
               "the mainboard's, or use another PC";
    return file_mentions("/proc/cmdline", "nomodeset")
               ? "the kernel was started with nomodeset; take it out of /etc/default/grub, run "
                 "\"sudo update-grub\" and reboot"
               : "no KMS driver is loaded; install the graphics card's firmware package or a newer "
                 "kernel, or on a Raspberry Pi put dtoverlay=vc4-kms-v3d in config.txt";
}

static void explain_text_mode(struct checkup *checkup)
{
    if (!checkup_is_on_stick() && file_mentions("/sys/class/vtconsole/vtcon0/name", "VGA"))
        checkup_finding(checkup,
                        "the BIOS's screen was left in text mode, so there is no framebuffer to "
                        "play on instead; put GRUB_GFXPAYLOAD_LINUX=auto in /etc/default/grub, run "
                        "\"sudo update-grub\" and reboot");
}

static void explain_no_choice(struct checkup *checkup, const struct kms_survey *survey)
{
    bool driver = false, monitor = false;
    for (int i = 0; i < survey->card_count; i++)
        driver |= survey->cards[i].drives_screens;
    for (int i = 0; i < survey->monitor_count; i++) {
        const struct kms_monitor *each = &survey->monitors[i];
        const char *request = checkup->settings.display.connector;
        /* The kernel may not have asked it for its modes yet. */
        if (is_connected(each->connector) && each->usable &&
            (ascii_same_word(request, "auto") || ascii_same_word(request, each->name)))
            return;
        monitor |= is_connected(each->connector);
    }
    if (!driver) {
        checkup_finding(checkup, "%s", why_no_driver());
        explain_text_mode(checkup);
    } else if (!monitor) {
        checkup_finding(checkup, "no monitor is connected; check its cable and its power");
    } else {
        checkup_finding(checkup,
                        "there is a monitor, but not where [display] device and connector say; "
                        "set them to auto, or to the names above");
    }
}

void doctor_display(struct checkup *checkup)
{
    struct kms_survey survey;
    struct kms_request request = display_request_of(&checkup->settings);
    bool all_seen = true, nvidia_drives = false, held = false;
    struct error driverless;
    checkup_heading("Display");
    kms_survey_take(&survey, request.device, KMS_LOOK_ON, NULL, -1);
    for (const struct card_survey *card = survey.cards; card < survey.cards + survey.card_count;
         card++) {
        all_seen &= list_card(checkup, &survey, card);
        held |= card->drives_screens && card->held;
        nvidia_drives |= card->drives_screens && strcmp(card->driver, "nvidia-drm") == 0;
    }
    if (graphics_find_driverless(&driverless))
        checkup_note("no driver has taken the graphics card at %s", driverless.text);
    if (access("/sys/module/nvidia", F_OK) == 0 && !nvidia_drives)
        checkup_note("NVIDIA's driver shows nothing without nvidia-drm.modeset=1 on the kernel's "
                     "command line");
    struct kms_choice choice = kms_choose(survey.monitors, survey.monitor_count, &request);
    if (choice.monitor)
        check_choice(checkup, kms_survey_card_of(&survey, choice.monitor), choice);
    else if (doctor_framebuffer(checkup, held))
        checkup_note("%s", graphics_kms_outputs() == OUTPUTS_NONE
                               ? why_no_driver()
                               : "a monitor on a card with a driver would take its place");
    else if (all_seen)
        explain_no_choice(checkup, &survey);
    kms_survey_finish(&survey);
}
