/* The layouts that firmware gives, written to a file in the device's place. */
#include "support/test.h"

#include <catchcourt/fbdev/fbdev.h>
#include <catchcourt/util/random.h>

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WIDTH = 67, HEIGHT = 33, UNTOUCHED = 0xab, MEMORY = 1 << 15 };

static const struct format {
    uint32_t depth;
    struct fb_bitfield red, green, blue;
    uint8_t orange[4]; /* 0xff8418, as it lies in memory */
} formats[] = {
    {32, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {0x18, 0x84, 0xff, 0xff}},
    {32, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}, {0xff, 0x84, 0x18, 0xff}},
    {32, {24, 8, 0}, {16, 8, 0}, {8, 8, 0}, {0xff, 0x18, 0x84, 0xff}},
    {24, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {0x18, 0x84, 0xff}},
    {24, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}, {0xff, 0x84, 0x18}},
    {16, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}, {0x23, 0xfc}},
    {16, {10, 5, 0}, {5, 5, 0}, {0, 5, 0}, {0x03, 0x7e}},
};

struct screen {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
};

static struct screen screen_of(const struct format *format)
{
    return (struct screen){.fixed = {.type = FB_TYPE_PACKED_PIXELS,
                                     .visual = FB_VISUAL_TRUECOLOR,
                                     .line_length = WIDTH * format->depth / 8,
                                     .smem_len = MEMORY},
                           .variable = {.xres = WIDTH,
                                        .yres = HEIGHT,
                                        .bits_per_pixel = format->depth,
                                        .red = format->red,
                                        .green = format->green,
                                        .blue = format->blue}};
}

static uint32_t level_in(uint32_t pixel, struct fb_bitfield field)
{
    return pixel >> field.offset & ((1U << field.length) - 1);
}

TEST(a_known_colour_lies_in_memory_as_each_format_says)
{
    for (const struct format *format = formats; format < formats + COUNT(formats); format++) {
        struct screen screen = screen_of(format);
        struct fbdev_layout layout;
        struct error error;
        uint32_t orange = 0xffff8418, room;
        assert_true(fbdev_layout_read(&layout, &screen.fixed, &screen.variable, &error));
        assert_memory_equal(fbdev_layout_pack(&layout, &orange, 1, &room), format->orange,
                            format->depth / 8);
    }
}

static void write_a_random_area(const struct format *format, const struct surface *picture,
                                struct random *random)
{
    static uint8_t memory[MEMORY];
    struct screen screen = screen_of(format);
    struct fbdev fbdev = {.descriptor = memfd_create("framebuffer", 0)};
    struct error error;
    struct area area;
    int bytes = (int)format->depth / 8;
    int across = random_between(random, 0, 9);
    int down = random_between(random, 0, 9);
    int pitch = (across + WIDTH) * bytes + random_between(random, 0, 40);
    area.left = random_between(random, 0, WIDTH - 1);
    area.right = random_between(random, area.left + 1, WIDTH);
    area.top = random_between(random, 0, HEIGHT - 1);
    area.bottom = random_between(random, area.top + 1, HEIGHT);
    screen.variable.xoffset = across;
    screen.variable.yoffset = down;
    screen.fixed.line_length = pitch;

    memset(memory, UNTOUCHED, MEMORY);
    assert_int_equal(write(fbdev.descriptor, memory, MEMORY), MEMORY);
    assert_true(fbdev_layout_read(&fbdev.layout, &screen.fixed, &screen.variable, &error));
    assert_true(fbdev_write(&fbdev, picture, area));
    assert_int_equal(pread(fbdev.descriptor, memory, MEMORY, 0), MEMORY);
    fbdev_end_frame(&fbdev);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            uint8_t *at = memory + (down + y) * pitch + (across + x) * bytes;
            uint32_t want = ((uint32_t *)picture->pixels)[y * picture->pitch / 4 + x], got = 0;
            memcpy(&got, at, bytes);
            memset(at, UNTOUCHED, bytes);
            assert_int_equal(level_in(got, format->red),
                             (want >> 16 & 0xff) >> (8 - format->red.length));
            assert_int_equal(level_in(got, format->green),
                             (want >> 8 & 0xff) >> (8 - format->green.length));
            assert_int_equal(level_in(got, format->blue),
                             (want & 0xff) >> (8 - format->blue.length));
        }
    }
    assert_int_equal(memory[0], UNTOUCHED);
    assert_memory_equal(memory, memory + 1, MEMORY - 1);
}

TEST(an_area_lands_in_its_place_at_any_pitch_and_offset_and_nothing_else_is_touched)
{
    struct random random = {21};
    struct surface picture;
    assert_true(surface_init(&picture, PIXELS_XRGB8888, WIDTH, HEIGHT));
    for (int i = 0; i < picture.pitch / 4 * HEIGHT; i++)
        ((uint32_t *)picture.pixels)[i] = (uint32_t)random_next(&random);
    for (int i = 0; i < MANY(1400); i++)
        write_a_random_area(&formats[i % COUNT(formats)], &picture, &random);
    surface_finish(&picture);
}

#define assert_refused(change, words)                                                              \
    do {                                                                                           \
        struct screen screen = screen_of(formats);                                                 \
        struct fbdev_layout layout;                                                                \
        struct error error;                                                                        \
        screen.change;                                                                             \
        assert_false(fbdev_layout_read(&layout, &screen.fixed, &screen.variable, &error));         \
        assert_contains(error.text, words);                                                        \
    } while (0)

TEST(what_cannot_be_drawn_on_is_refused_with_the_reason)
{
    assert_refused(variable.bits_per_pixel = 8, "has 8 bits a pixel");
    assert_refused(fixed.visual = FB_VISUAL_PSEUDOCOLOR, "needs true colour");
    assert_refused(fixed.type = FB_TYPE_VGA_PLANES, "needs true colour");
    assert_refused(variable.red.length = 10, "has 10, 8 and 8 bits");
    assert_refused(variable.red.offset = 12, "side by side");
    assert_refused(variable.red.offset = UINT32_MAX, "side by side");
    assert_refused(variable.xres = 0, "is 0x33");
    assert_refused(variable.yres = SCREEN_SIDE_LIMIT + 1, "8192 pixels a side");
    assert_refused(fixed.line_length = 4 * WIDTH - 1, "does not fit");
    assert_refused(fixed.smem_len = 4 * WIDTH * HEIGHT - 1, "does not fit");
    assert_refused(variable.xoffset = 1, "does not fit");
    assert_refused(variable.yoffset = UINT32_MAX, "does not fit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_colour_lies_in_memory_as_each_format_says),
        cmocka_unit_test(
            an_area_lands_in_its_place_at_any_pitch_and_offset_and_nothing_else_is_touched),
        cmocka_unit_test(what_cannot_be_drawn_on_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
