#include "font_memory.h"

#include <catchcourt/util/numbers.h>

#include <string.h>

union font_memory_header {
    int size_class;                 /* while in use */
    union font_memory_header *next; /* once freed */
    max_align_t alignment;
};

static void *allocate(FT_Memory calls, long size)
{
    struct font_memory *memory = calls->user;
    int size_class = 6;
    while (size_class < FONT_MEMORY_CLASSES &&
           (size_t)1 << size_class < size + sizeof(union font_memory_header))
        size_class++;
    if (size_class == FONT_MEMORY_CLASSES)
        return NULL;

    union font_memory_header *header = memory->freed[size_class];
    if (header) {
        memory->freed[size_class] = header->next;
    } else if (memory->used + ((size_t)1 << size_class) <= sizeof memory->bytes) {
        header = (union font_memory_header *)(memory->bytes + memory->used);
        memory->used += (size_t)1 << size_class;
    } else {
        return NULL;
    }
    header->size_class = size_class;
    return header + 1;
}

static void release(FT_Memory calls, void *block)
{
    struct font_memory *memory = calls->user;
    union font_memory_header *header = (union font_memory_header *)block - 1;
    int size_class = header->size_class;
    header->next = memory->freed[size_class];
    memory->freed[size_class] = header;
}

static void *reallocate(FT_Memory calls, long old_size, long new_size, void *block)
{
    void *moved = allocate(calls, new_size);
    if (moved) {
        memcpy(moved, block, MIN(old_size, new_size));
        release(calls, block);
    }
    return moved;
}

FT_Memory font_memory_init(struct font_memory *memory)
{
    memory->used = 0;
    memset(memory->freed, 0, sizeof memory->freed);
    memory->calls = (struct FT_MemoryRec_){
        .user = memory, .alloc = allocate, .free = release, .realloc = reallocate};
    return &memory->calls;
}
