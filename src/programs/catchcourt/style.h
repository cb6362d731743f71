#pragma once

enum style { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_YELLOW };

/* The escape sequence, or "" if stdout is not a terminal or NO_COLOR is set. */
const char *style(enum style which);
