/*
 * EMBED(name, "path") puts a file's bytes in the program, from name_start to name_end. Unless the
 * two are hidden, arm64 reaches both through one entry of the offset table, and the file is empty.
 */
#pragma once

#define EMBED(name, path)                                                                          \
    __attribute__((visibility("hidden"))) extern const unsigned char name##_start[], name##_end[]; \
    __asm__(".pushsection .rodata\n" #name "_start: .incbin \"" path "\"\n" #name "_end:\n"        \
            ".popsection")
