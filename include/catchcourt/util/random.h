/* A seeded random stream (SplitMix64). Saved replays depend on its exact output. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state; /* any value is a good seed */
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

/*
 * Uniform in low..high, both included. C leaves the order of arguments and initialisers open, so
 * give each draw a statement of its own.
 */
static inline int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    return (int32_t)(low + (int64_t)(random_next(random) % (uint64_t)((int64_t)high - low + 1)));
}
