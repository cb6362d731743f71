/* A name as a player spells it, and the letters and the words that the settings allow. */
#pragma once

#include "../view.h"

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

/*
 * Initials must be one of the settings' words, and a longer name need only have one in it. A name
 * that an operator has blocked must be the whole.
 */
bool name_is_blocked(const struct name *name, const struct view *view);

void name_spell(const struct name *name, char text[NAME_BYTES]);
