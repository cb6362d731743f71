/* A name, from a grid that can be clicked, tapped or stepped through, or typed. */
#pragma once

#include "../screen.h"
#include "names.h"

struct name_entry {
    struct alphabet alphabet;
    struct name name;
    int focus; /* a place in the grid */
    bool refused;
    bool offered; /* the name is the one that it began with, and the first key replaces it */
};

void name_entry_begin(struct cabinet *cabinet, struct name_entry *entry, const char *offered);

/* True once a name that is allowed, or none, has been accepted. */
bool name_entry_take(struct cabinet *cabinet, struct name_entry *entry, struct gesture gesture);

/* It fills the court and the last cell, and draws the cursor. */
void name_entry_draw(const struct view *view, const struct name_entry *entry, const char *question,
                     struct scene *scene);
