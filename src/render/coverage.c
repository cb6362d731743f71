#include <catchcourt/render/coverage.h>

#include <catchcourt/scene/box.h>

/* Of a pixel whose centre is this far outside an edge. The loops below have no branches, so the
 * compiler turns them into vector code. */
static inline float coverage(float distance)
{
    float covered = 0.5F - distance;
    covered = covered > 0 ? covered : 0;
    return covered < 1 ? covered : 1;
}

static void cover_box_row(const struct shape *shape, int left, int y, int count,
                          uint8_t *restrict out)
{
    struct point centre = box_centre(shape->box);
    float radius = fminf(shape->radius, fminf(shape->box.width, shape->box.height) / 2);
    float wall = shape->outline > 0 ? shape->outline : INFINITY;
    float flat = shape->box.width / 2 - radius, first = (float)left + 0.5F - centre.x;
    float past_y = fabsf((float)y + 0.5F - centre.y) - (shape->box.height / 2 - radius);
    float out_y = MAX(past_y, 0);
    for (int i = 0; i < count; i++) {
        float past_x = fabsf(first + (float)i) - flat, out_x = MAX(past_x, 0);
        float nearer = MAX(past_x, past_y);
        float distance = sqrtf(out_x * out_x + out_y * out_y) + MIN(nearer, 0) - radius;
        out[i] = (uint8_t)(int)(255 * (coverage(distance) - coverage(distance + wall)) + 0.5F);
    }
}

static void cover_line_row(const struct shape *shape, int left, int y, int count,
                           uint8_t *restrict out)
{
    float dx = shape->box.width, dy = shape->box.height, radius = shape->radius;
    float scale = 1 / fmaxf(dx * dx + dy * dy, 1e-6F);
    float first = (float)left + 0.5F - shape->box.x, down = (float)y + 0.5F - shape->box.y;
    for (int i = 0; i < count; i++) {
        float across = first + (float)i, along = (across * dx + down * dy) * scale;
        along = along > 0 ? along : 0;
        along = along < 1 ? along : 1;
        float off_x = across - along * dx, off_y = down - along * dy;
        out[i] =
            (uint8_t)(int)(255 * coverage(sqrtf(off_x * off_x + off_y * off_y) - radius) + 0.5F);
    }
}

void coverage_write(const struct shape *shape, struct area area, uint8_t *mask, int pitch)
{
    for (int y = area.top; y < area.bottom; y++, mask += pitch) {
        if (shape->is_line)
            cover_line_row(shape, area.left, y, area.right - area.left, mask);
        else
            cover_box_row(shape, area.left, y, area.right - area.left, mask);
    }
}

/* In the area's rows, a slanted line crosses only a few of its box's columns. */
static struct area near_line(const struct shape *shape, struct area area)
{
    struct box span = shape->box;
    float reach = shape->radius + 1;
    if (fabsf(span.height) < 1)
        return area;
    float a = span.x + span.width * ((float)area.top - reach - span.y) / span.height;
    float b = span.x + span.width * ((float)area.bottom + reach - span.y) / span.height;
    return area_common(area, (struct area){(int)(fminf(a, b) - reach) - 1, area.top,
                                           (int)(fmaxf(a, b) + reach) + 1, area.bottom});
}

/* Half the width that a hollow box leaves empty in all of the area's rows; 0 or less for none. */
static float half_hole(const struct shape *shape, struct area area)
{
    struct box hole = box_inset(shape->box, shape->outline + 1);
    float middle = box_centre(hole).y;
    float corner =
        fmaxf(fminf(shape->radius - shape->outline - 1, fminf(hole.width, hole.height) / 2), 0);
    float past =
        fmaxf(middle - (float)area.top, (float)area.bottom - middle) - (hole.height / 2 - corner);
    if (shape->outline == 0 || past > corner)
        return 0;
    return hole.width / 2 - corner + sqrtf(corner * corner - fmaxf(past, 0) * fmaxf(past, 0));
}

void coverage_narrow(const struct shape *shape, struct area area, struct area parts[2])
{
    parts[0] = shape->is_line ? near_line(shape, area) : area;
    parts[1] = (struct area){0};
    float half = shape->is_line ? 0 : half_hole(shape, area), centre = box_centre(shape->box).x;
    if (half > 2) {
        parts[1] = area;
        parts[0].right = MIN(area.right, (int)ceilf(centre - half));
        parts[1].left = MAX(area.left, (int)floorf(centre + half));
    }
}
