#include "kernels.h"

#include <string.h>

static void fill(const struct block *to, uint32_t colour)
{
    for (int y = 0; y < to->rows; y++) {
        for (int x = 0; x < to->width; x++)
            block_row(to, y)[x] = colour;
    }
}

/* The rounding multiply that both AVX2 and NEON have as one instruction. */
static int scale(int value, int share)
{
    return (value * share + (1 << 14)) >> 15;
}

static uint32_t mix(uint32_t under, uint32_t over, int share)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int from = (int)(under >> shift & 0xff), to = (int)(over >> shift & 0xff);
        result |= (uint32_t)(from + scale(to - from, share)) << shift;
    }
    return result;
}

static void blend(const struct block *to, struct mask mask, uint32_t colour)
{
    for (int y = 0; y < to->rows; y++) {
        uint32_t *row = block_row(to, y);
        for (int x = 0; x < to->width; x++) {
            int share =
                scale(kernel_share(mask.first[y * mask.pitch + x]), kernel_share(colour >> 24));
            row[x] = mix(row[x], colour, share);
        }
    }
}

static void copy(const struct block *from, void *to, int pitch)
{
    for (int y = 0; y < from->rows; y++)
        memcpy((char *)to + y * pitch, block_row(from, y), sizeof(uint32_t) * from->width);
}

static void copy_as_565(const struct block *from, void *to, int pitch)
{
    for (int y = 0; y < from->rows; y++) {
        uint16_t *row = (uint16_t *)((char *)to + y * pitch);
        for (int x = 0; x < from->width; x++) {
            uint32_t pixel = block_row(from, y)[x];
            row[x] = (pixel >> 8 & 0xf800) | (pixel >> 5 & 0x07e0) | (pixel >> 3 & 0x001f);
        }
    }
}

const struct kernels kernels_plain = {
    .name = "plain", .fill = fill, .blend = blend, .copy = copy, .copy_as_565 = copy_as_565};
