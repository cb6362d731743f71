#include "server.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/hash.h>

#include <errno.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

/* The library's own timeout starts again with every byte, so a slow client could stay for ever. */
struct visitor {
    LIST_ENTRY(visitor) others;
    int socket;
    micros deadline;
};

struct server {
    struct MHD_Daemon *daemon;
    struct answer (*answer)(struct site *site, struct request_line request);
    struct site *site;
    LIST_HEAD(, visitor) visitors;
    micros swept;
};

void resource_set(struct resource *resource, const char *type, struct contents body)
{
    if (resource->response)
        MHD_destroy_response(resource->response);
    *resource = (struct resource){0};
    if (body.size == 0) {
        free(body.bytes);
        return;
    }
    snprintf(resource->tag, sizeof resource->tag, "\"%016" PRIx64 "\"",
             hash_bytes(HASH_START, body.bytes, body.size));
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"ETag", resource->tag},
        {"Cache-Control", "no-cache"},
        {"X-Content-Type-Options", "nosniff"},
        {"Content-Security-Policy", "default-src 'self'"},
    };
    resource->response =
        must_have(MHD_create_response_from_buffer(body.size, body.bytes, MHD_RESPMEM_MUST_FREE));
    for (int i = 0; i < COUNT(headers); i++)
        MHD_add_response_header(resource->response, headers[i][0], headers[i][1]);
}

static void allow_until(struct MHD_Connection *connection, int seconds)
{
    struct visitor *visitor =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    visitor->deadline = clock_now() + SECONDS(seconds);
}

static enum MHD_Result refuse(struct MHD_Connection *connection, int status)
{
    const char *reason = MHD_get_reason_phrase_for(status);
    struct MHD_Response *response = must_have(
        MHD_create_response_from_buffer(strlen(reason), (void *)reason, MHD_RESPMEM_PERSISTENT));
    MHD_add_response_header(response, "Content-Type", "text/plain");
    MHD_add_response_header(response, "Allow", "GET, HEAD");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static const char *from_query(struct MHD_Connection *connection, const char *key)
{
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, key);
}

/* NOLINTBEGIN(readability-non-const-parameter): the library's signature */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *body, size_t *body_size, void **state)
/* NOLINTEND(readability-non-const-parameter) */
{
    struct server *server = context;
    (void)version, (void)body;
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED);
    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size >
        REQUEST_BYTES)
        return refuse(connection, MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE);
    /* An answer at the first call, before any body, would close the connection. */
    if (!*state || *body_size) {
        *state = server;
        return *body_size ? MHD_NO : MHD_YES;
    }
    allow_until(connection, ANSWER_SECONDS);
    struct answer answer = server->answer(
        server->site, (struct request_line){.path = path,
                                            .table = from_query(connection, "table"),
                                            .mode = from_query(connection, "mode"),
                                            .round = from_query(connection, "round")});
    if (!answer.resource || !answer.resource->response)
        return refuse(connection, MHD_HTTP_NOT_FOUND);
    const char *held = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "If-None-Match");
    bool unchanged = answer.status == MHD_HTTP_OK && held && strstr(held, answer.resource->tag);
    return MHD_queue_response(connection, unchanged ? MHD_HTTP_NOT_MODIFIED : answer.status,
                              answer.resource->response);
}

static void on_answered(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode how)
{
    (void)context, (void)state;
    if (how == MHD_REQUEST_TERMINATED_COMPLETED_OK)
        allow_until(connection, REQUEST_SECONDS);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what)
{
    struct server *server = context;
    struct visitor *visitor = *state;
    if (what == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = visitor = must_have(calloc(1, sizeof *visitor));
        visitor->socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        visitor->deadline = clock_now() + SECONDS(REQUEST_SECONDS);
        LIST_INSERT_HEAD(&server->visitors, visitor, others);
    } else {
        LIST_REMOVE(visitor, others);
        free(visitor);
    }
}

static int listen_on(const struct endpoint *where, struct error *error)
{
    struct addrinfo *found, hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_PASSIVE};
    int errnum = getaddrinfo(where->host, decimal_whole(where->port).text, &hints, &found),
        listener = -1;
    const char *cause = gai_strerror(errnum);
    if (!errnum) {
        listener = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
        errnum = bind(listener, found->ai_addr, found->ai_addrlen) != 0 ||
                 listen(listener, CONNECTION_LIMIT) != 0;
        cause = strerror(errno);
        freeaddrinfo(found);
    }
    if (!errnum)
        return listener;
    error_set(error, "cannot listen on %s:%d: %s; check [board] listen", where->host, where->port,
              cause);
    if (listener >= 0)
        close(listener);
    return -1;
}

struct server *server_start(const struct endpoint *where,
                            struct answer (*answer)(struct site *site, struct request_line request),
                            struct site *site, struct error *error)
{
    int listener = listen_on(where, error);
    if (listener < 0)
        return NULL;
    struct server *server = must_have(calloc(1, sizeof *server));
    *server = (struct server){.answer = answer, .site = site};
    server->daemon = must_have(MHD_start_daemon(
        MHD_USE_EPOLL, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTION_LIMIT, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_BYTES, MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_answered, server, MHD_OPTION_END));
    return server;
}

void server_stop(struct server *server)
{
    MHD_stop_daemon(server->daemon);
    free(server);
}

void server_poll(struct server *server, micros patience)
{
    MHD_run_wait(server->daemon, (int32_t)(patience / 1000));
    micros now = clock_now();
    if (now - server->swept < patience)
        return;
    server->swept = now;
    for (const struct visitor *each = LIST_FIRST(&server->visitors); each;
         each = LIST_NEXT(each, others)) {
        if (now >= each->deadline)
            shutdown(each->socket, SHUT_RDWR);
    }
}
