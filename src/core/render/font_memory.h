/*
 * FreeType allocates and frees a few blocks for every letter that it loads. This gives it a fixed
 * pool for them, so that drawing never calls malloc.
 */
#pragma once

#include <freetype/freetype.h>
#include <stddef.h>

enum { FONT_MEMORY_BYTES = 1 << 20, FONT_MEMORY_CLASSES = 21 };

struct font_memory {
    struct FT_MemoryRec_ calls;
    size_t used;
    union font_memory_header *freed[FONT_MEMORY_CLASSES]; /* by the power of two of their size */
    _Alignas(max_align_t) char bytes[FONT_MEMORY_BYTES];
};

/* The struct must be zeroed, and outlive FreeType's use of it. */
FT_Memory font_memory_init(struct font_memory *memory);
