/*
 * Built once for each vector width. A row that is no multiple of the width ends with a vector that
 * overlaps the one before, or in blend, with one whose spare lanes are left as they were.
 */
#include "kernels.h"
#include "lanes.h"

#include <catchcourt/util/numbers.h>

_Static_assert(LANES <= KERNEL_OVERRUN, "blend stays within the slack that callers leave");

enum { WIDE_MASK = 40 };
enum { STRIDE = 4 * LANES }; /* for wide blocks, where a loop's own upkeep would be half its work */

/* It takes no `pixels`: GCC 14 for arm64 crashes on an argument of an unaligned vector type. */
static inline void fill_four(uint32_t *to, uint32_t colour)
{
    pixels *out = (pixels *)to;
    out[0] = out[1] = out[2] = out[3] = (pixels){0} + colour;
}

static void fill(const struct block *to, uint32_t colour)
{
    struct block block = *to;
    if (block.width < LANES) {
        kernels_plain.fill(to, colour);
        return;
    }
    pixels paint = (pixels){0} + colour;
    if (block.width >= STRIDE) {
        for (int y = 0; y < block.rows; y++) {
            uint32_t *row = block_row(&block, y), *last = row + block.width - STRIDE;
            for (; row < last; row += STRIDE)
                fill_four(row, colour);
            fill_four(last, colour);
        }
        return;
    }
    char *at = block.pixels;
    ptrdiff_t last = 4 * (block.width - LANES), second = MIN(4 * LANES, last),
              third = MIN(8 * LANES, last);
    for (int rows = block.rows; rows > 0; rows--, at += block.pitch) {
        *(pixels *)at = *(pixels *)(at + second) = paint;
        *(pixels *)(at + third) = *(pixels *)(at + last) = paint;
    }
}

/* Blue and red are the halves' low bytes, and green and alpha their high ones. */
static inline void blend_lanes(uint32_t *to, const uint8_t *mask, halves colour, halves opacity)
{
    halves under = (halves)(*(pixels *)to);
    halves share = lanes_scale(lanes_spread(mask) >> 1, opacity);
    halves low = lanes_scale((colour & 0xff) - (under & 0xff), share);
    halves high = lanes_scale((colour >> 8) - (under >> 8), share);
    *(pixels *)to = (pixels)(under + low + (high << 8));
}

/* A large shape or letter is mostly all or nothing, which needs no arithmetic. */
static inline void blend_wide_row(uint32_t *row, const uint8_t *mask, int count, uint32_t colour,
                                  halves opacity)
{
    lane_levels solid = colour >> 24 == 0xff ? (lane_levels)-1 : 0;
    pixels paint = (pixels){0} + colour;
    for (int x = 0; x < count; x += LANES) {
        lane_levels levels;
        memcpy(&levels, mask + x, sizeof levels);
        if (levels == 0)
            continue;
        if (levels == solid)
            *(pixels *)(row + x) = paint;
        else
            blend_lanes(row + x, mask + x, (halves)paint, opacity);
    }
}

static void blend(const struct block *to, struct mask mask, uint32_t colour)
{
    static const uint32_t on_then_off[2 * 8] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    struct block block = *to;
    int last = (block.width - 1) / LANES * LANES;
    halves paint = (halves)((pixels){0} + colour);
    halves opacity = (halves){0} + (uint16_t)kernel_share(colour >> 24);
    halves last_opacity = opacity & (halves)(*(pixels *)&on_then_off[8 - (block.width - last)]);
    int x = 0;
    if (last >= WIDE_MASK) {
        for (int y = 0; y < block.rows; y++)
            blend_wide_row(block_row(&block, y), mask.first + y * mask.pitch, last, colour,
                           opacity);
        x = last;
    }
    /* Down each column: a ball's rows are too short to be worth a loop of their own. */
    for (; x <= last; x += LANES) {
        halves column_opacity = x < last ? opacity : last_opacity;
        char *at = (char *)block.pixels + 4 * x;
        const uint8_t *levels = mask.first + x;
#pragma GCC unroll 2
        for (int rows = block.rows; rows > 0; rows--, at += block.pitch, levels += mask.pitch)
            blend_lanes((uint32_t *)at, levels, paint, column_opacity);
    }
}

static inline void copy_four(uint32_t *to, const uint32_t *from)
{
    const pixels *in = (const pixels *)from;
    pixels *out = (pixels *)to, a = in[0], b = in[1], c = in[2], d = in[3];
    out[0] = a, out[1] = b, out[2] = c, out[3] = d;
}

static void copy_wide(struct block block, void *to, int pitch)
{
    int last = block.width - STRIDE;
    for (int y = 0; y < block.rows; y++) {
        uint32_t *row = block_row(&block, y), *out = (uint32_t *)((char *)to + y * pitch);
        for (int x = 0; x < last; x += STRIDE)
            copy_four(out + x, row + x);
        copy_four(out + last, row + last);
    }
}

/* With a constant number of vectors before a row's last, there is no inner loop. */
static inline void copy_narrow(struct block block, char *to, int pitch, int before_last)
{
    const char *from = block.pixels;
    ptrdiff_t last = 4 * (block.width - LANES);
#pragma GCC unroll 2
    for (int rows = block.rows; rows > 0; rows--, from += block.pitch, to += pitch) {
#pragma GCC unroll 3
        for (int i = 0; i < before_last; i++)
            ((pixels *)to)[i] = ((const pixels *)from)[i];
        *(pixels *)(to + last) = *(const pixels *)(from + last);
    }
}

static void copy(const struct block *from, void *to, int pitch)
{
    struct block block = *from;
    int last = block.width - LANES;
    if (last < 0) {
        kernels_plain.copy(from, to, pitch);
        return;
    }
    if (block.width >= STRIDE)
        copy_wide(block, to, pitch);
    else if (last > 2 * LANES)
        copy_narrow(block, to, pitch, 3);
    else if (last > LANES)
        copy_narrow(block, to, pitch, 2);
    else
        copy_narrow(block, to, pitch, 1);
}

static inline void store_as_565(uint16_t *to, const uint32_t *from)
{
    pixels wide = *(const pixels *)from;
    wide = (wide >> 8 & 0xf800) | (wide >> 5 & 0x07e0) | (wide >> 3 & 0x001f);
    *(pixels_565 *)to = __builtin_convertvector(wide, pixels_565);
}

static void copy_as_565(const struct block *from, void *to, int pitch)
{
    struct block block = *from;
    int last = block.width - LANES;
    if (last < 0) {
        kernels_plain.copy_as_565(from, to, pitch);
        return;
    }
    for (int y = 0; y < block.rows; y++) {
        uint16_t *out = (uint16_t *)((char *)to + y * pitch);
        for (int x = 0; x < last; x += LANES)
            store_as_565(out + x, block_row(&block, y) + x);
        store_as_565(out + last, block_row(&block, y) + last);
    }
}

const struct kernels LANES_KERNELS = {
    .name = LANES_NAME, .fill = fill, .blend = blend, .copy = copy, .copy_as_565 = copy_as_565};
