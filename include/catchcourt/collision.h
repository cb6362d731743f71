/*
 * Exact collision tests for circles, lines, segments and rectangles, at rest and in motion.
 *
 * Everything is integer arithmetic with no rounding, so an answer is the same on every machine.
 * Nothing allocates, and nothing keeps state.
 *
 * Range: nothing overflows while every coordinate and every component of a move is within
 * -CC_LIMIT..CC_LIMIT, and every radius is within 0..CC_LIMIT. The functions do not check.
 *
 * Build with: pkg-config --cflags --libs catchcourt-collision
 */
#ifndef CATCHCOURT_COLLISION_H
#define CATCHCOURT_COLLISION_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One court unit. The tests themselves work at any scale. */
#define CC_UNIT 65536
#define CC_LIMIT (4096 * CC_UNIT)

struct cc_vec {
    int32_t x, y;
};

struct cc_circle {
    struct cc_vec centre;
    int32_t radius;
};

/* Axis-aligned, with min <= max on both axes. */
struct cc_rect {
    struct cc_vec min, max;
};

/* The line through two points, or the segment between them. Fill it with cc_line_init. */
struct cc_line {
    struct cc_vec from, to;
    struct cc_vec direction; /* to - from */
    int64_t length_squared;
};

/* Two equal points make no line: returns false and leaves *line alone. */
bool cc_line_init(struct cc_line *line, struct cc_vec from, struct cc_vec to);

/* 0 on the line, 1 on the side that +y is on when the line runs along +x, else -1. */
int cc_line_side(const struct cc_line *line, struct cc_vec point);

/* A circle that touches an edge is not inside. */
bool cc_circle_inside_rect(struct cc_circle circle, struct cc_rect rect);

/* Touching is a hit. The rectangle is solid. */
bool cc_circle_hits_circle(struct cc_circle a, struct cc_circle b);
bool cc_circle_hits_rect(struct cc_circle circle, struct cc_rect rect);

/* Touching is not a hit, so a circle of radius 0 hits nothing. */
bool cc_circle_hits_line(struct cc_circle circle, const struct cc_line *line);
bool cc_circle_hits_segment(struct cc_circle circle, const struct cc_line *segment);

/*
 * The swept tests. Each shape starts where it is given and slides by its move, at a steady speed
 * and in the same time. True if the test above holds at any moment, the first and last included.
 */
bool cc_swept_circle_hits_circle(struct cc_circle a, struct cc_vec a_move, struct cc_circle b,
                                 struct cc_vec b_move);
bool cc_swept_circle_hits_rect(struct cc_circle circle, struct cc_vec move, struct cc_rect rect,
                               struct cc_vec rect_move);
bool cc_swept_circle_hits_line(struct cc_circle circle, struct cc_vec move,
                               const struct cc_line *line, struct cc_vec line_move);
bool cc_swept_circle_hits_segment(struct cc_circle circle, struct cc_vec move,
                                  const struct cc_line *segment, struct cc_vec segment_move);

#ifdef __cplusplus
}
#endif

#endif
