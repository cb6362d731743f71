#pragma once

#include <stdint.h>

/* A moment or a span in microseconds: 292,000 years before it wraps. */
typedef int64_t micros;

#define MS(count) ((micros)(count)*1000)
#define SECONDS(count) ((micros)(count)*1000000)

static inline float micros_to_seconds(micros span)
{
    return (float)span / 1e6F;
}

/* The monotonic clock. Only the layers that do I/O may call it. */
micros clock_now(void);

/* A number that differs at every start, even on a machine whose clock does not. It never waits. */
uint64_t clock_seed(void);
