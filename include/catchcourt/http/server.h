/* HTTP, within limits. One thread does it all. */
#pragma once

#include <catchcourt/http/resource.h>
#include <catchcourt/settings/settings.h>

enum {
    REQUEST_BYTES = 16 << 10,
    CONNECTION_BYTES = 26 << 10, /* cookies are kept twice; 500 of these take 13 MB */
    REQUEST_SECONDS = 10, /* from a connection's start or its last answer, to a request's headers */
    BODY_SECONDS = 300,
    ANSWER_SECONDS = 60,
    FILE_SECONDS = 600,
};

struct http_request {
    struct MHD_Connection *connection;
    const char *method, *path;
    int64_t length; /* of its body; or -1 if it does not say, and comes in chunks */
    FILE *body;     /* the server writes it here, and closes this afterwards */
};

struct answer {
    int status;
    const struct resource *resource; /* NULL for the status in words */
};

struct server_plan {
    const struct endpoint *where;
    const char *section; /* of the settings, which has its `listen` */
    int connection_limit;
    const char *key_and_certificate; /* in PEM, for HTTPS; or NULL */

    /*
     * `admit` sees a request's headers. It refuses, or answers with a status of 0, having opened
     * `body` if there may be one. With no `admit`, only GET and HEAD are let in.
     */
    struct answer (*admit)(void *context, struct http_request *request);
    struct answer (*answer)(void *context, struct http_request *request);
    void *context;
};

/* NULL if it cannot listen. What the plan points to is borrowed. */
struct server *server_start(struct server_plan plan, struct error *error);
void server_stop(struct server *server);

/* Serves for up to this long. */
void server_poll(struct server *server, micros patience);

/* Each is NULL if the request has none. */
const char *request_query(const struct http_request *request, const char *key);
const char *request_header(const struct http_request *request, const char *name);
const char *request_cookie(const struct http_request *request, const char *name);

bool request_only_reads(const struct http_request *request);
