#include "synth.h"

#include <catchcourt/util/numbers.h>

#include <math.h>

enum { TONES_PER_SOUND = 4, HIGHEST_PITCH = 24, ATTACK_SAMPLES = SYNTH_RATE / 1000 };

/* A glide from one frequency to another that dies away. Times are in milliseconds. */
struct tone {
    int delay, length;
    float from, to; /* hertz */
    float gain;
    float edge; /* 0 is round like a flute; 1 is hard like a square wave */
};

static const struct tone sounds[SOUND_COUNT][TONES_PER_SOUND] = {
    [SOUND_STEP] = {{.delay = 0, .length = 35, .from = 660, .to = 660, .gain = 0.2F, .edge = 0.2F}},
    [SOUND_SELECT] =
        {{.delay = 0, .length = 70, .from = 523, .to = 523, .gain = 0.35F, .edge = 0.4F},
         {.delay = 60, .length = 110, .from = 784, .to = 784, .gain = 0.35F, .edge = 0.4F}},
    [SOUND_REFUSE] =
        {{.delay = 0, .length = 110, .from = 196, .to = 185, .gain = 0.4F, .edge = 1},
         {.delay = 130, .length = 180, .from = 147, .to = 139, .gain = 0.4F, .edge = 1}},
    [SOUND_GO] =
        {{.delay = 0, .length = 220, .from = 1047, .to = 1047, .gain = 0.35F, .edge = 0.3F},
         {.delay = 0, .length = 220, .from = 523, .to = 523, .gain = 0.2F, .edge = 0.3F}},
    [SOUND_CATCH] =
        {{.delay = 0, .length = 170, .from = 262, .to = 262, .gain = 0.5F, .edge = 0.35F},
         {.delay = 40, .length = 120, .from = 524, .to = 524, .gain = 0.2F, .edge = 0}},
    [SOUND_REVERSE] =
        {{.delay = 0, .length = 60, .from = 520, .to = 220, .gain = 0.3F, .edge = 0.2F},
         {.delay = 55, .length = 70, .from = 220, .to = 520, .gain = 0.3F, .edge = 0.2F}},
    [SOUND_NEAR_MISS] =
        {{.delay = 0, .length = 90, .from = 2200, .to = 1100, .gain = 0.14F, .edge = 0}},
    [SOUND_RAIL] = {{.delay = 0, .length = 140, .from = 165, .to = 150, .gain = 0.35F, .edge = 1}},
    [SOUND_HIT] = {{.delay = 0, .length = 550, .from = 330, .to = 50, .gain = 0.45F, .edge = 1},
                   {.delay = 0, .length = 400, .from = 233, .to = 44, .gain = 0.3F, .edge = 1}},
    [SOUND_RECORD] =
        {{.delay = 0, .length = 120, .from = 523, .to = 523, .gain = 0.3F, .edge = 0.5F},
         {.delay = 90, .length = 120, .from = 659, .to = 659, .gain = 0.3F, .edge = 0.5F},
         {.delay = 180, .length = 120, .from = 784, .to = 784, .gain = 0.3F, .edge = 0.5F},
         {.delay = 270, .length = 450, .from = 1047, .to = 1047, .gain = 0.35F, .edge = 0.5F}},
};

/* Up a major scale. */
static float transposition(int pitch)
{
    static const int semitones[] = {0, 2, 4, 5, 7, 9, 11};
    int step = CLAMP(pitch, 0, HIGHEST_PITCH), octave = step / 7;
    return exp2f((float)octave + (float)semitones[step % 7] / 12);
}

void synth_start(struct synth *synth, enum sound sound, int pitch)
{
    for (const struct tone *tone = sounds[sound]; tone < sounds[sound] + TONES_PER_SOUND; tone++) {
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
