/*
 * Every screen at every size and in every language, with the real type: nothing is clipped,
 * overlapped or too small.
 */
#include "core/cabinet/cabinet_state.h"
#include "core/render/shapes.h"
#include "core/render/text_line.h"
#include "support/test.h"
#include "support/tour.h"

#include <catchcourt/settings/settings.h>

#include <string.h>

enum { EDGE_PIXELS = 5 };

static struct font *font;
static bool whole_screen, low;
static int smallest_allowed, texts_checked, faults;
static const char *language;

static bool overlap(struct area a, struct area b)
{
    return !area_is_empty(area_common(a, b));
}

static void check_frame(const struct layout *layout)
{
    struct area screen = {0, 0, layout->width, layout->height}, court = area_of_box(layout->court);
    assert_true(area_covers(screen, area_of_box(box_inset(layout->court, -2))));
    assert_true(layout->court.width == layout->court.height);
    assert_true(area_covers(screen, area_of_box(layout->logo)) &&
                !overlap(court, area_of_box(layout->logo)));
    assert_true(layout->court.width >= (low ? 0.6 : 0.72) * MIN(layout->width, layout->height));
    for (int i = CELL_THIRD; i < CELL_COUNT && low; i++)
        assert_true(MIN(layout->cells[i].box.y, layout->court.y) >=
                    layout->height * (1 - 420.0 / 941));
    for (int i = 0; i < CELL_COUNT; i++) {
        struct area cell = area_of_box(layout->cells[i].box);
        assert_true(area_covers(screen, cell) && !overlap(cell, court));
        assert_false(overlap(cell, area_of_box(layout->logo)));
        for (int j = 0; j < i; j++)
            assert_false(overlap(cell, area_of_box(layout->cells[j].box)));
    }
    assert_true(layout->cells[CELL_BUTTON].box.height >= 48); /* a fingertip */
}

static bool has_a_home(const struct layout *layout, struct area area)
{
    struct area screen = {0, 0, layout->width, layout->height};
    bool home = area_covers(
        whole_screen ? screen : area_of_box(box_inset(layout->court, -EDGE_PIXELS)), area);
    home |= area_covers(area_of_box(layout->logo), area);
    for (int i = 0; i < CELL_COUNT; i++)
        home |= area_covers(area_of_box(box_inset(layout->cells[i].box, -1)), area);
    /* A duel's clock may lie between its two scores. */
    struct area first = area_of_box(layout->cells[CELL_LEAD].box),
                second = area_of_box(layout->cells[CELL_SECOND].box);
    return home || (layout->cells[CELL_LEAD].align == ALIGN_CENTRE &&
                    area_covers(area_spanning(first, second), area));
}

static bool uses_whole_screen(const struct rig *rig)
{
    return rig->scene_is_given || cabinet_screens[cabinet_screen(rig->cabinet)]->compose ||
           cabinet_screen(rig->cabinet) == SCREEN_CALIBRATE ||
           cabinet_screen(rig->cabinet) == SCREEN_RECORD || rig->attract->closed ||
           (cabinet_screen(rig->cabinet) == SCREEN_ATTRACT && rig->attract->page == PAGE_SLIDE);
}

/* Of a text or a picture, among those before it. */
static const char *fault_of(const struct scene *scene, const struct item *item, int size,
                            struct area ink, const struct area *earlier, int count)
{
    for (int i = 0; i < count; i++) {
        if (overlap(ink, earlier[i]))
            return "overlaps another";
    }
    if (!area_covers(area_of_box(item->clip), ink))
        return "is clipped";
    if (item->kind == ITEM_PICTURE)
        return NULL;
    if (strpbrk(scene->text + item->text, "{}"))
        return "has a place that is not filled";
    const struct item *partner = item + (item->partner > item->text) - (item->partner < item->text);
    if (partner != item && size != text_set(font, scene, partner).size)
        return "is not the size of its other line";
    return size < smallest_allowed ? "is too small" : NULL;
}

static void check_screen(struct rig *rig, const char *name)
{
    const struct scene *scene = rig_draw(rig);
    const struct layout *layout = &rig->view->layout;
    struct area inks[256];
    int count = 0;
    check_frame(layout);
    whole_screen = uses_whole_screen(rig);
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        const char *text = item->kind == ITEM_TEXT ? scene->text + item->text : "a shape";
        struct text_setting setting = {0};
        if (item->kind == ITEM_TEXT)
            setting = text_set(font, scene, item);
        struct shape shape = shape_of(item, (struct panel){0});
        struct area ink = setting.size ? setting.bounds : shape_bounds(&shape);
        const char *fault =
            has_a_home(layout, area_common(ink, area_of_box(item->clip))) ? NULL : "strays";
        if (item->kind == ITEM_PICTURE || item->kind == ITEM_TEXT) {
            fault = fault ? fault : fault_of(scene, item, setting.size, ink, inks, count);
            inks[count++] = ink;
        }
        if (fault && faults++ < 400)
            print_error("%s in %s at %dx%d: \"%s\" %s, at size %d\n", name, language, scene->width,
                        scene->height, text, fault, setting.size);
    }
    texts_checked += count;
}

/* The least height of a capital, for anything but the longest names that a file can hold. */
static int least_readable(struct screen_size size)
{
    return MAX(6, MIN(size.width, size.height) / 56);
}

static void check_tour(const struct cabinet_options *options, struct screen_size size, int variant)
{
    struct tour plan = {.options = options,
                        .width = size.width,
                        .height = size.height,
                        .device = variant / 2 % (DEVICE_TOUCH + 1),
                        .longest = variant >= 8};
    if (variant % 2)
        plan.artwork = made_up_artwork(options, size.width, size.height);
    plan.code.side = variant % 4 < 2 ? 33 : 0;
    plan.entry_code.side = variant % 3 ? QR_SIDE_LIMIT : 0;
    smallest_allowed =
        plan.longest ? MAX(5, MIN(size.width, size.height) / 90) : least_readable(size);
    smallest_allowed = low ? smallest_allowed * 3 / 4 : smallest_allowed; /* as the court is */
    tour_as_planned(plan, check_screen);
}

/* Each with a logo and without. The devices take turns, and English also has the longest names. */
TEST(every_screen_is_composed_at_every_size_in_every_language)
{
    static struct settings settings;
    int count = 0;
    font = font_create((struct panel){.picture_width = 3840, .picture_height = 2160});
    settings_load_with(&settings, "/nonexistent", NULL);
    do {
        language = settings.presets[PRESET_LANGUAGE];
        for (int i = 0; i < TOUR_SIZES; i++) {
            int first = (i + count) % 4 * 2;
            check_tour(&settings.cabinet, tour_sizes[i], first);
            check_tour(&settings.cabinet, tour_sizes[i], (first + 3) % 8);
            for (int longest = 0; longest < 2 && count == 0; longest++)
                check_tour(&settings.cabinet, tour_sizes[i], 8 + first + longest);
        }
        struct cabinet_options seated = settings.cabinet;
        seated.reach = REACH_LOW;
        low = true;
        check_tour(&seated, (struct screen_size){1080, 1920}, count % 8);
        low = false;
        count++;
        settings_step_preset(&settings, PRESET_LANGUAGE);
    } while (strcmp(language, "en") != 0);
    font_destroy(font);
    assert_int_equal(faults, 0);
    assert_true(count == 9 && texts_checked > 50000);
}

/* While balls move, the court has no words, and no disc or plain red that is not a piece. */
static void check_nothing_else(struct rig *rig)
{
    const struct scene *scene = rig_draw(rig);
    const struct layout *layout = &rig->view->layout;
    int lookalikes = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        float size = item->box.width / layout->unit;
        if (!overlap(area_of_box(item->box), area_of_box(layout->court)))
            continue;
        assert_int_not_equal(item->kind, ITEM_TEXT);
        lookalikes += item->kind == ITEM_BOX && item->box.width == item->box.height &&
                      !item->outline && size > 5 && size < 30;
    }
    assert_int_equal(lookalikes, rig->game->ball_count + 3); /* the target, the circle, its dot */
}

static void check_order(struct rig *rig)
{
    if (cabinet_screen(rig->cabinet) == SCREEN_ROUND && rig->game->ball_count > 0 &&
        rig->view->visit->memory.has_reversed)
        check_nothing_else(rig);
    const struct scene *scene = rig_draw(rig);
    const struct game *game = rig->game;
    struct area court = area_of_box(rig->view->layout.court);
    int balls = 0;
    for (int i = scene->count - 1;
         cabinet_screen(rig->cabinet) == SCREEN_ROUND && balls < game->ball_count; i--) {
        const struct item *item = &scene->items[i];
        if (!overlap(area_of_box(item->box), court))
            continue;
        assert_int_equal(item->colour | BLACK, GREY);
        assert_between(item->box.width / rig->view->layout.unit, 9.8, 10.2);
        balls++;
    }
}

TEST(balls_are_on_top_at_their_true_size_and_nothing_looks_like_one)
{
    struct cabinet_options options = cabinet_options_default();
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        options.modes[mode] = mode == MODE_RAILS;
    struct rig *rig = rig_start(&options, 1280, 720, 0);
    rig->each_frame = check_order;
    rig_begin_round(rig);
    rig_play(rig, INT32_MAX);
    assert_true(rig->saved.result.catches > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_is_composed_at_every_size_in_every_language),
        cmocka_unit_test(balls_are_on_top_at_their_true_size_and_nothing_looks_like_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
