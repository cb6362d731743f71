/* A paired browser holds a secret in a cookie. The cabinet keeps only its hash. */
#include "admin.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/reports/html.h>
#include <catchcourt/util/hash.h>
#include <catchcourt/util/numbers.h>

#include <gnutls/crypto.h>
#include <netdb.h>
#include <string.h>

#define LONGEST_WAIT SECONDS(30)

enum { SHA256_BYTES = 32, COOKIE_SECONDS = 400 * DAY_SECONDS };

struct mark {
    char text[2 * SHA256_BYTES + 1];
};

static struct mark mark_of(const char *secret)
{
    struct mark mark = {""};
    unsigned char hash[SHA256_BYTES];
    bool hashed = gnutls_hash_fast(GNUTLS_DIG_SHA256, secret, strlen(secret), hash) == 0;
    for (size_t i = 0; hashed && i < sizeof hash; i++)
        snprintf(mark.text + 2 * i, 3, "%02x", hash[i]);
    return mark;
}

struct cookie_name {
    char text[32];
};

/* Cookies do not tell ports apart. The prefix keeps a page on plain HTTP from setting this one. */
static struct cookie_name cookie_name(const struct admin *admin)
{
    struct cookie_name name;
    snprintf(name.text, sizeof name.text, "__Host-catchcourt-%d",
             admin->settings.admin_listen.port);
    return name;
}

bool is_paired(const struct admin *admin, const struct http_request *request)
{
    const char *secret = request_cookie(request, cookie_name(admin).text);
    return secret && pairing_knows(admin->config.directory, mark_of(secret).text);
}

/* The cookie is strict, but to a browser another port of this host is the same site. */
bool is_from_own_page(const struct http_request *request)
{
    const char *site = request_header(request, "Sec-Fetch-Site"),
               *origin = request_header(request, "Origin"), *host = request_header(request, "Host");
    char own[NI_MAXHOST];
    snprintf(own, sizeof own, "https://%s", host ? host : "");
    return (!site || strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0) &&
           (!origin || strcmp(origin, own) == 0);
}

/* One who is not known takes the place of whoever was wrong longest ago. */
static struct guesser *guesser_of(struct admin *admin, const struct http_request *request)
{
    char host[NI_MAXHOST] = "";
    getnameinfo(MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
                    ->client_addr,
                sizeof(struct sockaddr_in6), host, sizeof host, NULL, 0, NI_NUMERICHOST);
    uint64_t address = hash_text(HASH_START, host);
    struct guesser *oldest = admin->guessers;
    for (struct guesser *each = admin->guessers; each < admin->guessers + GUESSERS; each++) {
        if (each->address == address)
            return each;
        oldest = each->until < oldest->until ? each : oldest;
    }
    *oldest = (struct guesser){.address = address};
    return oldest;
}

/* After a redirect, a browser that came from another app would hold a strict cookie back. */
static struct answer lead_in(struct admin *admin)
{
    static const char page[] =
        "<!doctype html><html lang='en'><title>Paired</title>"
        "<meta http-equiv='refresh' content='0; url=/'><a href='/'>Go on</a></html>";
    return answer_with(admin, MHD_HTTP_OK, HTML_TYPE,
                       (struct contents){.bytes = must_have(strdup(page)), .size = strlen(page)});
}

struct answer pair(struct admin *admin, struct http_request *request)
{
    const char *code = request_query(request, "code");
    if (strcmp(request->method, "GET") != 0)
        return (struct answer){.status = MHD_HTTP_METHOD_NOT_ALLOWED};
    bool known = is_paired(admin, request);
    struct guesser *guesser = guesser_of(admin, request);
    struct secret secret = secret_create();
    if (!known && clock_now() < guesser->until)
        return answer_refusal(admin, MHD_HTTP_TOO_MANY_REQUESTS,
                              "Wait %d seconds, and open the link again.",
                              (int)((guesser->until - clock_now()) / SECONDS(1)) + 1);
    /* A phone that is paired already still uses the code up, so that nobody else can. */
    if (known)
        snprintf(secret.text, sizeof secret.text, "%s",
                 request_cookie(request, cookie_name(admin).text));
    if (!(code && pairing_redeem(admin->config.directory, code, mark_of(secret.text).text)) &&
        !known) {
        guesser->wrong = MIN(guesser->wrong + 1, 8);
        guesser->until = clock_now() + MIN(SECONDS(1 << guesser->wrong) / 2, LONGEST_WAIT);
        return answer_refusal(
            admin, MHD_HTTP_FORBIDDEN,
            "This link has been used, or is over ten minutes old. Choose Pair a phone "
            "on the cabinet again. If it was not you who used it, first choose Forget all phones.");
    }
    char cookie[192];
    struct answer answer = lead_in(admin);
    *guesser = (struct guesser){0};
    snprintf(cookie, sizeof cookie, "%s=%s; Path=/; Max-Age=%d; Secure; HttpOnly; SameSite=Strict",
             cookie_name(admin).text, secret.text, COOKIE_SECONDS);
    resource_set_header(answer.resource, "Set-Cookie", cookie);
    if (!known)
        log_line(LOG_NOTE, "a browser has been paired");
    return answer;
}
