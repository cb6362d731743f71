/* The figures and the scores, as files. They are made on the disk, since a long record's are large.
 */
#include "admin.h"

#include <catchcourt/reports/html.h>

#include <errno.h>

static void write_stats(struct admin *admin, struct http_request *request, struct record *record,
                        FILE *out)
{
    bool of_contest = request_query(request, "contest");
    if (of_contest && !contest_latest(record))
        record_fail(record, "no contest has begun yet");
    stats_page_write(out, record, &admin->settings, of_contest ? contest_latest(record) : NULL);
}

static void write_scores(struct admin *admin, struct http_request *request, struct record *record,
                         FILE *out)
{
    struct csv_layout layout;
    (void)admin, (void)request;
    csv_layout_init(&layout, &listing_form);
    csv_put_head(&layout, out);
    for (struct round_cursor latest = rounds_latest(record); rounds_next(&latest);)
        score_put_csv(out, &layout, record, &latest.score);
    csv_layout_finish(&layout);
}

static struct answer download(struct admin *admin, struct http_request *request, const char *type,
                              void (*write)(struct admin *, struct http_request *, struct record *,
                                            FILE *))
{
    struct error error;
    FILE *out = scratch_create().file;
    if (!out)
        return answer_refusal(admin, MHD_HTTP_INSUFFICIENT_STORAGE, "cannot make the file: %s",
                              file_error_text(errno));
    struct record *record = record_open(&admin->config, RECORD_READ, time(NULL));
    write(admin, request, record, out);
    if (record_close(record, &error))
        return answer_file(admin, type, request->path + 1, out);
    fclose(out);
    return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", error.text);
}

struct answer download_stats(struct admin *admin, struct http_request *request)
{
    return download(admin, request, HTML_TYPE, write_stats);
}

struct answer download_scores(struct admin *admin, struct http_request *request)
{
    return download(admin, request, "text/csv; charset=utf-8", write_scores);
}
