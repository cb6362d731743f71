/* A number for each 64-bit hash. Start it zeroed. */
#pragma once

#include <stdint.h>

struct key_index {
    int count, capacity;
    uint64_t *keys;
    int *values;
};

/* The key's number, which starts as 0. The pointer is good until the next call. */
int *key_index_at(struct key_index *index, uint64_t key);
int key_index_get(const struct key_index *index, uint64_t key);
void key_index_finish(struct key_index *index);
