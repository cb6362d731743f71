/* Plays sounds through ALSA on a thread of its own. No call here waits for the device. */
#pragma once

#include <catchcourt/model/request.h>

struct speaker;

/*
 * With no such device it is silent, says so once, and tries again when there is more to play.
 * At volume 0 it opens no device.
 */
struct speaker *speaker_create(const char *device, int volume);
void speaker_destroy(struct speaker *speaker);

/* Takes effect on its thread, a moment later. */
void speaker_retune(struct speaker *speaker, const char *device, int volume);

void speaker_play(struct speaker *speaker, enum sound sound, int pitch);
