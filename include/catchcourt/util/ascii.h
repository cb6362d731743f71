/* In place of ctype.h and strcasecmp, which follow the locale: in Turkish, I is not i. */
#pragma once

#include <stdbool.h>
#include <string.h>

#define DIGITS "0123456789"

static inline bool ascii_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline char ascii_lower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? (char)(byte - 'A' + 'a') : byte;
}

static inline char ascii_upper(char byte)
{
    return byte >= 'a' && byte <= 'z' ? (char)(byte - 'a' + 'A') : byte;
}

/* These two ignore case. */
static inline bool ascii_starts_with(const char *text, const char *word)
{
    for (; *word; text++, word++) {
        if (ascii_lower(*text) != ascii_lower(*word))
            return false;
    }
    return true;
}

static inline bool ascii_same_word(const char *a, const char *b)
{
    return ascii_starts_with(a, b) && !a[strlen(b)];
}
