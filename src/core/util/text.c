#include <catchcourt/util/text.h>

#include <catchcourt/util/numbers.h>

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void text_use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

bool text_is_utf8(const char *text)
{
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1]))
        *--end = '\0';
    return text;
}

char *text_tidy(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        bool no_break = strncmp(in, NO_BREAK_SPACE, 2) == 0;
        in += no_break;
        *out++ = no_break ? ' ' : *in;
    }
    *out = '\0';
    return text_trim(text);
}

/* The bidirectional controls count as printable, but can turn the rest of a line around. */
static bool is_harmless(wchar_t letter)
{
    return iswprint(letter) && !(letter >= 0x202a && letter <= 0x202e) &&
           !(letter >= 0x2066 && letter <= 0x2069);
}

int text_printable(char *out, size_t size, const char *text, int letters)
{
    int width = 0;
    size_t used = 0;
    for (int count = 1; *text && count <= letters; count++) {
        wchar_t letter;
        size_t length = mbrtowc(&letter, text, strnlen(text, MB_CUR_MAX), &(mbstate_t){0});
        if (length >= (size_t)-2) {
            length = 1;
            letter = '?';
        }
        text += length;
        letter = count == letters && *text ? L'…' : is_harmless(letter) ? letter : '?';

        char bytes[8];
        length = wcrtomb(bytes, letter, &(mbstate_t){0});
        if (length >= size - used)
            break;
        memcpy(out + used, bytes, length);
        used += length;
        width += MAX(wcwidth(letter), 0);
    }
    out[used] = '\0';
    return width;
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    char *end;
    errno = 0;
    long number = strtol(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

bool text_to_decimal(const char *text, double *value)
{
    char copy[32], *end;
    size_t length = strlen(text);
    if (length == 0 || length >= sizeof copy || strspn(text, "+-0123456789.,eE") != length)
        return false;
    memcpy(copy, text, length + 1);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    *value = strtod(copy, &end);
    return !*end && fabs(*value) < 1e15;
}

bool text_to_size(const char *text, int *width, int *height)
{
    char copy[32], *second = copy;
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return false;
    char *first = strsep(&second, "xX");
    return second && text_to_int(text_trim(first), 1, INT_MAX, width) &&
           text_to_int(text_trim(second), 1, INT_MAX, height);
}
