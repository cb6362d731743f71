#include <catchcourt/platform/synth.h>

#include <catchcourt/base/numbers.h>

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
    [SOUND_STEP] = {{0, 35, 660, 660, 0.2F, 0.2F}},
    [SOUND_SELECT] = {{0, 70, 523, 523, 0.35F, 0.4F}, {60, 110, 784, 784, 0.35F, 0.4F}},
    [SOUND_REFUSE] = {{0, 110, 196, 185, 0.4F, 1}, {130, 180, 147, 139, 0.4F, 1}},
    [SOUND_GO] = {{0, 220, 1047, 1047, 0.35F, 0.3F}, {0, 220, 523, 523, 0.2F, 0.3F}},
    [SOUND_CATCH] = {{0, 170, 262, 262, 0.5F, 0.35F}, {40, 120, 524, 524, 0.2F, 0}},
    [SOUND_REVERSE] = {{0, 60, 520, 220, 0.3F, 0.2F}, {55, 70, 220, 520, 0.3F, 0.2F}},
    [SOUND_NEAR_MISS] = {{0, 90, 2200, 1100, 0.14F, 0}},
    [SOUND_RAIL] = {{0, 140, 165, 150, 0.35F, 1}},
    [SOUND_HIT] = {{0, 550, 330, 50, 0.45F, 1}, {0, 400, 233, 44, 0.3F, 1}},
    [SOUND_RECORD] = {{0, 120, 523, 523, 0.3F, 0.5F},
                      {90, 120, 659, 659, 0.3F, 0.5F},
                      {180, 120, 784, 784, 0.3F, 0.5F},
                      {270, 450, 1047, 1047, 0.35F, 0.5F}},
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
        synth->voices[synth->next] =
            (struct voice){tone, transposition(pitch), .age = -tone->delay * (SYNTH_RATE / 1000)};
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
