#include "names.h"

#include <catchcourt/util/text.h>

#include <stdio.h>
#include <string.h>

struct alphabet alphabet_of(const struct cabinet_options *options)
{
    struct alphabet alphabet;
    alphabet.count = text_to_capitals(alphabet.letters, ALPHABET_LIMIT, options->letters);
    return alphabet;
}

bool alphabet_has(const struct alphabet *alphabet, int32_t letter)
{
    for (int i = 0; i < alphabet->count; i++) {
        if (alphabet->letters[i] == letter)
            return true;
    }
    return false;
}

static bool contains(const struct name *name, const char *word, size_t bytes, bool anywhere)
{
    char copy[NAME_BYTES];
    int32_t letters[NAME_LETTERS];
    snprintf(copy, sizeof copy, "%.*s", (int)bytes, word);
    int count = text_to_capitals(letters, NAME_LETTERS, copy);
    for (int at = 0; at + count <= name->length && (anywhere || count == name->length); at++) {
        if (memcmp(name->letters + at, letters, count * sizeof *letters) == 0)
            return true;
    }
    return false;
}

bool name_is_blocked(const struct name *name, const struct view *view)
{
    const struct cabinet_options *options = &view->options;
    for (int i = 0; i < view->standings.blocked_count; i++) {
        if (contains(name, view->standings.blocked[i], NAME_BYTES, false))
            return true;
    }
    for (const char *entry = options->blocked_names; *entry;) {
        size_t bytes = strcspn(entry, LIST_SEPARATORS);
        if (bytes > 0 && contains(name, entry, bytes, options->name_length > USUAL_NAME_LENGTH))
            return true;
        entry += bytes + strspn(entry + bytes, LIST_SEPARATORS);
    }
    return false;
}

void name_spell(const struct name *name, char text[NAME_BYTES])
{
    text[0] = '\0';
    for (int i = 0, used = 0; i < name->length; i++)
        used += snprintf(text + used, NAME_BYTES - used, "%s", text_spell(name->letters[i]).text);
}
