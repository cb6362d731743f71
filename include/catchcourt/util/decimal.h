/* Fractions as text. printf's own would follow the locale, and put a comma in a CSV file. */
#pragma once

struct decimal {
    char text[32];
};

/* With a point, and this many places after it. */
struct decimal decimal_fixed(double value, int places);

/* With one to five places, as few as it needs. */
struct decimal decimal_brief(double value);

struct decimal decimal_whole(int value);
