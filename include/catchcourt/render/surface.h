/* Pixels that the renderer writes and never reads, so they may be a write-combined mapping. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SCREEN_SIDE_LIMIT = 8192 };

enum pixel_format { PIXELS_XRGB8888, PIXELS_RGB565 };

struct surface {
    enum pixel_format format;
    int width, height;
    void *pixels;
    int pitch;      /* in bytes */
    uint64_t frame; /* the renderer's note of which picture this holds; 0 is none */
};

/* An XRGB8888 or RGB565 surface in ordinary memory. False if there is not enough. */
bool surface_init(struct surface *surface, enum pixel_format format, int width, int height);
void surface_finish(struct surface *surface);

static inline int pixel_format_bytes(enum pixel_format format)
{
    return format == PIXELS_RGB565 ? 2 : 4;
}
