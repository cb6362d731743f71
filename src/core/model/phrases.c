#include <catchcourt/model/phrases.h>

#include <stdio.h>
#include <string.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ENGLISH(name, key, english) english,

const char *phrase_english(enum phrase which)
{
    static const char *const all[] = {PHRASES(ENGLISH) MENU_PHRASES(ENGLISH)};
    return all[which];
}

int phrase_place_at(enum phrase which, const char *text)
{
    const char *place = phrase_english(which);
    for (int index = 0; (place = strchr(place, '{')); index++, place++) {
        if (strncmp(text, place, strcspn(place, "}") + 1) == 0)
            return index;
    }
    return -1;
}

static bool names_a_place(enum phrase which, const char *words)
{
    for (; (words = strchr(words, '{')); words++) {
        if (phrase_place_at(which, words) >= 0)
            return true;
    }
    return false;
}

/* The English has its words in capitals, and its places in small letters. */
static void put_among_places(struct wording *pattern, const char *english, const char *words)
{
    const char *first = strpbrk(english, CAPITALS), *after = english;
    for (const char *capital = first; capital; capital = strpbrk(after, CAPITALS))
        after = capital + 1;
    snprintf(pattern->text, sizeof pattern->text, "%.*s%s%s%s", first ? (int)(first - english) : 0,
             english, words, first ? "" : " ", after);
}

struct wording phrase_fill(enum phrase which, const char *words,
                           const char *const values[PHRASE_PLACES])
{
    struct wording pattern, filled;
    if (which < MENU_SERVICE && strchr(phrase_english(which), '{') &&
        !names_a_place(which, words)) {
        put_among_places(&pattern, phrase_english(which), words);
        words = pattern.text;
    }
    size_t used = 0;
    while (*words) {
        int place = *words == '{' ? phrase_place_at(which, words) : -1;
        size_t taken = place < 0 ? 1 + strcspn(words + 1, "{") : 1 + strcspn(words, "}");
        size_t length = place < 0 ? taken : strlen(values[place]);
        if (length >= sizeof filled.text - used)
            break;
        memcpy(filled.text + used, place < 0 ? words : values[place], length);
        used += length;
        words += taken;
    }
    filled.text[used] = '\0';
    return filled;
}
