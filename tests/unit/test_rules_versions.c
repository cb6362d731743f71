/* A later release, in which Classic has second rules, still plays the replays of the first. */
#include "core/rules/mode_rules.h"
#include "support/test.h"

#include <catchcourt/rules/replay.h>

#include <stdio.h>

/* The released rules, under another name; this file's classic_rules are linked in their place. */
#define classic_rules first_rules
#include "core/rules/mode_classic.c" // NOLINT(bugprone-suspicious-include)
#undef classic_rules

static int double_points(const struct game *game, int seat)
{
    return 2 * points_for_speed(game, seat);
}

const struct rules classic_rules = {
    .version = 2, .earlier = &first_rules, .seats = 1, .catch_points = double_points};

TEST(the_same_inputs_are_scored_by_the_rules_that_each_file_names)
{
    static uint8_t old[REPLAY_SIZE_LIMIT];
    static struct replay_recorder recorder;
    static struct game game;
    FILE *file = fopen(TESTS_DIRECTORY "/replays/classic-rules-1.replay", "rb");
    size_t size = fread(old, 1, sizeof old, file);
    fclose(file);
    assert_int_equal(replay_verify(old, size, &game), REPLAY_OK);
    assert_int_equal(game.players[0].score, 200);

    struct replay_reader reader;
    replay_open(&reader, old, size);
    game_init(&game, reader.claim.mode, reader.claim.seed);
    replay_record_start(&recorder, &game);
    for (struct game_input input; replay_next(&reader, &input);) {
        replay_record(&recorder, input);
        game_step(&game, input);
    }
    size = replay_record_finish(&recorder, &game);
    assert_int_equal(replay_verify(recorder.bytes, size, &game), REPLAY_OK);
    assert_int_equal(game.players[0].score, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_inputs_are_scored_by_the_rules_that_each_file_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
