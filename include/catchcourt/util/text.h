/* UTF-8 text. Call text_use_utf8 once, before any thread starts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* Files and the screen are UTF-8 whatever the user's locale is. */
void text_use_utf8(void);

bool text_is_utf8(const char *text);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* The same, after making plain the no-break spaces that come with pasted text. */
char *text_tidy(char *text);

/*
 * Copies at most `letters` characters, the last an ellipsis if there were more, with '?' for
 * anything that could steer a terminal. Returns the width in terminal columns.
 */
int text_printable(char *out, size_t size, const char *text, int letters);

/* A whole decimal number within low..high, and nothing else. */
bool text_to_int(const char *text, int low, int high, int *value);

/* A decimal number of up to 15 digits, with a point or a comma, and nothing else. */
bool text_to_decimal(const char *text, double *value);

/* Two positive numbers, as in "1280x720". */
bool text_to_size(const char *text, int *width, int *height);
