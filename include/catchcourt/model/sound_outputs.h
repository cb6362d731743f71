/* The places that sound could come out of. */
#pragma once

#include <stdint.h>

enum { SOUND_OUTPUT_LIMIT = 24 };

#define AUTOMATIC_SOUND "auto"

struct sound_output {
    char name[64];  /* for ALSA, and for [sound] device */
    char label[96]; /* for people */
};

struct sound_outputs {
    int count;
    int chosen; /* by [sound] device; -1 if that names none of them */
    struct sound_output all[SOUND_OUTPUT_LIMIT];
};

/* Tells which HDMI port has the picture. */
struct monitor_mark {
    uint32_t model; /* as its EDID and its ELD both give it; 0 if unknown */
    int port;       /* among the HDMI ports, from 0; for two of one model */
};
