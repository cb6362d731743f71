/*
 * FreeType allocates and frees a few blocks for every letter that it loads. This gives it a fixed
 * pool for them, so that drawing never calls malloc.
 */
#pragma once

#include <freetype/freetype.h>
#include <stddef.h>

/* A Japanese or Chinese face needs a few megabytes. What is not used is never touched. */
enum { FONT_MEMORY_BYTES = 16 << 20, FONT_MEMORY_CLASSES = 24 };

struct font_memory {
    struct FT_MemoryRec_ calls;
    size_t used;
    union font_memory_header *freed[FONT_MEMORY_CLASSES]; /* by the power of two of their size */
    _Alignas(max_align_t) char bytes[FONT_MEMORY_BYTES];
};

/* Forgets every block. The struct must outlive FreeType's use of it. */
FT_Memory font_memory_init(struct font_memory *memory);
