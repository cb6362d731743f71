#include <catchcourt/rules/vector.h>

#include <stdlib.h>

static int64_t square_root(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = 1U << 31; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= value)
            root |= bit;
    }
    return (int64_t)root;
}

static int32_t divide_to_nearest(int64_t value, int64_t divisor)
{
    return (int32_t)((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

int32_t vec_length(struct cc_vec a)
{
    return (int32_t)square_root(vec_dot(a, a));
}

struct cc_vec vec_with_length(struct cc_vec a, int32_t length)
{
    if (a.x == 0 && a.y == 0)
        return a;
    /* A long vector's whole-number length is precise enough to divide by; a short one's is not. */
    while (abs(a.x) < 1 << 24 && abs(a.y) < 1 << 24)
        a = vec_add(a, a);
    int64_t old = vec_length(a);
    return (struct cc_vec){divide_to_nearest((int64_t)a.x * length, old),
                           divide_to_nearest((int64_t)a.y * length, old)};
}

struct cc_vec vec_limit(struct cc_vec a, int32_t length)
{
    return vec_closer_than(a, VEC_ZERO, length) ? a : vec_with_length(a, length);
}
