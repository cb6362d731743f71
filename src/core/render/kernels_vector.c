/*
 * Built once for each vector width. A row that is no multiple of the width ends with a vector that
 * overlaps the one before, or in blend, with one whose spare lanes are left as they were.
 */
#include "kernels.h"
#include "lanes.h"

_Static_assert(LANES <= KERNEL_OVERRUN, "blend stays within the slack that callers leave");

static void fill(const struct block *to, uint32_t colour)
{
    struct block block = *to;
    if (block.width < LANES) {
        kernels_plain.fill(to, colour);
        return;
    }
    pixels paint = (pixels){0} + colour;
    for (int y = 0; y < block.rows; y++) {
        uint32_t *row = block_row(&block, y), *last = row + block.width - LANES;
        for (; row < last; row += LANES)
            *(pixels *)row = paint;
        *(pixels *)last = paint;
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

static void blend(const struct block *to, struct mask mask, uint32_t colour)
{
    static const uint32_t on_then_off[2 * 8] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    struct block block = *to;
    int last = (block.width - 1) / LANES * LANES;
    halves paint = (halves)((pixels){0} + colour);
    halves opacity = (halves){0} + (uint16_t)kernel_share(colour >> 24);
    halves last_opacity = opacity & (halves)(*(pixels *)&on_then_off[8 - (block.width - last)]);
    for (int y = 0; y < block.rows; y++, mask.first += mask.pitch) {
        uint32_t *row = block_row(&block, y);
        for (int x = 0; x < last; x += LANES)
            blend_lanes(row + x, mask.first + x, paint, opacity);
        blend_lanes(row + last, mask.first + last, paint, last_opacity);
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
    for (int y = 0; y < block.rows; y++) {
        uint32_t *row = block_row(&block, y), *out = (uint32_t *)((char *)to + y * pitch);
        for (int x = 0; x < last; x += LANES)
            *(pixels *)(out + x) = *(pixels *)(row + x);
        *(pixels *)(out + last) = *(pixels *)(row + last);
    }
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
