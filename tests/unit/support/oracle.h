/*
 * Distances in GMP rationals, by calculus: write the squared distance as a function of time and
 * minimise it. It shares no method with the collision core, which never divides.
 *
 * A point starts at `start` and slides by `move`; each result is its least squared distance.
 */
#pragma once

#include <gmp.h>
#include <stdint.h>

struct pair {
    long x, y;
};

void oracle_to_point(mpq_t result, struct pair start, struct pair move, struct pair point);
void oracle_to_segment(mpq_t result, struct pair start, struct pair move, struct pair a,
                       struct pair b);
void oracle_to_line(mpq_t result, struct pair start, struct pair move, struct pair a,
                    struct pair b);
void oracle_to_rect(mpq_t result, struct pair start, struct pair move, struct pair min,
                    struct pair max);

/* The side of the line a-b that the point is on, from the line's slope. */
int oracle_side(struct pair point, struct pair a, struct pair b);
