#include <catchcourt/rules/replay.h>

#include "mode_rules.h"

#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <string.h>

static const uint8_t magic[8] = {'C', 'A', 'T', 'C', 'H', 'R', 'P', 'L'};

/* Byte offsets. Those before AT_RULES and the closing checksum are the same in every version. */
enum {
    AT_SIZE = 8,
    AT_SIZE_INVERTED = 12, /* tells a changed size from a file that is cut short */
    AT_FORMAT = 16,
    AT_RULES = 18,
    AT_MODE = 20,
    AT_END = 21,
    AT_SEED = 22,
    AT_TICKS = 30,
    AT_SCORE = 34,
    AT_CATCHES = 38,
    AT_SECOND_SCORE = 42, /* only with two seats */
    CHECKSUM_SIZE = 8,
};

/* The low two bits of a record's first number. */
enum { RECORD_MOVE, RECORD_MOVE_AND_REVERSE, RECORD_REPEAT };

static int format_for(int seats)
{
    return seats > 1 ? REPLAY_FORMAT_VERSION : 1;
}

static size_t header_size(int seats)
{
    return AT_SECOND_SCORE + 4 * (seats - 1);
}

static void put_fixed(uint8_t *at, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> (8 * i));
}

static uint64_t get_fixed(const uint8_t *at, int size)
{
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)at[i] << (8 * i);
    return value;
}

static uint32_t fold_sign(int16_t value)
{
    return value < 0 ? -2 * value - 1 : 2 * value;
}

static int16_t unfold_sign(uint16_t value)
{
    return (int16_t)(value % 2 ? -(value + 1) / 2 : value / 2);
}

static void put_number(struct replay_recorder *recorder, uint32_t value)
{
    do {
        uint8_t byte = (value & 0x7f) | (value > 0x7f ? 0x80 : 0);
        if (recorder->size < REPLAY_SIZE_LIMIT)
            recorder->bytes[recorder->size++] = byte;
        value >>= 7;
    } while (value != 0);
}

static bool get_number(struct replay_reader *reader, uint32_t *value)
{
    *value = 0;
    for (int shift = 0; shift < 28 && reader->next < reader->end; shift += 7) {
        uint8_t byte = *reader->next++;
        *value |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

static void put_repeats(struct replay_recorder *recorder)
{
    if (recorder->repeats > 0)
        put_number(recorder, recorder->repeats << 2 | RECORD_REPEAT);
    recorder->repeats = 0;
}

void replay_record_start(struct replay_recorder *recorder, const struct game *game)
{
    recorder->seats = game->seats;
    recorder->last = (struct game_input){0};
    recorder->repeats = 0;
    recorder->size = header_size(game->seats);
}

void replay_record(struct replay_recorder *recorder, struct game_input input)
{
    bool repeats = true;
    for (int seat = 0; seat < recorder->seats; seat++) {
        struct seat_input now = input.seats[seat], last = recorder->last.seats[seat];
        repeats &= now.dx == last.dx && now.dy == last.dy && !now.reverse;
    }
    if (repeats) {
        recorder->repeats++;
        return;
    }
    put_repeats(recorder);
    for (const struct seat_input *each = input.seats; each < input.seats + recorder->seats;
         each++) {
        put_number(recorder, fold_sign(each->dx) << 2 |
                                 (each->reverse ? RECORD_MOVE_AND_REVERSE : RECORD_MOVE));
        put_number(recorder, fold_sign(each->dy));
    }
    recorder->last = input;
}

size_t replay_record_finish(struct replay_recorder *recorder, const struct game *game)
{
    put_repeats(recorder);
    size_t size = recorder->size + CHECKSUM_SIZE;
    if (size > REPLAY_SIZE_LIMIT || game->tick > REPLAY_TICK_LIMIT)
        return 0;

    uint8_t *bytes = recorder->bytes;
    memcpy(bytes, magic, sizeof magic);
    put_fixed(bytes + AT_SIZE, size, 4);
    put_fixed(bytes + AT_SIZE_INVERTED, ~size, 4);
    put_fixed(bytes + AT_FORMAT, format_for(game->seats), 2);
    put_fixed(bytes + AT_RULES, game->rules->version, 2);
    put_fixed(bytes + AT_MODE, game->mode, 1);
    put_fixed(bytes + AT_END, game->end, 1);
    put_fixed(bytes + AT_SEED, game->seed, 8);
    put_fixed(bytes + AT_TICKS, game->tick, 4);
    put_fixed(bytes + AT_SCORE, game->players[0].score, 4);
    put_fixed(bytes + AT_CATCHES, game->catches, 4);
    if (game->seats > 1)
        put_fixed(bytes + AT_SECOND_SCORE, game->players[1].score, 4);
    put_fixed(bytes + recorder->size, hash_bytes(HASH_START, bytes, recorder->size), CHECKSUM_SIZE);
    return size;
}

static enum replay_status check_envelope(const uint8_t *bytes, size_t size)
{
    if (size > REPLAY_SIZE_LIMIT)
        return REPLAY_TOO_BIG;
    if (memcmp(bytes, magic, MIN(size, sizeof magic)) != 0)
        return REPLAY_NOT_A_REPLAY;
    if (size < AT_RULES + CHECKSUM_SIZE)
        return REPLAY_CUT_SHORT;

    uint32_t stated = (uint32_t)get_fixed(bytes + AT_SIZE, 4);
    if (stated != (uint32_t)~get_fixed(bytes + AT_SIZE_INVERTED, 4) || size > stated)
        return REPLAY_CHANGED;
    if (size < stated)
        return REPLAY_CUT_SHORT;
    size_t body = size - CHECKSUM_SIZE;
    if (hash_bytes(HASH_START, bytes, body) != get_fixed(bytes + body, CHECKSUM_SIZE))
        return REPLAY_CHANGED;
    return get_fixed(bytes + AT_FORMAT, 2) > REPLAY_FORMAT_VERSION ? REPLAY_NEWER : REPLAY_OK;
}

enum replay_status replay_open(struct replay_reader *reader, const uint8_t *bytes, size_t size)
{
    enum replay_status status = check_envelope(bytes, size);
    if (status != REPLAY_OK)
        return status;
    if (size < header_size(1) + CHECKSUM_SIZE)
        return REPLAY_MALFORMED;
    int version = (int)get_fixed(bytes + AT_RULES, 2);
    if (bytes[AT_MODE] >= MODE_COUNT || version > mode_rules(bytes[AT_MODE])->version)
        return REPLAY_NEWER;
    const struct rules *rules = mode_rules(bytes[AT_MODE]);
    while (rules && rules->version != version)
        rules = rules->earlier;
    if (get_fixed(bytes + AT_TICKS, 4) > REPLAY_TICK_LIMIT)
        return REPLAY_TOO_BIG;
    if (!rules || bytes[AT_END] == END_NONE || bytes[AT_END] >= END_COUNT ||
        (int)get_fixed(bytes + AT_FORMAT, 2) != format_for(rules->seats) ||
        size < header_size(rules->seats) + CHECKSUM_SIZE)
        return REPLAY_MALFORMED;

    *reader = (struct replay_reader){
        .claim.mode = bytes[AT_MODE],
        .claim.rules = rules,
        .claim.seed = get_fixed(bytes + AT_SEED, 8),
        .claim.ticks = (uint32_t)get_fixed(bytes + AT_TICKS, 4),
        .claim.scores = {(int)get_fixed(bytes + AT_SCORE, 4),
                         rules->seats > 1 ? (int)get_fixed(bytes + AT_SECOND_SCORE, 4) : 0},
        .claim.catches = (int)get_fixed(bytes + AT_CATCHES, 4),
        .claim.end = bytes[AT_END],
        .next = bytes + header_size(rules->seats),
        .end = bytes + size - CHECKSUM_SIZE,
    };
    return REPLAY_OK;
}

void replay_begin(const struct replay_reader *reader, struct game *game)
{
    game_init(game, reader->claim.mode, reader->claim.seed);
    game->rules = reader->claim.rules;
}

static bool read_move(struct replay_reader *reader, uint32_t first, struct seat_input *input)
{
    uint32_t kind = first & 3, dx = first >> 2, dy;
    if (kind >= RECORD_REPEAT || !get_number(reader, &dy) || MAX(dx, dy) > UINT16_MAX)
        return false;
    *input = (struct seat_input){.dx = unfold_sign((uint16_t)dx),
                                 .dy = unfold_sign((uint16_t)dy),
                                 .reverse = kind == RECORD_MOVE_AND_REVERSE};
    return true;
}

static bool read_record(struct replay_reader *reader)
{
    struct seat_input *seats = reader->last.seats;
    uint32_t first;
    if (!get_number(reader, &first))
        return false;
    if ((first & 3) == RECORD_REPEAT) {
        seats[0].reverse = seats[1].reverse = false;
        reader->repeats = first >> 2;
        return reader->repeats > 0;
    }
    bool whole = read_move(reader, first, &seats[0]);
    if (whole && reader->claim.rules->seats > 1)
        whole = get_number(reader, &first) && read_move(reader, first, &seats[1]);
    reader->repeats = whole;
    return whole;
}

bool replay_next(struct replay_reader *reader, struct game_input *input)
{
    const struct replay_claim *claim = &reader->claim;
    if (reader->ticks_read == claim->ticks || (reader->repeats == 0 && !read_record(reader)))
        return false;
    reader->repeats--;
    *input = reader->last;
    bool ended_from_outside = claim->end == END_IDLE || claim->end == END_STOPPED;
    if (++reader->ticks_read == claim->ticks && ended_from_outside)
        input->end = claim->end;
    return true;
}

enum replay_status replay_verify(const uint8_t *bytes, size_t size, struct game *game)
{
    struct replay_reader reader;
    enum replay_status status = replay_open(&reader, bytes, size);
    if (status != REPLAY_OK)
        return status;

    const struct replay_claim *claim = &reader.claim;
    replay_begin(&reader, game);
    for (struct game_input input; game->end == END_NONE && replay_next(&reader, &input);)
        game_step(game, input);

    if (game->tick != claim->ticks || game->end != claim->end ||
        game->players[0].score != claim->scores[0] || game->players[1].score != claim->scores[1] ||
        game->catches != claim->catches)
        return REPLAY_FALSE_CLAIM;
    return reader.next == reader.end && reader.repeats == 0 ? REPLAY_OK : REPLAY_MALFORMED;
}

const char *replay_status_text(enum replay_status status)
{
    static const char *const texts[] = {
        [REPLAY_OK] = "is good",
        [REPLAY_TOO_BIG] = "is over the size limit of 1 MiB or one hour of play",
        [REPLAY_NOT_A_REPLAY] = "is not a catchcourt replay, or its first bytes were changed",
        [REPLAY_CUT_SHORT] = "is cut short",
        [REPLAY_CHANGED] = "has been changed or damaged: its checksum does not match",
        [REPLAY_NEWER] = "is from a newer version of catchcourt; upgrade to play it",
        [REPLAY_MALFORMED] = "is damaged: its contents make no sense",
        [REPLAY_FALSE_CLAIM] = "claims a result that its inputs do not give",
    };
    return texts[status];
}
