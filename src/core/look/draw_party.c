/* For a record, and for the winner of a duel. */
#include <catchcourt/look/draw.h>
#include <catchcourt/util/random.h>

enum { PIECES = 64 };

static float between(struct random *random, float low, float high)
{
    return mix(low, high, (float)random_between(random, 0, 1000) / 1000);
}

void draw_confetti(struct scene *scene, struct box box, tint first, tint second, micros age)
{
    struct random random = {0};
    float seconds = micros_to_seconds(age), size = roundf(0.03F * fminf(box.width, box.height));
    scene_clip(scene, box);
    for (int i = 0; i < PIECES; i++) {
        float x = between(&random, 0, 1), speed = between(&random, 0.25F, 0.55F);
        float fallen = seconds * speed - between(&random, 0, 0.7F);
        struct point at =
            box_point(box, x + 0.015F * sinf(9 * fallen + (float)i), fmodf(fallen, 1.1F) - 0.05F);
        if (fallen > 0)
            scene_box(scene, box_around(at, size, size), i % 3 ? size / 2 : 0,
                      i % 2 ? first : second);
    }
    scene_unclip(scene);
}

void draw_crown(struct scene *scene, struct box box, tint colour)
{
    box = box_fit(box, 1.5F);
    for (int i = 0; i < 3; i++) {
        float x = 0.13F + 0.37F * (float)i;
        struct point tip = box_point(box, x, i == 1 ? 0.14F : 0.28F);
        for (int leg = -1; leg <= 1; leg++)
            scene_line(scene, tip, box_point(box, mix(x, 0.5F, 0.35F) + 0.09F * (float)leg, 0.74F),
                       box.height * 0.07F, colour);
        scene_disc(scene, tip, box.height * 0.13F, colour);
    }
    scene_box(scene, box_snap(box_columns(box_rows(box, 0.68F, 0.98F), 0.12F, 0.88F)), 0, colour);
}
