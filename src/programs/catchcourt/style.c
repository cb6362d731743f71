#include "style.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *style(enum style which)
{
    static const char *const codes[] = {"\033[0m",  "\033[1m",  "\033[2m",
                                        "\033[31m", "\033[32m", "\033[33m"};
    static enum { UNKNOWN, OFF, ON } colour;
    if (colour == UNKNOWN) {
        const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
        bool wanted = !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0);
        colour = wanted && isatty(STDOUT_FILENO) ? ON : OFF;
    }
    return colour == ON ? codes[which] : "";
}
