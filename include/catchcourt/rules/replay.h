/*
 * Records a round as bytes, and plays those bytes again. docs/replays.md gives the format.
 * Nothing here allocates, and the decoder is safe on any bytes at all.
 */
#pragma once

#include <catchcourt/rules/game.h>

#include <stddef.h>

enum {
    REPLAY_FORMAT_VERSION = 2,   /* for two seats; a round for one is still written as 1 */
    REPLAY_SIZE_LIMIT = 1 << 20, /* eleven minutes of the wildest input; hours of none */
    REPLAY_TICK_LIMIT = 3600 * TICKS_PER_SECOND,
};

enum replay_status {
    REPLAY_OK,
    REPLAY_TOO_BIG,
    REPLAY_NOT_A_REPLAY,
    REPLAY_CUT_SHORT,
    REPLAY_CHANGED,
    REPLAY_NEWER,
    REPLAY_MALFORMED,
    REPLAY_FALSE_CLAIM,
};

/* What a replay says about its round. */
struct replay_claim {
    enum game_mode mode;
    const struct rules *rules;
    uint64_t seed;
    uint32_t ticks;
    int scores[SEAT_COUNT], catches;
    enum game_end end;
};

struct replay_recorder {
    int seats;
    struct game_input last;
    uint32_t repeats; /* of last, not yet written */
    size_t size;      /* stops at the limit */
    uint8_t bytes[REPLAY_SIZE_LIMIT];
};

/* For a game that has just been set up. */
void replay_record_start(struct replay_recorder *recorder, const struct game *game);

/* Call with the input of every tick. */
void replay_record(struct replay_recorder *recorder, struct game_input input);

/* Once, when the game has ended. Returns the size of recorder->bytes, or 0 if past a limit. */
size_t replay_record_finish(struct replay_recorder *recorder, const struct game *game);

struct replay_reader {
    struct replay_claim claim;
    const uint8_t *next, *end; /* borrowed */
    struct game_input last;
    uint32_t repeats, ticks_read;
};

/* Checks the file's size, checksum and versions, but does not play it. */
enum replay_status replay_open(struct replay_reader *reader, const uint8_t *bytes, size_t size);

/* Sets up the game as it began, under the rules that it was played by. */
void replay_begin(const struct replay_reader *reader, struct game *game);

/* The next tick's input. False after the last, or where the bytes make no sense. */
bool replay_next(struct replay_reader *reader, struct game_input *input);

/* Opens the replay, plays it into *game and compares the result with its claim. */
enum replay_status replay_verify(const uint8_t *bytes, size_t size, struct game *game);

/* Completes the sentence "This replay ...". */
const char *replay_status_text(enum replay_status status);
