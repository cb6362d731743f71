/*
 * Plays fixed scripts and compares the hash of every tick's state with a constant. It needs only
 * libc, so that it cross-compiles. If it fails, the rules have changed: see mode_rules.h.
 */
#include <catchcourt/rules/game.h>
#include <catchcourt/rules/vector.h>
#include <catchcourt/util/hash.h>

#include <inttypes.h>
#include <stdio.h>

static const uint64_t expected[MODE_COUNT] = {
    [MODE_CLASSIC] = 0xdd66f7e6249c5c29U,
    [MODE_RAILS] = 0xe9ad5171a668865dU,
};

/* A shaky hand that heads for the target, and sometimes flicks or clicks. */
static struct game_input script(const struct game *game, struct random *random)
{
    struct cc_vec move = vec_limit(vec_sub(game->target, game->player), UNITS(3));
    int32_t shake = random_between(random, 0, 199) == 0 ? 4000 : 40;
    struct game_input input = {0};
    input.dx = (int16_t)(move.x / INPUT_STEP + random_between(random, -shake, shake));
    input.dy = (int16_t)(move.y / INPUT_STEP + random_between(random, -shake, shake));
    input.reverse = random_between(random, 0, 99) == 0;
    return input;
}

int main(void)
{
    static struct game game;
    int failures = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        uint64_t hash = HASH_START;
        int catches = 0;
        for (uint64_t seed = 0; seed < 100; seed++) {
            struct random random = {seed + 1000};
            game_init(&game, mode, seed);
            while (game.end == END_NONE) {
                game_step(&game, script(&game, &random));
                hash = hash_number(hash, game_hash(&game));
            }
            catches += game.catches;
        }
        printf("%s: %d catches, hash %016" PRIx64 ", %s\n", game_mode_name(mode), catches, hash,
               hash == expected[mode] ? "as expected"
               : expected[mode]       ? "WRONG"
                                      : "NEW: add it to " __FILE__);
        failures += hash != expected[mode];
    }
    return failures > 0;
}
