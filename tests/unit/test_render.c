#include "support/test.h"
#include "support/tour.h"

#include <catchcourt/render/renderer.h>
#include <catchcourt/util/rotation.h>

#include <stdlib.h>
#include <string.h>

static struct scene scene;

static uint32_t pixel(const struct surface *surface, int x, int y)
{
    const char *row = (const char *)surface->pixels + y * surface->pitch;
    return ((const uint32_t *)row)[x] & 0xffffff;
}

static void paint_onto(struct surface *surface, int rotation)
{
    struct renderer *renderer = renderer_create(scene.width, scene.height, rotation);
    renderer_update(renderer, &scene);
    renderer_paint(renderer, surface);
    renderer_destroy(renderer);
}

static struct surface paint(int rotation)
{
    struct surface surface;
    bool swaps = rotation_swaps_axes(rotation);
    assert_true(surface_init(&surface, PIXELS_XRGB8888, swaps ? scene.height : scene.width,
                             swaps ? scene.width : scene.height));
    paint_onto(&surface, rotation);
    return surface;
}

static void begin_white_on_black(int width, int height)
{
    static const struct palette palette = {
        .tints = {[COLOUR_PANEL] = BLACK, [COLOUR_TEXT] = 0xffffffff}};
    scene_begin(&scene, width, height, &palette, NULL);
}

/* Of white on black: the area, and where its centre is. */
static double weigh(struct point *centre)
{
    struct surface surface = paint(0);
    double area = 0, x_sum = 0, y_sum = 0;
    for (int y = 0; y < scene.height; y++) {
        for (int x = 0; x < scene.width; x++) {
            double weight = (pixel(&surface, x, y) & 0xff) / 255.0;
            area += weight;
            x_sum += weight * (x + 0.5);
            y_sum += weight * (y + 0.5);
        }
    }
    surface_finish(&surface);
    *centre = (struct point){x_sum / area, y_sum / area};
    return area;
}

TEST(shapes_have_their_true_area_and_subpixel_place)
{
    const float radii[] = {5, 16, 80};
    struct point centre;
    for (int i = 0; i < 12; i++) {
        float radius = radii[i % 3], x = 100 + 0.25F * (float)i;
        begin_white_on_black(200, 200);
        scene_disc(&scene, (struct point){x, 99.75F}, radius, COLOUR_TEXT);
        assert_between(weigh(&centre) / (M_PI * radius * radius), 0.99, 1.01);
        assert_between(centre.x - x, -0.03, 0.03);
        assert_between(centre.y, 99.72, 99.78);
    }
    begin_white_on_black(200, 200);
    scene_ring(&scene, (struct point){100, 100}, 50, 10, faded(COLOUR_TEXT, 0.502F));
    assert_between(weigh(&centre) / (M_PI * (50 * 50 - 40 * 40)), 0.495, 0.51);
    begin_white_on_black(200, 200);
    scene_line(&scene, (struct point){150, 20}, (struct point){90, 100}, 4, COLOUR_TEXT);
    assert_between(weigh(&centre) / (100 * 8 + M_PI * 16), 0.99, 1.01);
}

TEST(text_is_centred_and_other_scripts_have_letters)
{
    const char *texts[] = {"HOH", "ΗΟΗ", "НОН"}; /* Latin, Greek, Cyrillic */
    for (int i = 0; i < COUNT(texts); i++) {
        struct point centre;
        begin_white_on_black(300, 100);
        scene_text(&scene, (struct box){0, 0, 300, 100}, ALIGN_CENTRE, COLOUR_TEXT, "%s", texts[i]);
        assert_between(weigh(&centre), 5000, 7500);
        assert_between(centre.x, 148.5, 151.5);
        assert_between(centre.y, 49, 51);
    }
}

static void draw_sample(void)
{
    static struct palette palette;
    struct theme_colours colours = theme_colours_default();
    palette = palette_from(&colours);
    scene_begin(&scene, 150, 70, &palette, NULL);
    scene_box(&scene, (struct box){0, 0, 10, 10}, 0, COLOUR_ACCENT);
    scene_text(&scene, (struct box){20, 10, 120, 50}, ALIGN_LEFT, COLOUR_COURT, "Turn");
    scene_clip(&scene, (struct box){15, 3, 120, 55});
    struct cabinet_options options = cabinet_options_default();
    struct artwork artwork = made_up_artwork(&options, 90, 64);
    scene_picture(&scene, (struct point){60, -4}, artwork.pictures[PICTURE_SLIDE]);
    scene_picture(&scene, (struct point){11, 20}, artwork.pictures[PICTURE_TITLE_LOGO]);
    scene_line(&scene, (struct point){140.25F, 5}, (struct point){12, 60.5F}, 2.3F, COLOUR_TEXT);
    scene_ring(&scene, (struct point){70.25F, 80}, 75, 3, faded(COLOUR_ACCENT, 0.5F));
    scene_frame(&scene, (struct box){110.75F, 40.25F, 31, 12.5F}, 4, 2, COLOUR_CAPTION);
}

TEST(a_turned_picture_is_the_upright_one_turned_clockwise)
{
    draw_sample();
    struct surface upright = paint(0);
    struct surface turned[] = {paint(90), paint(180), paint(270)};
    for (int i = 0; i < 150 * 70; i++) {
        int x = i % 150, y = i / 150;
        assert_int_equal(pixel(&turned[0], 69 - y, x), pixel(&upright, x, y));
        assert_int_equal(pixel(&turned[1], 149 - x, 69 - y), pixel(&upright, x, y));
        assert_int_equal(pixel(&turned[2], y, 149 - x), pixel(&upright, x, y));
    }
    surface_finish(&upright);
    for (int i = 0; i < COUNT(turned); i++)
        surface_finish(&turned[i]);
}

TEST(rgb565_with_a_padded_pitch_leaves_the_padding_alone)
{
    static _Alignas(4) uint16_t pixels[70][160];
    memset(pixels, 0xab, sizeof pixels);
    draw_sample();
    paint_onto(&(struct surface){.format = PIXELS_RGB565,
                                 .width = 150,
                                 .height = 70,
                                 .pixels = pixels,
                                 .pitch = sizeof *pixels},
               0);
    assert_int_equal(pixels[9][9], 0xc800);
    assert_int_equal(pixels[69][149], 0x18c3);
    for (int y = 0; y < 70; y++)
        assert_int_equal(pixels[y][150], 0xabab);
}

/* Two buffers painted in turn by one renderer, against a second that always paints everything. */
static struct {
    struct renderer *incremental, *full;
    struct surface buffers[2], reference;
    int back, frames, stills;
    long long painted;
} pair;

static void compare_frame(struct rig *rig)
{
    const struct scene *now = rig_draw(rig);
    if (renderer_update(pair.incremental, now)) {
        renderer_paint(pair.incremental, &pair.buffers[pair.back]);
        pair.back = !pair.back;
        int count;
        const struct area *areas = renderer_painted(pair.incremental, &count);
        for (int i = 0; i < count; i++)
            pair.painted += (areas[i].right - areas[i].left) * (areas[i].bottom - areas[i].top);
    } else {
        pair.stills++;
    }
    /* An empty scene in between, so that it keeps nothing from the frame before. */
    scene_begin(&scene, now->width, now->height, &(struct palette){0}, NULL);
    renderer_update(pair.full, &scene);
    renderer_update(pair.full, now);
    pair.reference.frame = 0;
    renderer_paint(pair.full, &pair.reference);
    const struct surface *shown = &pair.buffers[!pair.back];
    for (int at = 0; at < shown->height * shown->pitch; at += shown->pitch) {
        if (memcmp((char *)shown->pixels + at, (char *)pair.reference.pixels + at,
                   shown->width * pixel_format_bytes(shown->format)) != 0)
            fail_msg("frame %d differs, on the %s screen", pair.frames,
                     screen_name_text(cabinet_screen(rig->cabinet)));
    }
    pair.frames++;
}

static void watch_from_here(struct rig *rig, const char *name)
{
    (void)name;
    rig->each_frame = compare_frame;
}

static void start_pair(int width, int height, int rotation, enum pixel_format format)
{
    bool swaps = rotation_swaps_axes(rotation);
    struct surface *surfaces[] = {&pair.buffers[0], &pair.buffers[1], &pair.reference};
    pair.incremental = renderer_create(width, height, rotation);
    pair.full = renderer_create(width, height, rotation);
    pair.frames = pair.stills = 0;
    pair.painted = 0;
    for (int i = 0; i < COUNT(surfaces); i++)
        surface_init(surfaces[i], format, swaps ? height : width, swaps ? width : height);
}

static void finish_pair(void)
{
    renderer_destroy(pair.incremental);
    renderer_destroy(pair.full);
    surface_finish(&pair.buffers[0]);
    surface_finish(&pair.buffers[1]);
    surface_finish(&pair.reference);
}

TEST(every_frame_of_every_screen_equals_a_full_repaint)
{
    start_pair(533, 321, 0, PIXELS_XRGB8888);
    struct cabinet_options options = cabinet_options_default();
    tour_as_planned((struct tour){.options = &options,
                                  .artwork = made_up_artwork(&options, 533, 321),
                                  .width = 533,
                                  .height = 321,
                                  .device = DEVICE_MOUSE},
                    watch_from_here);
    print_message("%d frames, %d of them still\n", pair.frames, pair.stills);
    assert_true(pair.frames > 4000 && pair.stills > 300);
    assert_true(pair.painted < (long long)pair.frames * 533 * 321 / 10);
    finish_pair();
}

TEST(every_frame_of_a_long_crowded_round_equals_a_full_repaint)
{
    struct cabinet_options options = cabinet_options_default();
    options.modes[MODE_CLASSIC] = false;
    struct rig *rig = rig_start(&options, 400, 640, 90);
    struct game *game = rig->game;
    start_pair(400, 640, 90, PIXELS_RGB565);
    rig_begin_round(rig);
    rig->each_frame = compare_frame;
    for (int i = 0; i < 7500; i++) {
        /* Balls that are near the player go back to fading in, so that the round lasts. */
        for (struct ball *ball = game->balls; ball < game->balls + game->ball_count; ball++)
            ball->solid &= abs(ball->at.x - game->players[0].at.x) > UNITS(25);
        if (i % 25 == 0) {
            for (int ball = 0; ball < game->ball_count; ball++)
                game->balls[ball].solid = false;
            game->players[0].at = game->target;
        }
        if (i % 200 == 0)
            rig_click(rig);
        rig_wait(rig, MS(TICK_MS));
    }
    assert_true(game->ball_count == 300 && game->end == END_NONE);
    finish_pair();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_have_their_true_area_and_subpixel_place),
        cmocka_unit_test(text_is_centred_and_other_scripts_have_letters),
        cmocka_unit_test(a_turned_picture_is_the_upright_one_turned_clockwise),
        cmocka_unit_test(rgb565_with_a_padded_pitch_leaves_the_padding_alone),
        cmocka_unit_test(every_frame_of_every_screen_equals_a_full_repaint),
        cmocka_unit_test(every_frame_of_a_long_crowded_round_equals_a_full_repaint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
