#include "oracle.h"

#include <stdbool.h>

/* A ring of temporaries: one oracle call uses far fewer than it holds. */
static mpq_ptr fresh(void)
{
    static mpq_t ring[1024];
    static unsigned long used;
    mpq_ptr value = ring[used % 1024];
    if (used++ < 1024)
        mpq_init(value);
    return value;
}

static mpq_ptr whole(long value)
{
    mpq_ptr result = fresh();
    mpq_set_si(result, value, 1);
    return result;
}

static mpq_ptr apply(void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), mpq_ptr a, mpq_ptr b)
{
    mpq_ptr result = fresh();
    operation(result, a, b);
    return result;
}

#define ADD(a, b) apply(mpq_add, a, b)
#define SUB(a, b) apply(mpq_sub, a, b)
#define MUL(a, b) apply(mpq_mul, a, b)
#define DIV(a, b) apply(mpq_div, a, b)

static mpq_ptr least(mpq_ptr a, mpq_ptr b)
{
    return mpq_cmp(a, b) <= 0 ? a : b;
}

static mpq_ptr most(mpq_ptr a, mpq_ptr b)
{
    return mpq_cmp(a, b) >= 0 ? a : b;
}

static bool within_tick(mpq_ptr time)
{
    return mpq_sgn(time) >= 0 && mpq_cmp_si(time, 1, 1) <= 0;
}

static struct pair from_to(struct pair from, struct pair to)
{
    return (struct pair){.x = to.x - from.x, .y = to.y - from.y};
}

static mpq_ptr dot(struct pair a, struct pair b)
{
    return ADD(MUL(whole(a.x), whole(b.x)), MUL(whole(a.y), whole(b.y)));
}

/* The least of |offset + t move|^2 for t in first..last. */
static mpq_ptr minimise(struct pair offset, struct pair move, mpq_ptr first, mpq_ptr last)
{
    mpq_ptr constant = dot(offset, offset);
    if (move.x == 0 && move.y == 0)
        return constant;
    mpq_ptr square = dot(move, move), linear = dot(offset, move);
    mpq_ptr time = least(most(DIV(SUB(whole(0), linear), square), first), last);
    return ADD(constant, MUL(time, ADD(ADD(linear, linear), MUL(time, square))));
}

static mpq_ptr minimise_over_tick(struct pair offset, struct pair move)
{
    return minimise(offset, move, whole(0), whole(1));
}

/* Solves offset + t move = s along by Cramer's rule. False if they are parallel. */
static bool meet(struct pair offset, struct pair move, struct pair along, mpq_ptr *t, mpq_ptr *s)
{
    struct pair across_along = {.x = -along.y, .y = along.x},
                across_move = {.x = -move.y, .y = move.x};
    mpq_ptr determinant = dot(move, across_along);
    if (mpq_sgn(determinant) == 0)
        return false;
    *t = DIV(SUB(whole(0), dot(offset, across_along)), determinant);
    *s = DIV(dot(offset, across_move), dot(along, across_move));
    return true;
}

void oracle_to_point(mpq_t result, struct pair start, struct pair move, struct pair point)
{
    mpq_set(result, minimise_over_tick(from_to(point, start), move));
}

/* The function is convex in (t, s): zero inside the unit square, or least on its border. */
void oracle_to_segment(mpq_t result, struct pair start, struct pair move, struct pair a,
                       struct pair b)
{
    mpq_ptr t, s;
    struct pair end = {.x = start.x + move.x, .y = start.y + move.y};
    mpq_ptr best = minimise_over_tick(from_to(start, a), from_to(a, b));
    if (move.x != 0 || move.y != 0) {
        best = least(best, minimise_over_tick(from_to(end, a), from_to(a, b)));
        best = least(best, minimise_over_tick(from_to(a, start), move));
        best = least(best, minimise_over_tick(from_to(b, start), move));
        if (meet(from_to(a, start), move, from_to(a, b), &t, &s) && within_tick(t) &&
            within_tick(s))
            best = whole(0);
    }
    mpq_set(result, best);
}

/* Pythagoras: the whole offset less its projection. */
static mpq_ptr height_squared(struct pair offset, struct pair along)
{
    mpq_ptr projection = dot(offset, along);
    return SUB(dot(offset, offset), DIV(MUL(projection, projection), dot(along, along)));
}

void oracle_to_line(mpq_t result, struct pair start, struct pair move, struct pair a, struct pair b)
{
    mpq_ptr t, s;
    struct pair end = {.x = start.x + move.x, .y = start.y + move.y}, along = from_to(a, b);
    if (meet(from_to(a, start), move, along, &t, &s) && within_tick(t))
        mpq_set_si(result, 0, 1);
    else
        mpq_set(result, least(height_squared(from_to(a, start), along),
                              height_squared(from_to(a, end), along)));
}

/* A part of the tick in which, on one axis, the gap to the rectangle is offset + t move. */
struct stretch {
    mpq_ptr first, last;
    long offset, move;
};

static int split_axis(struct stretch out[3], long start, long move, long low, long high)
{
    mpq_ptr zero = whole(0), one = whole(1);
    if (move == 0) {
        long gap = start < low ? low - start : start > high ? start - high : 0;
        out[0] = (struct stretch){.first = zero, .last = one, .offset = gap, .move = 0};
        return 1;
    }
    long near = move > 0 ? low : high, far = move > 0 ? high : low;
    mpq_ptr enters = DIV(whole(near - start), whole(move));
    mpq_ptr leaves = DIV(whole(far - start), whole(move));
    out[0] = (struct stretch){
        .first = zero, .last = least(enters, one), .offset = start - near, .move = move};
    out[1] = (struct stretch){
        .first = most(enters, zero), .last = least(leaves, one), .offset = 0, .move = 0};
    out[2] = (struct stretch){
        .first = most(leaves, zero), .last = one, .offset = start - far, .move = move};
    return 3;
}

void oracle_to_rect(mpq_t result, struct pair start, struct pair move, struct pair min,
                    struct pair max)
{
    struct stretch xs[3], ys[3];
    int x_count = split_axis(xs, start.x, move.x, min.x, max.x);
    int y_count = split_axis(ys, start.y, move.y, min.y, max.y);
    mpq_ptr best = whole(INT64_MAX);
    for (const struct stretch *x = xs; x < xs + x_count; x++) {
        for (const struct stretch *y = ys; y < ys + y_count; y++) {
            mpq_ptr first = most(x->first, y->first), last = least(x->last, y->last);
            if (mpq_cmp(first, last) <= 0)
                best =
                    least(best, minimise((struct pair){.x = x->offset, .y = y->offset},
                                         (struct pair){.x = x->move, .y = y->move}, first, last));
        }
    }
    mpq_set(result, best);
}

int oracle_side(struct pair point, struct pair a, struct pair b)
{
    if (a.x == b.x)
        return mpq_sgn(whole(a.x - point.x)) * (b.y > a.y ? 1 : -1);
    mpq_ptr slope = DIV(whole(b.y - a.y), whole(b.x - a.x));
    mpq_ptr above = SUB(whole(point.y - a.y), MUL(slope, whole(point.x - a.x)));
    return mpq_sgn(above) * (b.x > a.x ? 1 : -1);
}
