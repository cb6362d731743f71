#include "synth.h"

#include "sounds.h"

#include <catchcourt/util/numbers.h>

#include <math.h>

enum { HIGHEST_PITCH = 24, ATTACK_SAMPLES = SYNTH_RATE / 1000 };

/* Up a major scale. */
static float transposition(int pitch)
{
    static const int semitones[] = {0, 2, 4, 5, 7, 9, 11};
    int step = CLAMP(pitch, 0, HIGHEST_PITCH), octave = step / 7;
    return exp2f((float)octave + (float)semitones[step % 7] / 12);
}

void synth_start(struct synth *synth, enum sound sound, int pitch)
{
    for (const struct tone *tone = sound_tones[sound]; tone < sound_tones[sound] + TONES_PER_SOUND;
         tone++) {
        if (tone->length == 0)
            break;
        synth->voices[synth->next] = (struct voice){.tone = tone,
                                                    .transpose = transposition(pitch),
                                                    .age = -tone->delay * (SYNTH_RATE / 1000)};
        synth->next = (synth->next + 1) % SYNTH_VOICES;
    }
}

static float next_sample(struct voice *voice)
{
    const struct tone *tone = voice->tone;
    int length = tone->length * (SYNTH_RATE / 1000), age = voice->age++;
    if (age < 0)
        return 0;
    if (age >= length)
        voice->tone = NULL;

    float done = (float)age / (float)length;
    voice->phase += (tone->from + (tone->to - tone->from) * done) * voice->transpose / SYNTH_RATE;
    voice->phase -= voice->phase >= 1;

    /* Two parabolas make a sine that is good enough; clipping it adds the edge. */
    float swing = 2 * voice->phase - 1;
    float wave = 4 * swing * (1 - fabsf(swing)) * (1 + 3 * tone->edge);
    float envelope = (float)MIN(age, ATTACK_SAMPLES) / ATTACK_SAMPLES * (1 - done) * (1 - done);
    return CLAMP(wave, -1, 1) * envelope * tone->gain;
}

void synth_render(struct synth *synth, int volume, int16_t *samples, int count)
{
    /* Loudness is heard roughly as a square root, so the setting is squared. */
    float gain = INT16_MAX * (float)(volume * volume) / (100 * 100);
    const struct voice *end = synth->voices + SYNTH_VOICES;
    bool silent = true;
    for (const struct voice *voice = synth->voices; voice < end; voice++)
        silent &= !voice->tone;

    for (int i = 0; i < count; i++) {
        float sum = 0;
        for (struct voice *voice = synth->voices; !silent && voice < end; voice++) {
            if (voice->tone)
                sum += next_sample(voice);
        }
        samples[i] = (int16_t)(gain * CLAMP(sum, -1, 1));
    }
}

bool synth_is_silent(const struct synth *synth)
{
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (synth->voices[i].tone)
            return false;
    }
    return true;
}
