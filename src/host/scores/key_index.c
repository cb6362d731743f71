#include <catchcourt/scores/key_index.h>

#include <catchcourt/os/memory.h>

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

/* 0 marks a free slot. */
static uint64_t never_zero(uint64_t key)
{
    return key ? key : 1;
}

static int slot_of(const struct key_index *index, uint64_t key)
{
    int slot = (int)((key ^ key >> 32) % (uint64_t)index->capacity);
    while (index->keys[slot] && index->keys[slot] != key)
        slot = (slot + 1) % index->capacity;
    return slot;
}

static void grow(struct key_index *index)
{
    struct key_index old = *index;
    index->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    index->keys = must_have(calloc(index->capacity, sizeof *index->keys));
    index->values = must_have(calloc(index->capacity, sizeof *index->values));
    for (int i = 0; i < old.capacity; i++) {
        if (old.keys[i]) {
            int slot = slot_of(index, old.keys[i]);
            index->keys[slot] = old.keys[i];
            index->values[slot] = old.values[i];
        }
    }
    key_index_finish(&old);
}

int *key_index_at(struct key_index *index, uint64_t key)
{
    if (index->count >= index->capacity / 5 * 4)
        grow(index);
    int slot = slot_of(index, never_zero(key));
    index->count += !index->keys[slot];
    index->keys[slot] = never_zero(key);
    return &index->values[slot];
}

int key_index_get(const struct key_index *index, uint64_t key)
{
    return index->capacity ? index->values[slot_of(index, never_zero(key))] : 0;
}

void key_index_finish(struct key_index *index)
{
    free(index->keys);
    free(index->values);
    *index = (struct key_index){0};
}
