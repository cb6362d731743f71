/* A venue's pictures and type, ready to draw. Whoever loads one gives it an id that is new. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Upright, and at the size that it is shown. */
struct picture {
    uint64_t id;
    int width, height;
    bool opaque;
    bool needs_plate;  /* its outline would be lost against the ground that it was read for */
    uint32_t pixels[]; /* 0xAARRGGBB, premultiplied, with no gaps between rows */
};

/* The bytes of a font file. */
struct typeface {
    uint64_t id;
    const char *bytes;
    size_t size;
};
