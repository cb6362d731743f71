/* From an event to the first samples of its sound being handed to ALSA. */
#include "bench.h"
#include "host/audio/synth.h"

#include <catchcourt/audio/speaker.h>

#include <alsa/asoundlib.h>
#include <stdio.h>
#include <unistd.h>

enum { SAMPLES = 31 };

static _Atomic double handed_over;

/* Takes the place of ALSA's own: a device that plays in real time, and notes the first sound. */
snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t size)
{
    (void)pcm;
    if (handed_over == 0 && ((const int16_t *)buffer)[size / 2] != 0)
        handed_over = bench_microseconds();
    usleep(size * 1000000 / SYNTH_RATE);
    return (snd_pcm_sframes_t)size;
}

void bench_sound(void)
{
    double samples[SAMPLES];
    struct speaker *speaker = speaker_create("null", 70);
    for (int i = 0; i < SAMPLES; i++) {
        usleep(60000 + 313 * i);
        handed_over = 0;
        double start = bench_microseconds();
        speaker_play(speaker, SOUND_STEP, 0);
        while (handed_over == 0 && bench_microseconds() - start < 1e6)
            usleep(100);
        samples[i] = handed_over - start;
    }
    double median = bench_record("sound-to-device", "catchcourt", samples, SAMPLES);
    printf("sound-to-device: %.0f, and at worst %.0f\n", median, samples[SAMPLES - 1]);
    speaker_destroy(speaker);
}
