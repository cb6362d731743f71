/* Usage: bench FILE.csv. Prints median times, and saves them. */
#include <catchcourt/base/text.h>
#include <catchcourt/cabinet/screen.h>
#include <catchcourt/platform/speaker.h>
#include <catchcourt/platform/synth.h>
#include <catchcourt/render/renderer.h>

#include <alsa/asoundlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SAMPLES = 601, SOUND_SAMPLES = 31, BALLS = 100, TICKS_PER_SAMPLE = 100 };

static FILE *csv;
static double samples[SAMPLES];

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *scene, int count)
{
    qsort(samples, count, sizeof *samples, compare);
    printf("%-26s %9.2f %9.2f\n", scene, samples[count / 2], samples[count * 99 / 100]);
    fprintf(csv, "%s,catchcourt,%.2f\n", scene, samples[count / 2]);
}

/* Catches until there are enough balls. Here and below, a hit is undone so that play goes on. */
static void crowd(struct game *game)
{
    while (game->ball_count < BALLS) {
        game->player = game->target;
        game_step(game, (struct game_input){0});
        game->end = END_NONE;
    }
}

static void bench_tick(void)
{
    static struct game game;
    game_init(&game, MODE_CLASSIC, 1);
    crowd(&game);
    for (int i = 0; i < SAMPLES; i++) {
        double start = microseconds();
        for (int tick = 0; tick < TICKS_PER_SAMPLE; tick++) {
            game.end = END_NONE;
            game.last_catch = game.tick;
            game_step(&game, (struct game_input){tick % 2 ? 64 : -64});
        }
        samples[i] = (microseconds() - start) / TICKS_PER_SAMPLE;
    }
    report("tick-100", SAMPLES);
}

/* As often as the rules or the limit on flashing allow, or oftener. */
static void set_off_effects(struct cabinet *cabinet, int frame)
{
    struct game *game = &cabinet->game;
    struct cc_vec place = game->balls[frame % BALLS].at;
    effects_note(&cabinet->effects, game, (struct game_events){.reversed = true}, cabinet->now);
    if (frame % 20 == 0) {
        game->score += 15;
        game->last_catch = game->tick;
        effects_add(&cabinet->effects, EFFECT_CATCH, place, 15, cabinet->now);
    }
    if (frame % 10 == 5)
        effects_add(&cabinet->effects, EFFECT_NEAR_MISS, place, 2, cabinet->now);
    if (frame % 48 == 0)
        effects_add(&cabinet->effects, EFFECT_RECORD, game->player, 0, cabinet->now);
}

static void bench_frame(const char *name, bool effects)
{
    static struct scene scene;
    struct cabinet_options options = cabinet_options_default();
    struct cabinet *cabinet = cabinet_create(&options, 1);
    struct renderer *renderer = renderer_create(1920, 1080, 0);
    struct surface buffers[2];
    for (int i = 0; i < 2; i++)
        surface_init(&buffers[i], PIXELS_XRGB8888, 1920, 1080, NULL, 0);
    cabinet_show(cabinet, 1920, 1080, 0);
    cabinet_go(cabinet, SCREEN_ROUND);
    crowd(&cabinet->game);

    for (int frame = -60; frame < SAMPLES; frame++) {
        for (int tick = 0; tick < 4; tick++) {
            game_step(&cabinet->game, (struct game_input){frame % 60 < 30 ? 64 : -64});
            cabinet->game.end = END_NONE;
            cabinet->game.ball_count = BALLS;
        }
        cabinet->last_tick = cabinet->now += MS(16);
        if (effects)
            set_off_effects(cabinet, frame + 60);

        double start = microseconds();
        cabinet_draw(cabinet, &scene);
        renderer_update(renderer, &scene);
        renderer_paint(renderer, &buffers[frame & 1]);
        samples[MAX(frame, 0)] = microseconds() - start;
    }
    report(name, SAMPLES);
    surface_finish(&buffers[0]);
    surface_finish(&buffers[1]);
    renderer_destroy(renderer);
    cabinet_destroy(cabinet);
}

static _Atomic double handed_over;

/* Takes the place of ALSA's own: a device that plays in real time, and notes the first sound. */
snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t size)
{
    (void)pcm;
    if (handed_over == 0 && ((const int16_t *)buffer)[size / 2] != 0)
        handed_over = microseconds();
    usleep(size * 1000000 / SYNTH_RATE);
    return (snd_pcm_sframes_t)size;
}

static void bench_sound(void)
{
    struct speaker *speaker = speaker_create("null", 70);
    for (int i = 0; i < SOUND_SAMPLES; i++) {
        usleep(60000 + 313 * i);
        handed_over = 0;
        double start = microseconds();
        speaker_play(speaker, SOUND_STEP, 0);
        while (handed_over == 0 && microseconds() - start < 1e6)
            usleep(100);
        samples[i] = handed_over - start;
    }
    report("sound-to-device", SOUND_SAMPLES);
    speaker_destroy(speaker);
}

int main(int argc, char **argv)
{
    text_use_utf8();
    if (argc != 2 || !(csv = fopen(argv[1], "we")))
        return 2;
    fputs("scene,subject,microseconds\n", csv);
    printf("%-26s %9s %9s\n", "microseconds", "median", "99%");
    bench_frame("frame-1080p-100", false);
    bench_frame("frame-1080p-100-effects", true);
    bench_tick();
    bench_sound();
    return fclose(csv) != 0;
}
