/* The whole app takes up a venue's pictures, language and theme, by a reload and from the menu. */
#include "support/booth.h"
#include "support/hues.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/pictures/picture.h>
#include <catchcourt/pictures/picture_file.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *directory;

static void start(const char *settings)
{
    scratch_write(SETTINGS_FILE, settings);
    booth_start(directory);
}

static int make_directory(void **state)
{
    (void)state;
    directory = scratch_start();
    return mkdir(scratch_path("slides"), 0755);
}

static int stop(void **state)
{
    (void)state;
    booth_stop();
    return 0;
}

static void write_picture(const char *name, argb colour)
{
    static uint32_t pixels[30][40];
    for (int i = 0; i < 30 * 40; i++)
        pixels[i / 40][i % 40] = colour;
    struct surface surface = {.width = 40, .height = 30, .pixels = pixels, .pitch = sizeof *pixels};
    assert_true(picture_save_surface(&surface, scratch_path(name), &(struct error){0}));
}

/* The colour of the picture on the screen, or 0. */
static argb picture_shown(void)
{
    const struct scene *scene = app_draw(booth.app);
    return scene->picture_count ? scene->pictures[0]->pixels[0] : 0;
}

static void await_picture(argb colour)
{
    for (micros deadline = clock_now() + SECONDS(60); picture_shown() != colour; usleep(MS(2))) {
        assert_true(clock_now() < deadline);
        app_poll(booth.app);
    }
}

TEST(a_reload_takes_up_a_logo_that_was_replaced_damaged_or_mended)
{
    write_picture("logo.png", RED);
    start("[theme]\nlogo = logo.png");
    await_picture(RED);
    write_picture("logo.png", BLUE);
    app_ask_for_reload(booth.app);
    await_picture(BLUE);
    scratch_write("logo.png", "\x89PNG");
    app_ask_for_reload(booth.app);
    await_picture(0);
    write_picture("logo.png", RED);
    app_ask_for_reload(booth.app);
    await_picture(RED);

    int small = app_draw(booth.app)->pictures[0]->width;
    app_show(booth.app, 1920, 1080, 0);
    for (micros deadline = clock_now() + SECONDS(60);
         app_draw(booth.app)->pictures[0]->width < 2 * small; usleep(MS(2)))
        assert_true(clock_now() < deadline);
}

static argb next_slide(void)
{
    while (picture_shown())
        booth_wait(MS(200));
    for (micros deadline = clock_now() + SECONDS(60); !picture_shown(); usleep(MS(1))) {
        assert_true(clock_now() < deadline);
        booth_wait(MS(200));
    }
    assert_true(booth_shows("PRESS TO PLAY"));
    return picture_shown();
}

TEST(slides_take_turns_by_name_past_a_damaged_one_and_a_push_starts_a_round)
{
    write_picture("slides/2.png", RED);
    write_picture("slides/10.PNG", BLUE);
    scratch_write("slides/3.jpg", "not a picture");
    start("[game]\nmodes = classic\n[theme]\nslides = slides");
    assert_int_equal(next_slide(), RED);
    assert_int_equal(next_slide(), BLUE);
    write_picture("slides/11.png", GREY);
    assert_int_equal(next_slide(), GREY);
    assert_int_equal(next_slide(), RED);
    booth_press(CONTROL_ACTION);
    assert_true(app_status(booth.app)->in_round);
}

static argb court_colour(void)
{
    return app_draw(booth.app)->palette->tints[COLOUR_COURT];
}

TEST(the_menu_steps_through_the_presets_and_back_to_the_venues_own)
{
    static const char settings[] = "[theme]\ncourt = #ffffee\n[text]\nrecord = BEST";
    start(settings);
    booth_press(CONTROL_SERVICE);
    booth_tap("Look and sound");
    booth_tap("Theme");
    assert_true(booth_shows("default") && court_colour() == YELLOW);
    booth_tap("Theme");
    booth_tap("Language");
    assert_true(booth_shows("night") && booth_shows("Deutsch"));
    argb night = court_colour();
    assert_int_not_equal(night, YELLOW);

    start(settings);
    assert_int_equal(court_colour(), night);
    assert_true(booth_shows("REKORD DES AUTORS"));
    assert_string_equal(booth.settings.cabinet.phrases[PHRASE_RECORD], "BEST");
    booth_press(CONTROL_SERVICE);
    booth_tap("Aussehen und Ton");
    for (int i = 0; i < 3; i++)
        booth_tap("Farben");
    for (int i = 0; i < 8; i++)
        booth_tap(booth.settings.cabinet.phrases[MENU_LANGUAGE]);
    assert_true(booth_shows("the venue's") && booth_shows("English"));
    assert_int_equal(court_colour(), 0xffffffee);
    booth_stop();
    assert_null(strchr(scratch_read("data/" MENU_FILE), '='));
}

int main(int argc, char **argv)
{
    picture_file_serve_if_child(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_reload_takes_up_a_logo_that_was_replaced_damaged_or_mended, make_directory, stop),
        cmocka_unit_test_setup_teardown(
            slides_take_turns_by_name_past_a_damaged_one_and_a_push_starts_a_round, make_directory,
            stop),
        cmocka_unit_test_setup_teardown(
            the_menu_steps_through_the_presets_and_back_to_the_venues_own, make_directory, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
