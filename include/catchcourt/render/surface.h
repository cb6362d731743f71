/* Pixels that the renderer writes and never reads, so they may be a write-combined mapping. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum pixel_format { PIXELS_XRGB8888, PIXELS_RGB565 };

struct surface {
    union pixman_image *image;
    int width, height;
    uint64_t frame; /* the renderer's note of which picture this holds; 0 is none */
};

/* With pixels NULL it allocates its own, and pitch is ignored. False if out of memory. */
bool surface_init(struct surface *surface, enum pixel_format format, int width, int height,
                  void *pixels, int pitch);
void surface_finish(struct surface *surface);

void *surface_pixels(const struct surface *surface);
int surface_pitch(const struct surface *surface);
