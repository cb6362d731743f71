#include <catchcourt/audio/speaker.h>

#include "synth.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/os/worker.h>
#include <catchcourt/util/numbers.h>

#include <alsa/asoundlib.h>

#define CHUNK MS(5)
#define DEVICE_BUFFER MS(30)
#define STUCK SECONDS(1)
#define RETRY_AFTER SECONDS(5)
/* An HDMI sink takes a while to wake, so silence flows for a time after the last sound. */
#define STAY_OPEN SECONDS(20)

enum { CHUNK_SAMPLES = SYNTH_RATE * CHUNK / SECONDS(1), QUEUE_LIMIT = 16 };

struct tuning {
    char device[256];
    int volume;
};

struct speaker {

    struct worker worker; /* its lock guards this group */
    int queued;
    struct cue {
        enum sound sound;
        int pitch;
        micros at;
    } queue[QUEUE_LIMIT];
    bool complained;
    struct tuning wanted;

    /* The thread's own. */
    struct tuning tuning;
    snd_pcm_t *pcm;
    struct synth synth;
    micros last_sound, next_try, written_until;
};

/* With the lock held. Once, until the device has played properly again. */
static void complain(struct speaker *speaker, const char *why)
{
    if (!speaker->complained)
        log_line(LOG_WARN,
                 "no sound: the ALSA device \"%s\" %s; check [sound] device, or set "
                 "[sound] volume to 0",
                 speaker->wanted.device, why);
    speaker->complained = true;
}

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static int open_device(struct speaker *speaker)
{
    int error = snd_pcm_open(&speaker->pcm, speaker->tuning.device, SND_PCM_STREAM_PLAYBACK,
                             SND_PCM_NONBLOCK);
    if (error < 0) {
        speaker->pcm = NULL;
        return error;
    }
    return snd_pcm_set_params(speaker->pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1,
                              SYNTH_RATE, 1, DEVICE_BUFFER);
}

static void close_device(struct speaker *speaker)
{
    if (speaker->pcm)
        snd_pcm_close(speaker->pcm);
    speaker->pcm = NULL;
    speaker->synth = (struct synth){0};
}

static int write_chunk(struct speaker *speaker)
{
    int16_t samples[CHUNK_SAMPLES];
    synth_render(&speaker->synth, speaker->tuning.volume, samples, CHUNK_SAMPLES);
    micros deadline = clock_now() + STUCK;
    for (int done = 0; done < CHUNK_SAMPLES;) {
        int result = (int)snd_pcm_writei(speaker->pcm, samples + done, CHUNK_SAMPLES - done);
        if (clock_now() > deadline && result <= 0)
            return -ETIMEDOUT;
        if (result == -EAGAIN || result == 0)
            snd_pcm_wait(speaker->pcm, 100);
        else if (result > 0)
            done += result;
        else if (result != -EPIPE && result != -ESTRPIPE)
            return result;
        else
            snd_pcm_prepare(speaker->pcm); /* it ran dry, or the machine slept */
    }
    return 0;
}

/* Without the lock: any of this may block. */
static int feed_device(struct speaker *speaker)
{
    int error = speaker->pcm ? 0 : open_device(speaker);
    if (!error)
        error = write_chunk(speaker);
    micros now = clock_now();
    /* A shade fast, so that it binds only on a device that never blocks, such as "null". */
    speaker->written_until = MAX(speaker->written_until, now) + CHUNK * 9 / 10;
    if (error)
        speaker->next_try = now + RETRY_AFTER;
    if (error || now - speaker->last_sound > STAY_OPEN)
        close_device(speaker);
    return error;
}

/* With the lock held. True if the device is another now. */
static bool follow_tuning(struct speaker *speaker)
{
    struct tuning was = speaker->tuning, is = speaker->tuning = speaker->wanted;
    if (strcmp(was.device, is.device) == 0 && !was.volume == !is.volume)
        return false;
    speaker->complained = false;
    speaker->next_try = 0;
    worker_unlock(&speaker->worker);
    close_device(speaker);
    worker_lock(&speaker->worker);
    return true;
}

static void *run(void *context)
{
    struct speaker *speaker = context;
    struct worker *worker = &speaker->worker;
    bool wanted = false;
    worker_lock(worker);
    while (!worker->stopping) {
        if (follow_tuning(speaker)) {
            wanted = true; /* at once, so that a missing device is reported early */
            continue;
        }
        micros now = clock_now();
        for (int i = 0; i < speaker->queued && now >= speaker->next_try; i++) {
            if (now - speaker->queue[i].at < STUCK)
                synth_start(&speaker->synth, speaker->queue[i].sound, speaker->queue[i].pitch);
            speaker->last_sound = now;
            wanted = true;
        }
        speaker->queued = 0;
        if (!wanted || speaker->tuning.volume == 0) {
            worker_wait(worker, now + SECONDS(3600));
            continue;
        }
        worker_unlock(worker);
        int error = feed_device(speaker);
        worker_lock(worker);

        wanted = speaker->pcm;
        if (error)
            complain(speaker, error == -ETIMEDOUT ? "is stuck" : "cannot be used");
        else if (!wanted)
            speaker->complained = false;
        if (!speaker->queued && speaker->written_until - clock_now() > 2 * DEVICE_BUFFER)
            worker_wait(worker, speaker->written_until - 2 * DEVICE_BUFFER);
    }
    worker_unlock(worker);
    close_device(speaker);
    snd_config_update_free_global();
    return NULL;
}

struct speaker *speaker_create(const char *device, int volume)
{
    struct speaker *speaker = must_have(calloc(1, sizeof *speaker));
    snd_lib_error_set_handler(ignore_alsa);
    worker_start(&speaker->worker, "sound", run, speaker);
    speaker_retune(speaker, device, volume);
    return speaker;
}

void speaker_retune(struct speaker *speaker, const char *device, int volume)
{
    worker_lock(&speaker->worker);
    snprintf(speaker->wanted.device, sizeof speaker->wanted.device, "%s", device);
    speaker->wanted.volume = volume;
    worker_wake(&speaker->worker);
    worker_unlock(&speaker->worker);
}

void speaker_destroy(struct speaker *speaker)
{
    /* A thread that is stuck in the driver is left behind, with its memory. */
    if (!speaker || !worker_stop(&speaker->worker, MS(300)))
        return;
    free(speaker);
}

void speaker_play(struct speaker *speaker, enum sound sound, int pitch)
{
    micros now = clock_now();
    worker_lock(&speaker->worker);
    if (speaker->queued > 0 && now - speaker->queue[0].at > 2 * STUCK)
        complain(speaker, "is stuck");
    if (speaker->queued < QUEUE_LIMIT)
        speaker->queue[speaker->queued++] = (struct cue){.sound = sound, .pitch = pitch, .at = now};
    worker_wake(&speaker->worker);
    worker_unlock(&speaker->worker);
}
