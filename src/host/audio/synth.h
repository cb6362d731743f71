/* The sound effects, made from a few tones each. No device, no files. */
#pragma once

#include <catchcourt/model/request.h>

enum { SYNTH_RATE = 48000, SYNTH_VOICES = 24 };

struct synth {
    struct voice {
        const struct tone *tone; /* NULL if silent */
        float transpose, phase;
        int age; /* in samples */
    } voices[SYNTH_VOICES];
    int next;
};

void synth_start(struct synth *synth, enum sound sound, int pitch);

bool synth_is_silent(const struct synth *synth);

/* Mono. `volume` is 0 to 100. */
void synth_render(struct synth *synth, int volume, int16_t *samples, int count);
