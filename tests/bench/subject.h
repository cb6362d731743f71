/* One way to get a stage's picture into the buffer that would be flipped, without reading that. */
#pragma once

#include "stage.h"

struct subject {
    const char *name;
    /* Only catchcourt is asked for a rotation, or for RGB565. */
    void (*start)(const struct stage *stage, int rotation);
    /* The buffers take turns, and their `frame` starts at 0. */
    void (*draw)(const struct stage *stage, struct surface *buffer);
    void (*stop)(void);
};

extern const struct subject subject_catchcourt, subject_cairo, subject_sdl2, subject_pixman,
    subject_copy;

/* Times upright XRGB8888 frames into two buffers. `prepare` may be NULL, and is not timed. */
void subject_time(const struct subject *subject, struct stage *stage,
                  void (*prepare)(struct cabinet *cabinet, int frame), int warm_frames,
                  int timed_frames, double *samples);
