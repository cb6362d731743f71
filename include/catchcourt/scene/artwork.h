/* A venue's pictures and type, ready to draw. Whoever loads one gives it an id that is new. */
#pragma once

#include <catchcourt/palette/palette.h>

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

/* A pixel as it is before premultiplying. */
static inline argb picture_colour(uint32_t pixel)
{
    argb alpha = pixel >> 24, colour = alpha;
    for (int shift = 16; shift >= 0; shift -= 8)
        colour = colour << 8 | (alpha ? (pixel >> shift & 0xff) * 255 / alpha : 0);
    return colour;
}

/* The bytes of a font file. */
struct typeface {
    uint64_t id;
    char *bytes;
    size_t size;
};

enum picture_use {
    PICTURE_TITLE_LOGO,
    PICTURE_LOGO,
    PICTURE_DUEL_LOGO,
    PICTURE_SLIDE,
    PICTURE_USES
};

/* What a picture is read for: the room that it must fit, and the colour behind it. */
struct picture_frame {
    int width, height; /* 0 for a logo that is not wanted */
    argb ground;
};

struct picture_frames {
    struct picture_frame of[PICTURE_USES];
};

/* Any may be NULL. */
struct artwork {
    struct picture *pictures[PICTURE_USES];
    struct typeface *typeface;
};
