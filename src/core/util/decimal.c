#include <catchcourt/util/decimal.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

struct decimal decimal_fixed(double value, int places)
{
    struct decimal result;
    double scale = pow(10, places), scaled = rint(fabs(value) * scale);
    snprintf(result.text, sizeof result.text, places > 0 ? "%s%.0f.%0*.0f" : "%s%.0f",
             value < 0 ? "-" : "", floor(scaled / scale), places, fmod(scaled, scale));
    return result;
}

struct decimal decimal_brief(double value)
{
    struct decimal result = decimal_fixed(value, 5);
    for (char *last = result.text + strlen(result.text) - 1; *last == '0' && last[-1] != '.';
         last--)
        *last = '\0';
    return result;
}

struct decimal decimal_whole(int value)
{
    struct decimal decimal;
    snprintf(decimal.text, sizeof decimal.text, "%d", value);
    return decimal;
}
