/* Counts every allocation in the process, the libraries' included, by standing in for malloc. */
#include "support/test.h"
#include "support/tour.h"

#include <catchcourt/os/files.h>
#include <catchcourt/render/renderer.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#define JAPANESE_FONT "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"

static volatile long allocations;

#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    (void)block, (void)size;
    allocations++;
}
#else
extern void *glibc_malloc(size_t size) __asm__("__libc_malloc");
extern void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
extern void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
extern void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

void *malloc(size_t size)
{
    allocations++;
    return glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    allocations++;
    return glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    allocations++;
    return glibc_realloc(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    allocations++;
    return glibc_memalign(alignment, size);
}
#endif

static struct renderer *renderer;
static struct surface buffers[2];
static long frames, allocations_when_running;

static void paint(const struct scene *scene)
{
    if (renderer_update(renderer, scene))
        renderer_paint(renderer, &buffers[frames % 2]);
    /* By now the cabinet is made, and the C library has loaded its UTF-8 converter. */
    if (frames++ == 0)
        allocations_when_running = allocations;
}

static void paint_rig(struct rig *rig)
{
    paint(rig_draw(rig));
}

static void watch_from_here(struct rig *rig, const char *name)
{
    (void)name;
    rig->each_frame = paint_rig;
}

static int start(void **state)
{
    long before = allocations;
    (void)state;
    frames = 0;
    renderer = renderer_create(800, 480, 0);
    for (int i = 0; i < 2; i++)
        surface_init(&buffers[i], PIXELS_XRGB8888, 800, 480);
    assert_true(allocations > before + 2); /* the count works */
    return 0;
}

static int finish(void **state)
{
    (void)state;
    renderer_destroy(renderer);
    for (int i = 0; i < 2; i++)
        surface_finish(&buffers[i]);
    return 0;
}

TEST(no_screen_allocates_from_input_to_pixels)
{
    struct cabinet_options options = cabinet_options_default();
    struct tour plan = {.options = &options,
                        .artwork = made_up_artwork(&options, 800, 480),
                        .width = 800,
                        .height = 480,
                        .device = DEVICE_MOUSE,
                        .longest = true};

    struct contents file;
    assert_int_equal(file_read(AT_FDCWD, JAPANESE_FONT, 64 << 20, &file), 0);
    plan.artwork.typeface = &(struct typeface){.id = 1, .bytes = file.bytes, .size = file.size};
    strcpy(options.letters, "あいうえおかきくけこ");
    strcpy(options.phrases[PHRASE_SCORE], "得点");
    tour_as_planned(plan, watch_from_here);
    assert_true(frames > 4000);
    assert_int_equal(allocations, allocations_when_running);
    free(file.bytes);
}

static int lit_pixels(const struct surface *surface)
{
    int count = 0;
    for (int i = 0; i < surface->width * surface->height; i++)
        count += ((const uint32_t *)surface->pixels)[i] == CREAM;
    return count;
}

TEST(new_letters_allocate_nothing_and_never_use_up_the_fonts_memory)
{
    static struct scene scene;
    static const struct palette palette = {.tints = {[COLOUR_PANEL] = INK, [COLOUR_TEXT] = CREAM}};
    int ink[2];
    for (int pass = 0; pass < 2; pass++) {
        for (wchar_t letter = '!'; letter < 0x2000; letter++) {
            scene_begin(&scene, 800, 480, &palette, NULL);
            scene_text(&scene, (struct box){0, 0, 800, 40 + letter % 50 + pass}, ALIGN_LEFT,
                       COLOUR_TEXT, "%lc", letter);
            paint(&scene);
        }
        scene_begin(&scene, 800, 480, &palette, NULL);
        scene_text(&scene, (struct box){0, 0, 800, 200}, ALIGN_LEFT, COLOUR_TEXT, "SЖ");
        paint(&scene);
        ink[pass] = lit_pixels(&buffers[(frames - 1) % 2]);
    }
    assert_int_equal(allocations, allocations_when_running);
    assert_true(ink[0] > 10000 && ink[1] == ink[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_screen_allocates_from_input_to_pixels, start, finish),
        cmocka_unit_test_setup_teardown(
            new_letters_allocate_nothing_and_never_use_up_the_fonts_memory, start, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
