/* The table of modes. docs/architecture.md says how to add one. */
#pragma once

#include <stdbool.h>

/*
 * X(NAME, name, "Its title on the screen"). Each needs a `name_rules` in this layer and a
 * `name_look` in the look layer. Replays store a mode by its place here, so add at the end.
 */
#define GAME_MODES(X)                                                                              \
    X(CLASSIC, classic, "CLASSIC")                                                                 \
    X(RAILS, rails, "RAILS")                                                                       \
    X(RUSH, rush, "RUSH")                                                                          \
    X(DUEL, duel, "DUEL")

#define MODE_NUMBER(NAME, name, title) MODE_##NAME,
enum game_mode { GAME_MODES(MODE_NUMBER) MODE_COUNT };
#undef MODE_NUMBER

/* Its name in files and on the command line. Parsing ignores case. */
const char *game_mode_name(enum game_mode mode);
bool game_mode_parse(const char *name, enum game_mode *mode);

int game_mode_seats(enum game_mode mode);

/* Only a round for one makes a row. */
static inline bool game_mode_has_tables(enum game_mode mode)
{
    return game_mode_seats(mode) == 1;
}

/* The next that has tables, going round. */
static inline enum game_mode game_mode_next_with_tables(enum game_mode mode)
{
    do
        mode = (mode + 1) % MODE_COUNT;
    while (!game_mode_has_tables(mode));
    return mode;
}

/* The names, for a message: "classic, rails or rush" if `last_joint` is " or ". */
struct mode_list {
    char text[16 * MODE_COUNT];
};
struct mode_list game_mode_list(const char *last_joint, bool only_with_tables);
