#include <catchcourt/collision.h>

#include "wide.h"

#include <catchcourt/util/numbers.h>

#include <stdlib.h>

/*
 * Why nothing overflows: inputs are at most 2^28, so a relative move or a direction is at most
 * 2^29 and the offset between any two points, moved or not, at most 2^30. A dot or perp-dot
 * product of those is at most 2^61, and only its square needs the wide multiply.
 */

/* Where a point lies against a distance. Each test chooses what TOUCHING means. */
enum reach { WITHIN = -1, TOUCHING = 0, BEYOND = 1 };

static struct cc_vec plus(struct cc_vec a, struct cc_vec b)
{
    return (struct cc_vec){a.x + b.x, a.y + b.y};
}

static struct cc_vec minus(struct cc_vec a, struct cc_vec b)
{
    return (struct cc_vec){a.x - b.x, a.y - b.y};
}

static int64_t dot(struct cc_vec a, struct cc_vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static int64_t perp_dot(struct cc_vec a, struct cc_vec b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static int sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* Unlike cc_line_init this allows no length, which reach_segment treats as a point. */
static struct cc_line path(struct cc_vec from, struct cc_vec move)
{
    return (struct cc_line){
        .from = from, .to = plus(from, move), .direction = move, .length_squared = dot(move, move)};
}

static enum reach reach_point(struct cc_vec point, struct cc_vec other, int32_t radius)
{
    struct cc_vec offset = minus(point, other);
    return sign(dot(offset, offset) - (int64_t)radius * radius);
}

/* The distance is |perp-dot| / length. Squaring both sides avoids the root and the division. */
static enum reach reach_line(struct cc_vec point, const struct cc_line *line, int32_t radius)
{
    uint64_t area = llabs(perp_dot(line->direction, minus(point, line->from)));
    return wide_compare(wide_multiply(area, area),
                        wide_multiply((int64_t)radius * radius, line->length_squared));
}

static enum reach reach_segment(struct cc_vec point, const struct cc_line *segment, int32_t radius)
{
    int64_t along = dot(segment->direction, minus(point, segment->from));
    if (along <= 0)
        return reach_point(point, segment->from, radius);
    if (along >= segment->length_squared)
        return reach_point(point, segment->to, radius);
    return reach_line(point, segment, radius);
}

/* On one axis: does a point that slides by move stay more than margin outside low..high? */
static bool stays_apart(int32_t start, int32_t move, int32_t low, int32_t high, int32_t margin)
{
    return start + MIN(move, 0) > high + margin || start + MAX(move, 0) < low - margin;
}

static bool stays_clear(struct cc_vec start, struct cc_vec move, struct cc_rect box, int32_t margin)
{
    return stays_apart(start.x, move.x, box.min.x, box.max.x, margin) ||
           stays_apart(start.y, move.y, box.min.y, box.max.y, margin);
}

static bool straddles(const struct cc_line *line, const struct cc_line *ends)
{
    return cc_line_side(line, ends->from) * cc_line_side(line, ends->to) < 0;
}

bool cc_line_init(struct cc_line *line, struct cc_vec from, struct cc_vec to)
{
    if (from.x == to.x && from.y == to.y)
        return false;
    *line = path(from, minus(to, from));
    return true;
}

int cc_line_side(const struct cc_line *line, struct cc_vec point)
{
    return sign(perp_dot(line->direction, minus(point, line->from)));
}

bool cc_circle_inside_rect(struct cc_circle circle, struct cc_rect rect)
{
    struct cc_vec at = circle.centre;
    return at.x > rect.min.x + circle.radius && at.x < rect.max.x - circle.radius &&
           at.y > rect.min.y + circle.radius && at.y < rect.max.y - circle.radius;
}

bool cc_circle_hits_circle(struct cc_circle a, struct cc_circle b)
{
    int32_t radii = a.radius + b.radius;
    if (abs(a.centre.x - b.centre.x) > radii || abs(a.centre.y - b.centre.y) > radii)
        return false;
    return reach_point(a.centre, b.centre, radii) != BEYOND;
}

bool cc_circle_hits_rect(struct cc_circle circle, struct cc_rect rect)
{
    struct cc_vec nearest = {CLAMP(circle.centre.x, rect.min.x, rect.max.x),
                             CLAMP(circle.centre.y, rect.min.y, rect.max.y)};
    return reach_point(circle.centre, nearest, circle.radius) != BEYOND;
}

bool cc_circle_hits_line(struct cc_circle circle, const struct cc_line *line)
{
    return reach_line(circle.centre, line, circle.radius) == WITHIN;
}

bool cc_circle_hits_segment(struct cc_circle circle, const struct cc_line *segment)
{
    return reach_segment(circle.centre, segment, circle.radius) == WITHIN;
}

/* Each swept test holds the second shape still, so the circle's centre draws one segment. */

bool cc_swept_circle_hits_circle(struct cc_circle a, struct cc_vec a_move, struct cc_circle b,
                                 struct cc_vec b_move)
{
    int32_t radii = a.radius + b.radius;
    struct cc_vec move = minus(a_move, b_move);
    if (stays_clear(a.centre, move, (struct cc_rect){b.centre, b.centre}, radii))
        return false;
    struct cc_line trail = path(a.centre, move);
    return reach_segment(b.centre, &trail, radii) != BEYOND;
}

bool cc_swept_circle_hits_rect(struct cc_circle circle, struct cc_vec move, struct cc_rect rect,
                               struct cc_vec rect_move)
{
    struct cc_line trail = path(circle.centre, minus(move, rect_move));
    if (stays_clear(trail.from, trail.direction, rect, circle.radius))
        return false;
    if (cc_circle_hits_rect(circle, rect) ||
        cc_circle_hits_rect((struct cc_circle){trail.to, circle.radius}, rect))
        return true;

    struct cc_vec corners[] = {
        rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
    int sides = 0;
    for (int i = 0; i < COUNT(corners); i++) {
        if (reach_segment(corners[i], &trail, circle.radius) != BEYOND)
            return true;
        sides += cc_line_side(&trail, corners[i]);
    }
    /* No end and no corner is near, so only a path right through the rectangle is left. */
    return abs(sides) < COUNT(corners) && !stays_clear(trail.from, trail.direction, rect, 0);
}

bool cc_swept_circle_hits_line(struct cc_circle circle, struct cc_vec move,
                               const struct cc_line *line, struct cc_vec line_move)
{
    struct cc_line trail = path(circle.centre, minus(move, line_move));
    return reach_line(trail.from, line, circle.radius) == WITHIN ||
           reach_line(trail.to, line, circle.radius) == WITHIN ||
           (circle.radius > 0 && straddles(line, &trail));
}

bool cc_swept_circle_hits_segment(struct cc_circle circle, struct cc_vec move,
                                  const struct cc_line *segment, struct cc_vec segment_move)
{
    struct cc_line trail = path(circle.centre, minus(move, segment_move));
    struct cc_vec a = segment->from, b = segment->to;
    struct cc_rect box = {{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
    if (stays_clear(trail.from, trail.direction, box, circle.radius))
        return false;
    /* Two segments that do not cross are nearest at an end of one of them. */
    return reach_segment(trail.from, segment, circle.radius) == WITHIN ||
           reach_segment(trail.to, segment, circle.radius) == WITHIN ||
           reach_segment(a, &trail, circle.radius) == WITHIN ||
           reach_segment(b, &trail, circle.radius) == WITHIN ||
           (circle.radius > 0 && straddles(segment, &trail) && straddles(&trail, segment));
}
