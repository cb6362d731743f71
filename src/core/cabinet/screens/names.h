/* A name as a player spells it, and the letters and the words that the settings allow. */
#pragma once

#include <catchcourt/model/standings.h>

struct alphabet {
    int count;
    int32_t letters[ALPHABET_LIMIT];
};

struct name {
    int length;
    int32_t letters[LONGEST_NAME_LENGTH];
};

struct alphabet alphabet_of(const struct cabinet_options *options);
bool alphabet_has(const struct alphabet *alphabet, int32_t letter);

/* Initials must be a blocked word. A longer name need only have one in it. */
bool name_is_blocked(const struct name *name, const struct cabinet_options *options);

void name_spell(const struct name *name, char text[NAME_BYTES]);
