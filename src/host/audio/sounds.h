/* What each sound is made of. */
#pragma once

#include <catchcourt/model/request.h>

enum { TONES_PER_SOUND = 8 };

/* A glide from one frequency to another that dies away. Times are in milliseconds. */
struct tone {
    int delay, length;
    float from, to; /* hertz */
    float gain;
    float edge; /* 0 is round like a flute; 1 is hard like a square wave */
};

/* Each list ends at a tone of no length. */
extern const struct tone sound_tones[SOUND_COUNT][TONES_PER_SOUND];
