#include <catchcourt/look/draw.h>

/* An icon is strokes in a unit square. */
struct stroke {
    float x0, y0, x1, y1;
};

enum { STROKE_LIMIT = 6 };

static const struct drawing {
    int count;
    struct stroke strokes[STROKE_LIMIT];
} drawings[] = {
    [ICON_TICK] = {.count = 2,
                   .strokes = {{0.12F, 0.54F, 0.38F, 0.8F}, {0.38F, 0.8F, 0.88F, 0.22F}}},
    [ICON_CROSS] = {.count = 2,
                    .strokes = {{0.18F, 0.18F, 0.82F, 0.82F}, {0.18F, 0.82F, 0.82F, 0.18F}}},
    [ICON_REVERSE] = {.count = 6,
                      .strokes = {{0.1F, 0.27F, 0.9F, 0.27F},
                                  {0.72F, 0.09F, 0.9F, 0.27F},
                                  {0.72F, 0.45F, 0.9F, 0.27F},
                                  {0.1F, 0.73F, 0.9F, 0.73F},
                                  {0.28F, 0.55F, 0.1F, 0.73F},
                                  {0.28F, 0.91F, 0.1F, 0.73F}}},
    [ICON_ERASE] = {.count = 3,
                    .strokes = {{0.1F, 0.5F, 0.9F, 0.5F},
                                {0.4F, 0.2F, 0.1F, 0.5F},
                                {0.4F, 0.8F, 0.1F, 0.5F}}},
    [ICON_ONWARD] = {.count = 3,
                     .strokes = {{0.1F, 0.5F, 0.9F, 0.5F},
                                 {0.6F, 0.2F, 0.9F, 0.5F},
                                 {0.6F, 0.8F, 0.9F, 0.5F}}},
    [ICON_UP] = {.count = 2, .strokes = {{0.15F, 0.7F, 0.5F, 0.3F}, {0.85F, 0.7F, 0.5F, 0.3F}}},
    [ICON_DOWN] = {.count = 2, .strokes = {{0.15F, 0.3F, 0.5F, 0.7F}, {0.85F, 0.3F, 0.5F, 0.7F}}},
};

void draw_icon(struct scene *scene, struct box box, enum icon icon, tint colour)
{
    box = box_fit(box, 1);
    float pen = box.width * (icon == ICON_TICK || icon == ICON_CROSS ? 0.095F : 0.07F);
    if (icon == ICON_REVERSED) {
        box = (struct box){box.x + box.width, box.y, -box.width, box.height};
        icon = ICON_REVERSE;
    }
    for (int i = 0; i < drawings[icon].count; i++) {
        struct stroke s = drawings[icon].strokes[i];
        scene_line(scene, box_point(box, s.x0, s.y0), box_point(box, s.x1, s.y1), pen, colour);
    }
}

static struct box part(struct box box, float left, float top, float right, float bottom)
{
    return box_columns(box_rows(box, top, bottom), left, right);
}

void draw_games_icon(struct scene *scene, struct box box, tint colour)
{
    box = box_fit(box, 1);
    for (int i = 0; i < 4; i++) {
        float left = i % 2 ? 0.56F : 0, top = i / 2 ? 0.56F : 0;
        scene_box(scene, box_snap(part(box, left, top, left + 0.44F, top + 0.44F)), 0, colour);
    }
}

void draw_person(struct scene *scene, struct box box, tint colour)
{
    box = box_fit(box, 1);
    scene_disc(scene, box_point(box, 0.5F, 0.24F), 0.22F * box.width, colour);
    scene_box(scene, part(box, 0.12F, 0.52F, 0.88F, 1), 0.24F * box.width, colour);
    scene_box(scene, part(box, 0.12F, 0.8F, 0.88F, 1), 0, colour);
}

void draw_machine(struct scene *scene, struct box box, tint colour, tint paper)
{
    box = box_fit(box, 1);
    scene_box(scene, part(box, 0.47F, 0.08F, 0.53F, 0.3F), 0, colour);
    scene_disc(scene, box_point(box, 0.5F, 0.08F), 0.08F * box.width, colour);
    scene_box(scene, part(box, 0.06F, 0.28F, 0.94F, 1), 0.12F * box.width, colour);
    scene_box(scene, part(box, 0.22F, 0.45F, 0.4F, 0.63F), 0, paper);
    scene_box(scene, part(box, 0.6F, 0.45F, 0.78F, 0.63F), 0, paper);
    scene_box(scene, part(box, 0.28F, 0.77F, 0.72F, 0.85F), 0, paper);
}

static void draw_press_marks(struct scene *scene, struct point at, float size, tint colour)
{
    for (int i = -1; i <= 1; i++) {
        float x = sinf(0.9F * (float)i) * size, y = -cosf(0.9F * (float)i) * size;
        scene_line(scene, (struct point){at.x + 0.16F * x, at.y + 0.16F * y},
                   (struct point){at.x + 0.24F * x, at.y + 0.24F * y}, 0.025F * size, colour);
    }
}

static void draw_mouse(struct scene *scene, struct box box, bool pressed, tint colour, tint paper)
{
    float size = box.width;
    struct box body = part(box, 0.23F, 0.18F, 0.77F, 1);
    scene_box(scene, body, 0.27F * size, colour);
    scene_box(scene, part(box, 0.48F, 0.17F, 0.52F, 0.54F), 0, paper);
    scene_box(scene, part(box, 0.22F, 0.52F, 0.78F, 0.56F), 0, paper);
    if (pressed) {
        scene_disc(scene, box_point(box, 0.37F, 0.38F), 0.07F * size, paper);
        draw_press_marks(scene, box_point(box, 0.36F, 0.27F), size, colour);
    }
}

static void draw_hand(struct scene *scene, struct box box, bool pressed, tint colour)
{
    float size = box.width, pen = 0.075F * size;
    scene_line(scene, box_point(box, HAND_TIP_X, HAND_TIP_Y), box_point(box, HAND_TIP_X, 0.7F), pen,
               colour);
    for (int i = 1; i <= 3; i++) {
        float x = HAND_TIP_X + 0.135F * (float)i;
        scene_line(scene, box_point(box, x, 0.5F + 0.035F * (float)i), box_point(box, x, 0.76F),
                   0.85F * pen, colour);
    }
    scene_line(scene, box_point(box, 0.17F, 0.66F), box_point(box, 0.4F, 0.88F), pen, colour);
    scene_box(scene, part(box, 0.305F, 0.6F, 0.848F, 1), 0.17F * size, colour);
    if (pressed)
        draw_press_marks(scene, box_point(box, HAND_TIP_X, HAND_TIP_Y), size, colour);
}

static void draw_stick(struct scene *scene, struct box box, struct point lean, bool pressed,
                       tint colour)
{
    float size = box.width;
    struct point knob = box_point(box, 0.3F + 0.16F * lean.x, 0.3F + 0.08F * lean.y);
    scene_line(scene, box_point(box, 0.3F, 0.8F), knob, 0.04F * size, colour);
    scene_disc(scene, knob, 0.14F * size, colour);
    scene_box(scene, part(box, 0, 0.76F, 1, 0.96F), 0.05F * size, colour);
    scene_box(scene, part(box, 0.6F, pressed ? 0.7F : 0.61F, 0.9F, 0.82F), 0.06F * size, colour);
    if (pressed)
        draw_press_marks(scene, box_point(box, 0.75F, 0.72F), size, colour);
}

/* Four arrow keys over a space bar. A key that is down is solid. */
static void draw_keys(struct scene *scene, struct box box, struct point lean, bool pressed,
                      tint colour, tint paper)
{
    static const struct point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    float size = box.width, corner = 0.05F * size, wall = 0.03F * size;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point way = ways[i];
        struct point at = box_point(box, 0.5F + 0.345F * way.x, way.y < 0 ? 0.175F : 0.52F);
        bool down = way.x * lean.x + way.y * lean.y > 0.3F;
        scene_frame(scene, box_around(at, 0.31F * size, 0.31F * size), corner, down ? size : wall,
                    colour);
        float reach = 0.06F * size;
        struct point tip = {at.x + way.x * reach / 2, at.y + way.y * reach / 2};
        for (int side = -1; side <= 1; side += 2)
            scene_line(scene, tip,
                       (struct point){tip.x + (way.y * (float)side - way.x) * reach,
                                      tip.y + (way.x * (float)side - way.y) * reach},
                       0.6F * wall, down ? paper : colour);
    }
    scene_frame(scene, part(box, 0, 0.73F, 1, 0.98F), corner, pressed ? size : wall, colour);
}

void draw_device(struct scene *scene, struct box box, enum device_kind device, struct point lean,
                 bool pressed, tint colour, tint paper)
{
    box = box_fit(box, 1);
    if (device == DEVICE_MOUSE)
        draw_mouse(scene, box, pressed, colour, paper);
    else if (device == DEVICE_TOUCH)
        draw_hand(scene, box, pressed, colour);
    else if (device == DEVICE_STICK)
        draw_stick(scene, box, lean, pressed, colour);
    else
        draw_keys(scene, box, lean, pressed, colour, paper);
}

void draw_reversing(struct scene *scene, struct box box, enum device_kind device, bool pressed,
                    tint colour, tint paper)
{
    box = box_fit(box, 2);
    if (device == DEVICE_TOUCH) {
        draw_hand(scene, box_columns(box, 0, 0.5F), false, colour);
        draw_hand(scene, box_columns(box, 0.5F, 1), pressed, colour);
    } else {
        draw_device(scene, box, device, (struct point){0, 0}, pressed, colour, paper);
    }
}
