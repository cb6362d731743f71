/* What a round builds up to, and what follows it. */
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

static struct rig *rig;

/* Tenth place is 90 below the best. With a best of 0 the tables are empty. */
static void play_against(int best)
{
    struct cabinet_options options = cabinet_options_default();
    struct standings standings = best ? rig_standings(NULL, best) : (struct standings){0};
    rig = rig_start(&options, 800, 480, 0);
    cabinet_set_standings(rig->cabinet, &standings);
    rig_begin_round(rig);
}

static void catch_from(int score)
{
    rig->game->players[0].score = score;
    rig->game->target = rig->game->players[0].at;
    rig_wait(rig, MS(TICK_MS));
    rig->game->ball_count = 0;
}

static void end_with(int score)
{
    rig->game->players[0].score = score;
    rig_lose(rig);
}

/* In court units; of the last disc of this colour and radius. */
static struct point drawn_at(argb colour, float radius)
{
    const struct scene *scene = rig_draw(rig);
    const struct layout *layout = &rig->view->layout;
    const struct item *item = scene->items + scene->count - 1;
    while (item >= scene->items &&
           (item->colour != colour || fabsf(item->radius - radius * layout->unit) > 0.1F))
        item--;
    assert_true(item >= scene->items);
    struct point at = box_centre(item->box);
    return (struct point){(at.x - layout->court.x) / layout->unit,
                          (at.y - layout->court.y) / layout->unit};
}

TEST(the_hit_is_shown_where_it_was_and_then_again_at_half_speed)
{
    play_against(500);
    rig->game->target = (struct cc_vec){UNITS(20), UNITS(20)};
    rig->game->balls[rig->game->ball_count++] = (struct ball){
        .at = {UNITS(240), UNITS(40)}, .velocity.y = UNITS_PER_SECOND(40), .solid = true};
    rig_wait(rig, SECONDS(3));
    rig_move(rig, 145, 0);
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, MS(20)));
    assert_between(drawn_at(RED, 10).x, 224.7, 225.3);

    rig_wait(rig, MS(1400));
    assert_between(drawn_at(RED, 10).x, 159.7, 160.3);
    assert_between(drawn_at(GREY, 5).y, 129, 131);
    rig_wait(rig, SECONDS(1));
    assert_between(drawn_at(GREY, 5).y, 149, 151);
    rig_click(rig);
    assert_int_equal(cabinet_screen(rig->cabinet), SCREEN_TABLE);
}

TEST(everyone_gets_a_place_and_the_next_go_is_one_push)
{
    play_against(500);
    for (int score = 1; score <= 239; score++)
        histogram_add(&rig->view->standings.histograms[MODE_CLASSIC], score);
    end_with(100);
    rig_wait(rig, MS(50));
    assert_non_null(rig_find_text(rig, "#141 OF 240"));
    assert_true(rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH));
    assert_int_equal(rig_find_text(rig, "141")->colour, CREAM);
    rig_wait(rig, SECONDS(1));
    rig_click(rig);
    assert_int_equal(cabinet_screen(rig->cabinet), SCREEN_ROUND);

    rig_wait(rig, MS(1300));
    end_with(88);
    rig_wait(rig, MS(50));
    assert_true(rig_find_text(rig, "#154 OF 241") && rig_find_text(rig, "LAST GO 100") &&
                rig_find_text(rig, "12 WORSE"));
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, SECONDS(30)));
    rig_begin_round(rig);
    end_with(5);
    assert_null(rig_find_text(rig, "LAST GO 88")); /* somebody else's */
}

TEST(another_game_is_a_choice_of_its_own_on_any_device)
{
    for (enum device_kind device = DEVICE_STICK; device <= DEVICE_TOUCH; device++) {
        play_against(500);
        end_with(5);
        rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH);
        rig_wait(rig, SECONDS(1));
        struct box button = rig->view->layout.cells[CELL_BUTTON].box;
        if (device == DEVICE_STICK) {
            rig_press(rig, CONTROL_RIGHT);
            rig_press(rig, CONTROL_ACTION);
        } else if (device == DEVICE_MOUSE) {
            rig_move(rig, button.width * 0.85F / rig->view->layout.unit, 0);
            rig_click(rig);
        } else {
            rig_tap(rig, box_point(button, 0.9F, 0.5F));
        }
        assert_int_equal(cabinet_screen(rig->cabinet), SCREEN_MODES);
    }
}

TEST(the_four_cards_are_a_square_for_a_stick)
{
    static const struct {
        enum control_key way;
        enum game_mode reached;
    } steps[] = {{CONTROL_UP, MODE_CLASSIC}, {CONTROL_DOWN, MODE_RUSH},
                 {CONTROL_RIGHT, MODE_DUEL}, {CONTROL_RIGHT, MODE_DUEL},
                 {CONTROL_UP, MODE_RAILS},   {CONTROL_LEFT, MODE_CLASSIC}};
    play_against(0);
    cabinet_go(rig->cabinet, SCREEN_MODES);
    rig_wait(rig, MS(400));
    for (int i = 0; i < COUNT(steps); i++) {
        rig_press(rig, steps[i].way);
        assert_int_equal(rig->view->visit->mode, steps[i].reached);
    }
}

TEST(each_milestone_has_its_words_and_its_sound)
{
    static const struct {
        int best, from;
        const char *words;
        enum sound sound;
    } cases[] = {{500, 410, "TEN", SOUND_TOP_TEN},
                 {500, 489, "MAX", SOUND_PASS},
                 {500, 500, "RECORD", SOUND_RECORD},
                 {500, 145, "BEATEN", SOUND_TOP_TEN},
                 {0, 145, "RECORD", SOUND_RECORD}};
    for (int i = 0; i < COUNT(cases); i++) {
        play_against(cases[i].best);
        rig->game->last_catch -= TICKS_PER_SECOND; /* so it is worth five */
        catch_from(cases[i].from);
        const struct scene *scene = rig_draw(rig);
        assert_non_null(
            memmem(scene->text, scene->text_used, cases[i].words, strlen(cases[i].words)));
        assert_int_equal(rig->sounds[cases[i].sound], 1);
    }
    play_against(0);
    for (int i = 1; i <= 20; i++) {
        catch_from(0);
        assert_int_equal(rig->sounds[SOUND_TENTH], i / 10);
    }
}

TEST(only_a_record_takes_the_whole_screen)
{
    for (int score = 200; score <= 201; score++) {
        play_against(200);
        end_with(score);
        assert_int_equal(rig_wait_for(rig, SCREEN_RECORD, SECONDS(4)), score > 200);
        assert_int_equal(rig_draw(rig)->background == RED, score > 200);
        assert_int_equal(rig->sounds[SOUND_FANFARE], score > 200);
        assert_true(rig_wait_for(rig, SCREEN_INITIALS, RIG_AFTERMATH));
    }
}

/* In fourteenths. It is the last box in the score's cell, and its trough is the one before. */
static int bar_length(void)
{
    const struct scene *scene = rig_draw(rig);
    struct box cell = rig->view->layout.cells[CELL_LEAD].box, trough = {0}, bar = {0};
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        if (item->kind == ITEM_BOX && box_contains(box_rows(cell, 0.8F, 1), box_centre(item->box)))
            *(trough.width ? &bar : &trough) = item->box;
    }
    return (int)roundf(14 * bar.width / trough.width);
}

TEST(the_bar_follows_the_streak_and_the_beat_quickens_with_the_balls)
{
    int beats[3];
    play_against(0);
    for (int i = 0; i < 9; i++) {
        assert_int_equal(bar_length(), i);
        catch_from(0);
    }
    assert_int_equal(rig->sounds[SOUND_STREAK], 4);
    for (int i = 0; i < COUNT(beats); i++) {
        while (rig->game->ball_count < 10 * i)
            rig->game->balls[rig->game->ball_count++] = (struct ball){.at = {UNITS(9), UNITS(9)}};
        rig->sounds[SOUND_BEAT] = 0;
        rig_wait(rig, SECONDS(5));
        beats[i] = rig->sounds[SOUND_BEAT];
    }
    assert_true(beats[0] == 0 && beats[1] > 5 && beats[2] > beats[1] + 5);
}

static bool has_shape_on_court(argb colour)
{
    const struct scene *scene = rig_draw(rig);
    const struct layout *layout = &rig->view->layout;
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        if (item->colour == colour && item->box.width > 40 * layout->unit && !item->outline &&
            box_contains(layout->court, box_centre(item->box)))
            return true;
    }
    return false;
}

static bool hints_at_a_ball_going(int speed)
{
    rig->game->target = (struct cc_vec){UNITS(20), UNITS(20)};
    rig->game->balls[0] = (struct ball){
        .at = {UNITS(90), UNITS(160)}, .velocity.x = UNITS_PER_SECOND(speed), .solid = true};
    rig->game->ball_count = 1;
    rig_wait(rig, MS(50));
    return rig->controls->second_button.width > 0 && has_shape_on_court(CREAM);
}

TEST(reverse_is_shown_when_a_ball_is_coming_until_it_has_been_used)
{
    play_against(0);
    assert_false(hints_at_a_ball_going(-100));
    assert_true(hints_at_a_ball_going(100));
    rig_click(rig);
    rig_wait(rig, MS(TICK_MS));
    rig->game->ball_count = 0;
    rig_wait(rig, SECONDS(5));
    assert_false(hints_at_a_ball_going(100));
}

TEST(a_tap_on_the_hint_reverses_and_does_not_steer)
{
    play_against(0);
    assert_true(hints_at_a_ball_going(100));
    struct cc_vec was = rig->game->players[0].at;
    rig_tap(rig, box_centre(rig->controls->second_button));
    rig_wait(rig, MS(100));
    assert_int_equal(rig->game->reversals, 1);
    assert_memory_equal(&was, &rig->game->players[0].at, sizeof was);
    assert_true(rig->controls->second_button.width == 0);
}

static bool shows_a_hand(void)
{
    const struct scene *scene = rig_draw(rig);
    return has_shape_on_court(palette_colour(scene->palette, COLOUR_FAINT));
}

static void go_by_touch(void)
{
    rig_tap(rig, rig_court(rig, 160, 160));
    cabinet_go(rig->cabinet, SCREEN_ROUND);
    rig_wait(rig, MS(400));
}

TEST(a_finger_is_shown_how_to_slide_at_first_and_after_a_round_of_taps)
{
    play_against(0);
    assert_false(shows_a_hand());
    for (int go = 0; go < 5; go++) {
        bool slides = go == 1 || go == 2;
        go_by_touch();
        assert_false(game_started(rig->game));
        assert_int_equal(shows_a_hand(), go != 2 && go != 3);
        for (int i = 0; i < 3; i++) {
            rig_touch(rig, INPUT_TOUCH_DOWN, 0, rig_court(rig, 20, 20));
            rig_wait(rig, MS(100));
            rig_touch(rig, INPUT_TOUCH_MOVE, 0, rig_court(rig, slides ? 90 : 23, 20));
            rig_touch(rig, INPUT_TOUCH_UP, 0, rig_court(rig, slides ? 90 : 23, 20));
        }
        assert_true(!slides || !shows_a_hand());
        rig_wait(rig, SECONDS(1));
        end_with(0);
    }
}

TEST(the_last_five_seconds_of_rush_are_counted)
{
    play_against(0);
    cabinet_interrupt(rig->cabinet, SCREEN_ATTRACT);
    rig->view->options.idle_timeout = 60;
    rig_choose(rig, MODE_RUSH);
    rig_wait(rig, SECONDS(36));
    assert_int_equal(rig->sounds[SOUND_COUNTDOWN], 0);
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, SECONDS(6)));
    assert_true(rig->sounds[SOUND_COUNTDOWN] == 5 && rig->saved.result.end == END_TIME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hit_is_shown_where_it_was_and_then_again_at_half_speed),
        cmocka_unit_test(everyone_gets_a_place_and_the_next_go_is_one_push),
        cmocka_unit_test(another_game_is_a_choice_of_its_own_on_any_device),
        cmocka_unit_test(the_four_cards_are_a_square_for_a_stick),
        cmocka_unit_test(each_milestone_has_its_words_and_its_sound),
        cmocka_unit_test(only_a_record_takes_the_whole_screen),
        cmocka_unit_test(the_bar_follows_the_streak_and_the_beat_quickens_with_the_balls),
        cmocka_unit_test(reverse_is_shown_when_a_ball_is_coming_until_it_has_been_used),
        cmocka_unit_test(a_tap_on_the_hint_reverses_and_does_not_steer),
        cmocka_unit_test(a_finger_is_shown_how_to_slide_at_first_and_after_a_round_of_taps),
        cmocka_unit_test(the_last_five_seconds_of_rush_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
