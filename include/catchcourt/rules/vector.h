/* Integer vector arithmetic for things on the court. */
#pragma once

#include <catchcourt/collision.h>
#include <catchcourt/util/random.h>

#define VEC_ZERO ((struct cc_vec){0, 0})

static inline struct cc_vec vec_add(struct cc_vec a, struct cc_vec b)
{
    return (struct cc_vec){a.x + b.x, a.y + b.y};
}

static inline struct cc_vec vec_sub(struct cc_vec a, struct cc_vec b)
{
    return (struct cc_vec){a.x - b.x, a.y - b.y};
}

/* Multiplies by a fraction, rounding towards zero. */
static inline struct cc_vec vec_scale(struct cc_vec a, int64_t times, int64_t over)
{
    return (struct cc_vec){(int32_t)(a.x * times / over), (int32_t)(a.y * times / over)};
}

static inline int64_t vec_dot(struct cc_vec a, struct cc_vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline bool vec_closer_than(struct cc_vec a, struct cc_vec b, int32_t distance)
{
    return vec_dot(vec_sub(a, b), vec_sub(a, b)) < (int64_t)distance * distance;
}

/* Each coordinate is in low..high. */
static inline struct cc_vec vec_random(struct random *random, int32_t low, int32_t high)
{
    int32_t x = random_between(random, low, high);
    int32_t y = random_between(random, low, high);
    return (struct cc_vec){x, y};
}

/* Rounded down. */
int32_t vec_length(struct cc_vec a);

/* The same direction at a new length, to the nearest step. The zero vector stays zero. */
struct cc_vec vec_with_length(struct cc_vec a, int32_t length);

/* Shortened to the length if it is longer. */
struct cc_vec vec_limit(struct cc_vec a, int32_t length);
