#pragma once

#include <catchcourt/util/micros.h>

/* For the service menu. The times are recent averages. */
struct frame_figures {
    int64_t shown, missed;
    micros cost, latency;
};
