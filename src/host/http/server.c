#include <catchcourt/http/server.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/util/decimal.h>

#include <errno.h>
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
    struct http_request request;
};

struct server {
    struct MHD_Daemon *daemon;
    struct server_plan plan;
    LIST_HEAD(, visitor) visitors;
    micros swept;
};

static struct visitor *visitor_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void allow_until(struct MHD_Connection *connection, int seconds)
{
    visitor_of(connection)->deadline = clock_now() + SECONDS(seconds);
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

const char *request_query(const struct http_request *request, const char *key)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, key);
}

const char *request_header(const struct http_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *request_cookie(const struct http_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_COOKIE_KIND, name);
}

bool request_only_reads(const struct http_request *request)
{
    return strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
}

static enum MHD_Result send_answer(const struct http_request *request, struct answer answer)
{
    const struct resource *resource = answer.resource;
    if (!resource || !resource->response)
        return refuse(request->connection,
                      answer.status < MHD_HTTP_BAD_REQUEST ? MHD_HTTP_NOT_FOUND : answer.status);
    const char *held = request_header(request, "If-None-Match");
    bool unchanged =
        answer.status == MHD_HTTP_OK && held && resource->tag[0] && strstr(held, resource->tag);
    allow_until(request->connection, resource->tag[0] ? ANSWER_SECONDS : FILE_SECONDS);
    return MHD_queue_response(
        request->connection, unchanged ? MHD_HTTP_NOT_MODIFIED : answer.status, resource->response);
}

/* An answer now, before any body, closes the connection. */
static enum MHD_Result admit(const struct server_plan *plan, struct http_request *request)
{
    const char *length = request_header(request, "Content-Length");
    request->length = request_header(request, "Transfer-Encoding")
                          ? -1
                          : strtoll(length ? length : "0", NULL, 10);
    if (!plan->admit && !request_only_reads(request))
        return refuse(request->connection, MHD_HTTP_METHOD_NOT_ALLOWED);
    if (MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
            ->header_size > REQUEST_BYTES)
        return refuse(request->connection, MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE);
    struct answer refusal = plan->admit ? plan->admit(plan->context, request) : (struct answer){0};
    if (request->body)
        allow_until(request->connection, BODY_SECONDS);
    return refusal.status ? send_answer(request, refusal) : MHD_YES;
}

/* NOLINTBEGIN(readability-non-const-parameter): the library's signature */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *body, size_t *body_size, void **state)
/* NOLINTEND(readability-non-const-parameter) */
{
    const struct server_plan *plan = &((struct server *)context)->plan;
    struct http_request *request = &visitor_of(connection)->request;
    (void)version;
    if (!*state) {
        *state = request;
        *request = (struct http_request){.connection = connection, .method = method, .path = path};
        return admit(plan, request);
    }
    if (*body_size == 0)
        return send_answer(request, plan->answer(plan->context, request));
    if (!request->body)
        return MHD_NO;
    fwrite(body, 1, *body_size, request->body);
    *body_size = 0;
    return MHD_YES;
}

static void on_answered(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode how)
{
    struct http_request *request = *state;
    (void)context;
    if (request && request->body)
        fclose(request->body);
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

static int listen_on(const struct server_plan *plan, struct error *error)
{
    const struct endpoint *where = plan->where;
    struct addrinfo *found, hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_PASSIVE};
    int errnum = getaddrinfo(where->host, decimal_whole(where->port).text, &hints, &found),
        listener = -1;
    const char *cause = gai_strerror(errnum);
    if (!errnum) {
        listener = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
        errnum = bind(listener, found->ai_addr, found->ai_addrlen) != 0 ||
                 listen(listener, plan->connection_limit) != 0;
        cause = strerror(errno);
        freeaddrinfo(found);
    }
    if (!errnum)
        return listener;
    error_set(error, "cannot listen on %s:%d: %s; check [%s] listen", where->host, where->port,
              cause, plan->section);
    if (listener >= 0)
        close(listener);
    return -1;
}

struct server *server_start(struct server_plan plan, struct error *error)
{
    int listener = listen_on(&plan, error);
    if (listener < 0)
        return NULL;
    struct server *server = must_have(calloc(1, sizeof *server));
    void *pem = (void *)plan.key_and_certificate;
    struct MHD_OptionItem tls[] = {
        {pem ? MHD_OPTION_HTTPS_MEM_KEY : MHD_OPTION_END, 0, pem},
        {MHD_OPTION_HTTPS_MEM_CERT, 0, pem},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, plan.connection_limit / 4},
        {MHD_OPTION_END}};
    server->plan = plan;
    server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | (pem ? MHD_USE_TLS : 0), 0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)plan.connection_limit, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_BYTES, MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_answered, server, MHD_OPTION_ARRAY, tls, MHD_OPTION_END);
    if (server->daemon)
        return server;
    error_set(error, "libmicrohttpd cannot start%s", pem ? " with HTTPS" : "");
    free(server);
    return NULL;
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
