/* UTF-8 text, handled the same way whatever the process's locale is. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Of the byte-order mark that it starts with, or 0. */
size_t text_mark_length(const char *text);
#define NO_BREAK_SPACE "\xc2\xa0"

enum { NOT_A_LETTER = -1 };

/* Takes one code point from text that is not at its end, or one byte as NOT_A_LETTER. */
int32_t text_next_letter(const char **text);
bool text_is_utf8(const char *text);

int text_count_letters(const char *text);

/* Where the second line begins: after a newline, or the last space that fits, or else the width. */
const char *text_next_line(const char *text, int width);

/* At most `limit` of them, as capitals. Returns how many. */
int text_to_capitals(int32_t *letters, int limit, const char *text);
int32_t text_capital(int32_t letter);

uint64_t text_hash_any_case(const char *text);

struct spelling {
    char text[5];
};

struct spelling text_spell(int32_t letter);

/* False for a code point that could steer a terminal. */
bool text_is_harmless(int32_t letter);

/* In place. A Mac, for one, writes a narrow space before PM. */
char *text_make_spaces_plain(char *text);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* The same, after making plain the no-break spaces that come with pasted text. */
char *text_tidy(char *text);

/*
 * Copies at most `letters` characters, the last an ellipsis if there were more, with '?' for
 * anything that could steer a terminal. Returns the width in terminal columns.
 */
int text_printable(char *out, size_t size, const char *text, int letters);
