#include <catchcourt/look/draw.h>

enum { QUIET_ZONE = 4 }; /* modules, as the standard asks */

void draw_qr_code(struct scene *scene, struct box box, const struct qr_code *code)
{
    float across = (float)(code->side + 2 * QUIET_ZONE),
          module = floorf(fminf(box.width, box.height) / across);
    struct box paper = box_snap(box_around(box_centre(box), across * module, across * module));
    scene_box(scene, paper, 0, COLOUR_PAPER);
    for (int row = 0; row < code->side; row++) {
        for (int from = 0, to = 0; from < code->side; from = ++to) {
            while (to < code->side && code->dark[row][to])
                to++;
            scene_box(scene,
                      (struct box){paper.x + (float)(QUIET_ZONE + from) * module,
                                   paper.y + (float)(QUIET_ZONE + row) * module,
                                   (float)(to - from) * module, module},
                      0, COLOUR_OFF);
        }
    }
}
