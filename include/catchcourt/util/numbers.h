/* Small arithmetic for every layer. The macros evaluate their arguments more than once. */
#pragma once

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
