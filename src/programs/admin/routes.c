#include "admin.h"

#include <catchcourt/reports/html.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/embed.h>
#include <catchcourt/util/numbers.h>

enum { JSON_LIMIT = 8 << 10 };

EMBED(index_html, PAGE_SOURCES "/index.html");
EMBED(admin_css, PAGE_SOURCES "/admin.css");
EMBED(cabinets_js, PAGE_SOURCES "/cabinets.js");
EMBED(common_js, PAGE_SOURCES "/common.js");
EMBED(contest_js, PAGE_SOURCES "/contest.js");
EMBED(look_js, PAGE_SOURCES "/look.js");
EMBED(main_js, PAGE_SOURCES "/main.js");
EMBED(scores_js, PAGE_SOURCES "/scores.js");

#define EMBEDDED(name, its_type) .type = (its_type), .start = name##_start, .end = name##_end

/* Only the pairing is open to a browser that is not paired. The tests read this table. */
static const struct route {
    enum { GET, POST } method;
    const char *path;
    handler *answer;
    handler *admit; /* for a body that is not JSON */
    record_editor *editor;
    const char *type;
    const unsigned char *start, *end;
} routes[] = {
    {GET, "/pair", .answer = pair},
    {GET, "/", EMBEDDED(index_html, HTML_TYPE)},
    {GET, "/admin.css", EMBEDDED(admin_css, STYLE_TYPE)},
    {GET, "/cabinets.js", EMBEDDED(cabinets_js, SCRIPT_TYPE)},
    {GET, "/common.js", EMBEDDED(common_js, SCRIPT_TYPE)},
    {GET, "/contest.js", EMBEDDED(contest_js, SCRIPT_TYPE)},
    {GET, "/look.js", EMBEDDED(look_js, SCRIPT_TYPE)},
    {GET, "/main.js", EMBEDDED(main_js, SCRIPT_TYPE)},
    {GET, "/scores.js", EMBEDDED(scores_js, SCRIPT_TYPE)},
    {GET, "/rounds.json", .answer = list_rounds},
    {GET, "/contests.json", .answer = show_contests},
    {GET, "/ticket.json", .answer = check_ticket},
    {GET, "/look.json", .answer = show_look},
    {GET, "/screen.png", .answer = show_screen},
    {GET, "/cabinets.json", .answer = show_cabinets},
    {GET, "/stats.html", .answer = download_stats},
    {GET, "/scores.csv", .answer = download_scores},
    {GET, "/backup.zip", .answer = download_backup},
    {POST, "/rename", .editor = rename_round},
    {POST, "/remove", .editor = remove_round},
    {POST, "/rename-all", .editor = rename_all},
    {POST, "/remove-all", .editor = remove_all},
    {POST, "/block", .editor = block_name},
    {POST, "/undo", .editor = undo_last},
    {POST, "/contest", .editor = set_contest},
    {POST, "/end-contest", .editor = end_contest},
    {POST, "/stop-waiting", .editor = stop_waiting},
    {POST, "/look", .answer = set_look},
    {POST, "/upload", .answer = take_upload, .admit = admit_upload},
    {POST, "/clock", .answer = set_clock},
};

static const struct route *route_of(const struct http_request *request)
{
    for (const struct route *each = routes; each < routes + COUNT(routes); each++) {
        if (strcmp(each->path, request->path) == 0)
            return each;
    }
    return NULL;
}

static struct answer refuse_stranger(struct admin *admin, const struct http_request *request)
{
    const struct route *route = route_of(request);
    if ((route && route->answer == pair) || is_paired(admin, request))
        return (struct answer){0};
    return answer_refusal(admin, MHD_HTTP_UNAUTHORIZED,
                          "This browser is not paired. On the cabinet, open the service menu, and "
                          "choose Phone, and then Pair a phone.");
}

/* A form on another site cannot send this type. */
static struct answer admit_json(struct admin *admin, struct http_request *request)
{
    const char *type = request_header(request, "Content-Type");
    if (!type || !ascii_starts_with(type, JSON_TYPE))
        return (struct answer){.status = MHD_HTTP_UNSUPPORTED_MEDIA_TYPE};
    if (request->length > JSON_LIMIT)
        return answer_refusal(admin, MHD_HTTP_CONTENT_TOO_LARGE, "That is too long.");
    request->body = fmemopen(NULL, JSON_LIMIT + 1, "w+");
    return (struct answer){0};
}

struct answer route_admit(void *context, struct http_request *request)
{
    struct admin *admin = context;
    const struct route *route = route_of(request);
    struct answer refusal = refuse_stranger(admin, request);
    if (refusal.status)
        return refusal;
    if (!route)
        return (struct answer){.status = MHD_HTTP_NOT_FOUND};
    if (route->method == GET ? !request_only_reads(request) : strcmp(request->method, "POST") != 0)
        return (struct answer){.status = MHD_HTTP_METHOD_NOT_ALLOWED};
    /* A link from anywhere may open these two, since that does nothing behind the operator's back.
     */
    if (route->answer != pair && route->start != index_html_start && !is_from_own_page(request))
        return answer_refusal(admin, MHD_HTTP_FORBIDDEN, "Only the operator's page may ask that.");
    if (route->method == GET)
        return (struct answer){0};
    if (request->length < 0)
        return (struct answer){.status = MHD_HTTP_LENGTH_REQUIRED};
    return (route->admit ? route->admit : admit_json)(admin, request);
}

struct answer route_answer(void *context, struct http_request *request)
{
    struct admin *admin = context;
    const struct route *route = route_of(request);
    /* The phone may have been forgotten while its body was on the way. */
    struct answer refusal = refuse_stranger(admin, request);
    if (refusal.status)
        return refusal;
    admin_follow_settings(admin);
    if (route->editor)
        return edit_record(admin, request, route->editor);
    if (route->answer)
        return route->answer(admin, request);
    struct contents file;
    FILE *out = contents_start(&file);
    fwrite(route->start, 1, route->end - route->start, out);
    contents_end(out, &file);
    return answer_with(admin, MHD_HTTP_OK, route->type, file);
}
