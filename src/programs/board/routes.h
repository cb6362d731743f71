#pragma once

#include "server.h"

/* No path ever names a file. */
struct answer route(struct site *site, struct request_line request);
