#pragma once

#include "site.h"

#include <catchcourt/http/server.h>

/* The context is a struct site. */
struct answer route(void *context, struct http_request *request);
