/* What the second monitor shows, and when. */
#include "support/rig.h"
#include "support/test.h"

#include <catchcourt/cabinet/scoreboard.h>

#include <stdlib.h>
#include <string.h>

static struct scoreboard *board;
static struct cabinet_options options;
static struct standings standings;
static struct scene scene;

static int start(void **state)
{
    (void)state;
    options = cabinet_options_default();
    standings = rig_standings(NULL, 182);
    board = scoreboard_create();
    scoreboard_dress(board, &options, &(struct artwork){0}, &(struct qr_code){0});
    scoreboard_set_standings(board, &standings, 0);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    free(board);
    return 0;
}

/* The colour of those words in portrait, where there is room for one table; or 0. */
static argb colour_at(int second, const char *words)
{
    scoreboard_draw(board, 1080, 1920, (struct wall_clock){.seconds = second}, SECONDS(second),
                    &scene);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        if (item->kind == ITEM_TEXT && strcmp(scene.text + item->text, words) == 0)
            return item->colour;
    }
    return 0;
}

TEST(every_table_has_its_turn_and_none_is_lit_at_the_start)
{
    static const char *const modes[] = {"CLASSIC", "RAILS", "RUSH"};
    bool seen[COUNT(modes)][2] = {0};
    for (int second = 1; second < 80; second++) {
        for (int i = 0; i < COUNT(modes); i++)
            seen[i][colour_at(second, "ALL TIME") != 0] |= colour_at(second, modes[i]) != 0;
        assert_int_equal(colour_at(second, "ADA"), INK);
    }
    assert_null(memchr(seen, false, sizeof seen));
}

TEST(a_new_row_brings_its_table_on_and_is_lit_for_a_while)
{
    struct table *table = &standings.tables[MODE_RUSH][SPAN_CURRENT];
    table->rows[table_insert(table, 150)] =
        (struct standing){.name = "NEW", .score = 150, .id = 9999};
    scoreboard_set_standings(board, &standings, SECONDS(1));
    for (int second = 2; second < 16; second++)
        assert_true(colour_at(second, "NEW") == CREAM && colour_at(second, "RUSH"));
    assert_int_equal(colour_at(17, "NEW"), INK);
}

TEST(a_row_that_moves_up_after_a_removal_is_no_arrival)
{
    struct table *table = &standings.tables[MODE_CLASSIC][SPAN_CURRENT];
    memmove(table->rows, table->rows + 1, (TABLE_ROWS - 1) * sizeof *table->rows);
    table->rows[TABLE_ROWS - 1] = (struct standing){.name = "LOW", .score = 1, .id = 9999};
    scoreboard_set_standings(board, &standings, 0);
    assert_int_equal(colour_at(2, "LOW"), INK);
}

TEST(a_contest_counts_down_and_then_has_winners)
{
    standings.contest = (struct contest_notice){.phase = CONTEST_ON,
                                                .name = "Cup",
                                                .prize = "Tea",
                                                .ends = 125,
                                                .in_attract = true,
                                                .winners = 3,
                                                .modes = {true}};
    scoreboard_set_standings(board, &standings, 0);
    assert_true(colour_at(2, "ENDS IN 2:03") && colour_at(2, "Cup") && colour_at(2, "Tea"));
    assert_true(!colour_at(64, "1:01") && colour_at(65, "1:00") && colour_at(124, "0:01"));
    standings.contest.phase = CONTEST_OVER;
    standings.contest_tables[MODE_CLASSIC] = (struct table){.count = 1, .rows = {{.name = "WON"}}};
    scoreboard_set_standings(board, &standings, 0);
    bool has_moved_on = false;
    for (int second = 125; second < 725; second += 7) {
        assert_true(colour_at(second, "WINNERS") && colour_at(second, "WON"));
        has_moved_on |= colour_at(second + 600, "ADA") != 0;
    }
    assert_true(has_moved_on);
}

TEST(it_is_dark_outside_the_hours)
{
    options.hours = (struct opening_hours){1, {{EVERY_DAY, .opens = 600, .closes = 700}}};
    scoreboard_dress(board, &options, &(struct artwork){0}, &(struct qr_code){0});
    assert_false(scoreboard_draw(board, 800, 480, (struct wall_clock){.minute = 700}, 0, &scene));
    assert_true(scene.count == 0 && scene.background == BLACK);
    assert_true(scoreboard_draw(board, 800, 480, (struct wall_clock){.minute = 600}, 0, &scene));
}

TEST(a_fair_has_its_modes_tables_and_days_and_a_note_until_it_is_final)
{
    standings.contest = (struct contest_notice){.phase = CONTEST_ON,
                                                .name = "Cup",
                                                .ends = 999,
                                                .in_attract = true,
                                                .modes[MODE_RUSH] = true};
    standings.contest_tables[MODE_RUSH] = standings.tables[MODE_RUSH][SPAN_CURRENT];
    rig_add_daily_prize(&standings);
    scoreboard_set_standings(board, &standings, 0);
    assert_true(colour_at(1, "Cup") && colour_at(9, "TODAY") && colour_at(17, "DAY 2"));
    for (int second = 0; second < 100; second++)
        assert_true(colour_at(second, "RUSH") && !colour_at(second, "ALL TIME"));

    standings.contest.phase = CONTEST_OVER;
    standings.contest.provisional = true;
    scoreboard_set_standings(board, &standings, 0);
    assert_true(colour_at(1, "LEADERS") && !colour_at(1, "WINNERS"));

    /* However late it becomes final, the result then has the monitor to itself. */
    assert_false(colour_at(5000, "WINNERS"));
    standings.contest.provisional = false;
    scoreboard_set_standings(board, &standings, 0);
    for (int second = 5001; second < 5100; second++)
        assert_true(colour_at(second, "WINNERS"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_table_has_its_turn_and_none_is_lit_at_the_start,
                                        start, finish),
        cmocka_unit_test_setup_teardown(a_new_row_brings_its_table_on_and_is_lit_for_a_while, start,
                                        finish),
        cmocka_unit_test_setup_teardown(a_row_that_moves_up_after_a_removal_is_no_arrival, start,
                                        finish),
        cmocka_unit_test_setup_teardown(a_contest_counts_down_and_then_has_winners, start, finish),
        cmocka_unit_test_setup_teardown(it_is_dark_outside_the_hours, start, finish),
        cmocka_unit_test_setup_teardown(
            a_fair_has_its_modes_tables_and_days_and_a_note_until_it_is_final, start, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
