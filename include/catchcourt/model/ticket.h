/* The code by which a player proves that a round is theirs. */
#pragma once

#include <catchcourt/model/standings.h>

struct ticket {
    char text[TICKET_BYTES];
};

struct ticket ticket_from_random(uint64_t bits);

/* As someone types it, in any case, with spaces or dashes. False if it has not six characters. */
bool ticket_parse(const char *typed, struct ticket *ticket);
