/* A screen whose pixels are not square. */
#include "support/rig.h"
#include "support/test.h"

#include <catchcourt/render/stretcher.h>

#include <string.h>

static const struct screen_case {
    int width, height;
    float shape;
} screens[] = {{1280, 240, 4 / 3.0F}, {720, 480, 4 / 3.0F}, {512, 384, 16 / 9.0F}};

/* The longest run of the court's colour, along a row or a column. */
static float yellow_run(const struct surface *surface, bool across)
{
    int longest = 0;
    for (int line = 0; line < (across ? surface->height : surface->width); line++) {
        for (int at = 0, run = 0; at < (across ? surface->width : surface->height); at++) {
            const uint32_t *row =
                (const uint32_t *)((char *)surface->pixels + (across ? line : at) * surface->pitch);
            run = (row[across ? at : line] | BLACK) == YELLOW ? run + 1 : 0;
            longest = MAX(longest, run);
        }
    }
    return (float)longest / (float)(across ? surface->width : surface->height);
}

TEST(the_court_is_square_on_the_glass_and_changes_alone_give_the_whole_picture)
{
    for (const struct screen_case *screen = screens; screen < screens + COUNT(screens); screen++) {
        struct cabinet_options options = cabinet_options_default();
        struct stretcher stretcher;
        struct surface buffers[3];
        assert_true(stretcher_init(&stretcher, screen->width, screen->height, screen->shape));
        struct rig *rig = rig_start(&options, stretcher.picture.width, stretcher.picture.height, 0);
        struct renderer *renderer =
            renderer_create(stretcher.picture.width, stretcher.picture.height, 0);
        for (int i = 0; i < COUNT(buffers); i++)
            assert_true(surface_init(&buffers[i], PIXELS_XRGB8888, screen->width, screen->height));
        rig_begin_round(rig);
        for (int frame = 0; frame < 30; frame++) {
            rig_move(rig, 3, 1);
            rig_wait(rig, FRAME);
            renderer_update(renderer, rig_draw(rig));
            stretcher_paint(&stretcher, renderer, &buffers[frame % 2]);
        }
        stretcher_paint(&stretcher, renderer, &buffers[2]);
        for (int y = 0; y < screen->height; y++)
            assert_memory_equal((char *)buffers[1].pixels + y * buffers[1].pitch,
                                (char *)buffers[2].pixels + y * buffers[2].pitch,
                                4 * screen->width);
        assert_between(yellow_run(&buffers[2], true) * screen->shape /
                           yellow_run(&buffers[2], false),
                       0.98, 1.02);
        for (int i = 0; i < COUNT(buffers); i++)
            surface_finish(&buffers[i]);
        renderer_destroy(renderer);
        stretcher_finish(&stretcher);
    }
}

TEST(square_pixels_need_none)
{
    struct stretcher stretcher;
    assert_false(stretcher_init(&stretcher, 1366, 768, 16 / 9.0F));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_court_is_square_on_the_glass_and_changes_alone_give_the_whole_picture),
        cmocka_unit_test(square_pixels_need_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
