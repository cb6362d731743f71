#include "routes.h"

#include "html.h"
#include "json_text.h"

#include <catchcourt/util/embed.h>

#include <microhttpd.h>
#include <stdlib.h>

#define ROUND "/round/"

EMBED(base_css, PAGE_SOURCES "/base.css");
EMBED(round_css, PAGE_SOURCES "/round.css");
EMBED(tables_css, PAGE_SOURCES "/tables.css");
EMBED(television_css, PAGE_SOURCES "/television.css");
EMBED(live_js, PAGE_SOURCES "/live.js");
EMBED(replay_js, PAGE_SOURCES "/replay.js");

static struct file {
    const char *path, *type;
    const unsigned char *start, *end;
    struct resource resource;
} files[] = {
    {"/base.css", STYLE_TYPE, base_css_start, base_css_end},
    {"/round.css", STYLE_TYPE, round_css_start, round_css_end},
    {"/tables.css", STYLE_TYPE, tables_css_start, tables_css_end},
    {"/television.css", STYLE_TYPE, television_css_start, television_css_end},
    {"/live.js", SCRIPT_TYPE, live_js_start, live_js_end},
    {"/replay.js", SCRIPT_TYPE, replay_js_start, replay_js_end},
};

static struct contents copy_of(const char *text, size_t size)
{
    return (struct contents){.bytes = must_have(strndup(text, size)), .size = size};
}

static const struct resource *resource_of(struct file *file)
{
    if (!file->resource.response)
        resource_copy(&file->resource, file->type, file->start, file->end - file->start);
    return &file->resource;
}

/* It has no response if there is no such round. */
static const struct resource *paths_of(struct site *site, struct id id)
{
    for (int i = 0; i < CACHED_ROUNDS; i++) {
        if (site->rounds[i].edition == site->edition &&
            strcmp(site->rounds[i].id.text, id.text) == 0)
            return &site->rounds[i].paths;
    }
    struct cached_round *cached = &site->rounds[site->next_round];
    site->next_round = (site->next_round + 1) % CACHED_ROUNDS;
    cached->id = id;
    cached->edition = site->edition;
    resource_set(&cached->paths, JSON_TYPE, read_round_paths(site, id.text));
    return &cached->paths;
}

static struct answer answer_once(struct site *site, int status, const char *type,
                                 struct contents body)
{
    resource_set(&site->last_answer, type, body);
    return (struct answer){.status = status, .resource = &site->last_answer};
}

static cJSON *facts_of(struct site *site, const char *id)
{
    return id && strlen(id) < ID_BYTES && id_is_valid(id) ? read_round_facts(site, id) : NULL;
}

/* A round that is not here still gets a page, which waits for it: it may be on its way. */
static struct answer route_round(struct site *site, const char *name)
{
    size_t length = strcspn(name, "./");
    struct id id;
    struct contents body;
    snprintf(id.text, sizeof id.text, "%.*s", (int)length, name);
    bool valid = length < ID_BYTES && id_is_valid(id.text);
    if (valid && strcmp(name + length, ".json") == 0)
        return (struct answer){.status = MHD_HTTP_OK, .resource = paths_of(site, id)};
    if (valid && strcmp(name + length, "/") == 0) {
        char address[ID_BYTES + 3];
        snprintf(address, sizeof address, "../%s", id.text);
        struct answer answer = answer_once(site, MHD_HTTP_MOVED_PERMANENTLY, "text/plain",
                                           copy_of(address, strlen(address)));
        resource_set_header(answer.resource, "Location", address);
        return answer;
    }
    if (name[length])
        return (struct answer){0};

    cJSON *round = facts_of(site, name);
    int status = round ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND;
    struct html html = {.out = contents_start(&body), .site = site, .root = "../"};
    write_round_page(&html, valid ? id.text : "", round);
    contents_end(html.out, &body);
    cJSON_Delete(round);
    return answer_once(site, status, HTML_TYPE, body);
}

static struct answer route_tables(struct site *site, const struct http_request *request)
{
    struct contents body;
    cJSON *round = facts_of(site, request_query(request, "round"));
    struct html html = {.out = contents_start(&body), .site = site, .root = "./"};
    write_tables_page(&html, request_query(request, "table"), request_query(request, "mode"),
                      round);
    contents_end(html.out, &body);
    cJSON_Delete(round);
    return answer_once(site, MHD_HTTP_OK, HTML_TYPE, body);
}

struct answer route(void *context, struct http_request *request)
{
    struct site *site = context;
    const char *path = request->path;
    const struct {
        const char *path;
        const struct resource *resource;
    } made[] = {{"/scores.json", &site->scores},
                {"/colours.css", &site->colours},
                {"/logo.png", &site->logo},
                {"/font", &site->font}};
    struct answer answer = {.status = MHD_HTTP_OK};
    if (strcmp(path, "/news") == 0) {
        struct news news = site_news(site);
        return answer_once(site, MHD_HTTP_OK, "text/plain", copy_of(news.text, strlen(news.text)));
    }
    if (strcmp(path, "/") == 0 && site->tables)
        return route_tables(site, request);
    if (strncmp(path, ROUND, strlen(ROUND)) == 0)
        return route_round(site, path + strlen(ROUND));
    for (int i = 0; i < COUNT(made); i++)
        answer.resource = strcmp(path, made[i].path) == 0 ? made[i].resource : answer.resource;
    for (int i = 0; i < COUNT(files); i++)
        answer.resource =
            strcmp(path, files[i].path) == 0 ? resource_of(&files[i]) : answer.resource;
    return answer;
}
