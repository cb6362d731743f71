#include "doctor.h"

#include <catchcourt/audio/audio_outputs.h>
#include <catchcourt/input/input_survey.h>
#include <catchcourt/util/ascii.h>

#include <glob.h>
#include <unistd.h>

void doctor_input(struct checkup *checkup)
{
    struct input_survey inputs[SURVEY_INPUTS];
    const char *ignore = checkup->settings.ignored_devices;
    int count = survey_inputs(inputs, ignore), playable = 0, ignored = 0;
    bool allowed = true;
    checkup_heading("Input");
    for (int i = 0; i < count; i++) {
        checkup_note("%s: %s (%s)%s", inputs[i].path, inputs[i].name,
                     inputs[i].remote ? "remote" : device_kind_name(inputs[i].kind),
                     inputs[i].ignored ? ", ignored" : "");
        ignored += inputs[i].ignored;
        if (inputs[i].ignored)
            continue;
        allowed = allowed && checkup_access(checkup, inputs[i].path);
        playable += !inputs[i].remote;
    }
    if (ignore[0] && ignored == 0)
        checkup_note("[input] ignore names none of these");
    if (playable == 0)
        checkup_finding(
            checkup, "no input device%s; plug in a mouse, a touchscreen, a joystick or a keyboard",
            ignored ? " but those in [input] ignore" : "");
}

static void explain_sound(const struct checkup *checkup, const struct outputs *outputs)
{
    const char *device = checkup->settings.sound_device;
    if (!ascii_same_word(device, AUTOMATIC_SOUND))
        checkup_note("%s is chosen because [sound] device names it", device);
    else if (access(ALSA_OWN_SETTINGS, R_OK) == 0)
        checkup_note("default is tried first, because there is " ALSA_OWN_SETTINGS);
    else if (outputs->count > 0)
        checkup_note("%s is chosen because %s", outputs->all[0].output.name,
                     audio_output_reason(&outputs->all[0], checkup->monitor));
}

/* The game is whole without sound, so having none is no finding. */
void doctor_sound(struct checkup *checkup)
{
    struct outputs outputs;
    glob_t cards = {0};
    checkup_heading("Sound");
    checkup_note("device \"%s\", volume %d", checkup->settings.sound_device,
                 checkup->settings.cabinet.volume);
    audio_outputs_find(&outputs);
    for (int i = 0; i < outputs.count; i++)
        checkup_note("%s: %s", outputs.all[i].output.name, outputs.all[i].output.label);
    audio_outputs_sort(&outputs, checkup->monitor);
    explain_sound(checkup, &outputs);

    glob("/dev/snd/controlC*", 0, NULL, &cards);
    if (cards.gl_pathc == 0)
        checkup_note("no sound card, so the game is silent");
    else if (outputs.count == 0)
        checkup_note(access(cards.gl_pathv[0], R_OK) == 0
                         ? "no sound card can play, so the game is silent"
                         : "run doctor with sudo to list the outputs");
    if (cards.gl_pathc > 0 && checkup->settings.cabinet.volume > 0)
        checkup_access(checkup, cards.gl_pathv[0]);
    globfree(&cards);
}
