/* The one wide multiply. 32-bit ARM has no __int128, and one code path keeps every CPU alike. */
#pragma once

#include <stdint.h>

struct wide {
    uint64_t high, low;
};

static inline struct wide wide_multiply(uint64_t a, uint64_t b)
{
    uint64_t a_low = (uint32_t)a, a_high = a >> 32;
    uint64_t b_low = (uint32_t)b, b_high = b >> 32;

    /* A 32x32 product leaves room for a 32-bit carry, so none of these sums wraps. */
    uint64_t bottom = a_low * b_low;
    uint64_t first = a_high * b_low + (bottom >> 32);
    uint64_t second = a_low * b_high + (uint32_t)first;
    return (struct wide){
        .high = a_high * b_high + (first >> 32) + (second >> 32),
        .low = (second << 32) | (uint32_t)bottom,
    };
}

/* -1, 0 or 1 as a is below, equal to or above b. */
static inline int wide_compare(struct wide a, struct wide b)
{
    if (a.high != b.high)
        return a.high < b.high ? -1 : 1;
    return (a.low > b.low) - (a.low < b.low);
}
