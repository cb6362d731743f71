#include <catchcourt/rules/replay.h>
#include <catchcourt/util/hash.h>

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void put(uint8_t *at, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> (8 * i));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct game game;
    static uint8_t room[1 << 16];
    replay_verify(data, size, &game);

    /* Again with a true size and checksum, or no mutation would get past them. */
    if (size < 24 || size > sizeof room)
        return 0;
    uint8_t *sealed = memcpy(room + sizeof room - size, data, size);
    put(sealed + 8, size, 4);
    put(sealed + 12, ~size, 4);
    put(sealed + size - 8, hash_bytes(HASH_START, sealed, size - 8), 8);
    replay_verify(sealed, size, &game);
    return 0;
}
