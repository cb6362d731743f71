#pragma once

#include <stdint.h>

/* A moment or a length of time in microseconds: 292,000 years before it wraps. */
typedef int64_t micros;

#define MS(count) ((micros)(count)*1000)
#define SECONDS(count) ((micros)(count)*1000000)

static inline float micros_to_seconds(micros span)
{
    return (float)span / 1e6F;
}
