/* The outputs of every sound card, and which of them is likeliest to be heard. */
#pragma once

#include <catchcourt/model/sound_outputs.h>

#include <stdbool.h>
#include <stddef.h>

struct outlet {
    struct sound_output output;
    enum { OUTLET_NOWHERE, OUTLET_DIGITAL, OUTLET_HDMI, OUTLET_ORDINARY } kind;
    int card;
    bool has_speakers; /* these two are of the monitor on an HDMI port */
    struct monitor_mark monitor;
};

struct outlets {
    int count;
    struct outlet all[SOUND_OUTPUT_LIMIT];
};

/* outlets_alsa.c. It opens no stream, so it disturbs nobody. */
void outlets_find(struct outlets *outlets);

/* outlets.c */

/* An ELD is what a monitor has told the sound card of itself. */
void outlet_read_eld(struct outlet *outlet, const uint8_t *eld, size_t size);

/* Best first. Equals keep their order. */
void outlets_sort(struct outlets *outlets, struct monitor_mark picture);

/* Completes "chosen because". */
const char *outlet_reason(const struct outlet *outlet, struct monitor_mark picture);

/* An operator who has written ALSA a configuration has already said where sound goes. */
#define ALSA_OWN_SETTINGS "/etc/asound.conf"
