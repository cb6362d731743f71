/* The poster: the title, over the game's three shapes at many times their size. */
#include <catchcourt/look/draw.h>
#include <catchcourt/model/options.h>
#include <catchcourt/util/numbers.h>

#include <string.h>

void draw_name(struct scene *scene, struct box box, tint ground, const char *title)
{
    if (strcmp(title, DEFAULT_TITLE) == 0)
        title = "CATCH COURT";
    if (box.width > 5 * box.height ||
        !draw_two_lines(scene, box, ALIGN_CENTRE, ink_on(ground), highlight_on(ground), title))
        scene_text(scene, box_rows(box, 0.2F, 0.8F), ALIGN_CENTRE, ink_on(ground), "%s", title);
}

void draw_title(struct scene *scene, struct box court, const char *title, micros age)
{
    static const struct {
        float x, start, speed;
    } balls[] = {{0.45F, 0.3F, 0.55F}, {0.55F, 1.2F, 0.4F}, {0.65F, 0.7F, 0.7F}};
    float seconds = micros_to_seconds(age), size = court.width;
    if (title)
        draw_name(scene, box_columns(box_rows(court, 0.05F, 0.59F), 0.05F, 0.95F), COLOUR_COURT,
                  title);

    struct box strip = box_rows(court, 0.66F, 0.92F);
    float edging = ease_both(bounce(1 + seconds / 1.5F));
    draw_target(scene, box_point(strip, 0.83F, 0.5F), size * 0.2F);
    draw_player(scene, box_point(strip, mix(0.17F, 0.27F, edging), 0.5F), size * 0.105F);
    for (int i = 0; i < COUNT(balls); i++)
        scene_disc(scene,
                   box_point(strip, balls[i].x, bounce(balls[i].start + seconds * balls[i].speed)),
                   size * 0.042F, COLOUR_BALL);
}
