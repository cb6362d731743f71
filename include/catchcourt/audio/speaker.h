/* Plays sounds through ALSA on a thread of its own. No call here waits for the device. */
#pragma once

#include <catchcourt/model/request.h>
#include <catchcourt/model/sound_outputs.h>

struct speaker;

/*
 * With no such device it is silent, says so once, and tries again when there is more to play.
 * At volume 0 it opens no device.
 */
struct speaker *speaker_create(const char *device, int volume);
void speaker_destroy(struct speaker *speaker);

/* Takes effect on its thread, a moment later. */
void speaker_retune(struct speaker *speaker, const char *device, int volume);

/* With AUTOMATIC_SOUND as its device, it prefers this monitor's speakers. */
void speaker_set_picture(struct speaker *speaker, struct monitor_mark picture);

/* As they were found after the last call; at first, none. */
void speaker_list_outputs(struct speaker *speaker, struct sound_outputs *outputs);

void speaker_play(struct speaker *speaker, enum sound sound, int pitch);
