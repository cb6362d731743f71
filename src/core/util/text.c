#include <catchcourt/util/text.h>

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/hash.h>

#include <string.h>
#include <utf8proc.h>

enum { ELLIPSIS = 0x2026, LONGEST_LETTER = 4 };

int32_t text_next_letter(const char **text)
{
    int32_t letter;
    utf8proc_ssize_t length = utf8proc_iterate(
        (const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, LONGEST_LETTER), &letter);
    *text += length > 0 ? length : 1;
    return length > 0 ? letter : NOT_A_LETTER;
}

bool text_is_utf8(const char *text)
{
    while (*text) {
        if (text_next_letter(&text) == NOT_A_LETTER)
            return false;
    }
    return true;
}

int text_count_letters(const char *text)
{
    int count = 0;
    for (; *text; count++)
        text_next_letter(&text);
    return count;
}

int32_t text_capital(int32_t letter)
{
    return utf8proc_toupper(letter);
}

int text_to_capitals(int32_t *letters, int limit, const char *text)
{
    int count = 0;
    while (*text && count < limit)
        letters[count++] = text_capital(text_next_letter(&text));
    return count;
}

struct spelling text_spell(int32_t letter)
{
    struct spelling spelling = {""};
    utf8proc_encode_char(letter, (uint8_t *)spelling.text);
    return spelling;
}

char *text_make_spaces_plain(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        int32_t letter = text_next_letter(&in);
        bool is_space = letter != NOT_A_LETTER && utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS;
        size_t length = is_space ? 1 : (size_t)(in - start);
        memmove(out, is_space ? " " : start, length);
        out += length;
    }
    *out = '\0';
    return text;
}

char *text_trim(char *text)
{
    while (ascii_is_space(*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && ascii_is_space(end[-1]))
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

bool text_is_harmless(int32_t letter)
{
    /* The bidirectional controls can turn the rest of a line around. */
    if (letter == NOT_A_LETTER || (letter >= 0x202a && letter <= 0x202e) ||
        (letter >= 0x2066 && letter <= 0x2069))
        return false;
    utf8proc_category_t kind = utf8proc_category(letter);
    return kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_CN &&
           kind != UTF8PROC_CATEGORY_ZL && kind != UTF8PROC_CATEGORY_ZP;
}

int text_printable(char *out, size_t size, const char *text, int letters)
{
    int width = 0;
    size_t used = 0;
    for (int count = 1; *text && count <= letters; count++) {
        int32_t letter = text_next_letter(&text);
        letter = count == letters && *text ? ELLIPSIS : text_is_harmless(letter) ? letter : '?';

        uint8_t bytes[LONGEST_LETTER];
        size_t length = (size_t)utf8proc_encode_char(letter, bytes);
        if (length >= size - used)
            break;
        memcpy(out + used, bytes, length);
        used += length;
        width += utf8proc_charwidth(letter);
    }
    out[used] = '\0';
    return width;
}

size_t text_mark_length(const char *text)
{
    size_t length = strlen(BYTE_ORDER_MARK);
    return strncmp(text, BYTE_ORDER_MARK, length) == 0 ? length : 0;
}

uint64_t text_hash_any_case(const char *text)
{
    uint64_t hash = HASH_START;
    while (*text)
        hash = hash_number(hash, text_capital(text_next_letter(&text)));
    return hash;
}

const char *text_next_line(const char *text, int width)
{
    const char *space = NULL;
    for (int letters = 0; *text && letters < width; letters++) {
        int32_t letter = text_next_letter(&text);
        if (letter == '\n')
            return text;
        space = letter == ' ' ? text : space;
    }
    return *text == '\n' ? text + 1 : *text && space ? space : text;
}
