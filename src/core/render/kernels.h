/*
 * The loops that touch pixels. Every set gives the same pixels as the plain one, which defines
 * them. Blocks are width x rows pixels, and pitches are in bytes.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* blend may read this many pixels past a row of the block or the mask, and write the same back. */
enum { KERNEL_OVERRUN = 8 };

struct block {
    void *pixels;
    int pitch, width, rows;
};

/* How much of each pixel is covered, from 0 to 255. */
struct mask {
    const uint8_t *first;
    int pitch;
};

struct kernels {
    const char *name;
    void (*fill)(const struct block *to, uint32_t colour);
    void (*blend)(const struct block *to, struct mask mask, uint32_t colour);
    void (*copy)(const struct block *from, void *to, int pitch);
    void (*copy_as_565)(const struct block *from, void *to, int pitch);
};

extern const struct kernels kernels_plain;
extern const struct kernels kernels_128_bit; /* SSE2 or NEON */
extern const struct kernels kernels_256_bit; /* AVX2 */

/* The sets that this processor can run: the fastest first, the plain one last, and then NULL. */
const struct kernels *const *kernels_usable(void);

static inline uint32_t *block_row(const struct block *block, int y)
{
    return (uint32_t *)((char *)block->pixels + (ptrdiff_t)y * block->pitch);
}

/* 0..255 as a fraction of 2^15. */
static inline int16_t kernel_share(uint8_t level)
{
    return (int16_t)(level * 257 / 2);
}
