/* HTTP, within limits. One thread does it all. */
#pragma once

#include "site.h"

enum {
    CONNECTION_LIMIT = 1000,
    REQUEST_BYTES = 16 << 10,
    CONNECTION_BYTES = 26 << 10, /* cookies are kept twice; 500 of these take 13 MB */
    REQUEST_SECONDS = 10, /* from a connection's start or its last answer, to a whole request */
    ANSWER_SECONDS = 60,
};

/* Takes over the body, and replaces what the resource held. An empty body leaves it with none. */
void resource_set(struct resource *resource, const char *type, struct contents body);

struct request_line {
    const char *path;
    const char *table, *mode, *round; /* from the query; or NULL */
};

struct answer {
    int status;
    const struct resource *resource; /* NULL for none */
};

struct server;

/* `answer` is asked about each GET or HEAD. NULL if it cannot listen. */
struct server *server_start(const struct endpoint *where,
                            struct answer (*answer)(struct site *site, struct request_line request),
                            struct site *site, struct error *error);
void server_stop(struct server *server);

/* Serves for up to this long. */
void server_poll(struct server *server, micros patience);
