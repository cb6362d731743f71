#include "admin.h"

#include <stdarg.h>

static struct answer guard(struct admin *admin, int status)
{
    const struct resource *resource = &admin->last_answer;
    if (!resource->response)
        return (struct answer){.status = MHD_HTTP_INTERNAL_SERVER_ERROR};
    resource_set_header(resource, "Cache-Control", "no-store");
    resource_set_header(
        resource, "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    resource_set_header(resource, "Cross-Origin-Resource-Policy", "same-origin");
    resource_set_header(resource, "Referrer-Policy", "same-origin");
    return (struct answer){.status = status, .resource = resource};
}

struct answer answer_with(struct admin *admin, int status, const char *type, struct contents body)
{
    resource_set(&admin->last_answer, type, body);
    return guard(admin, status);
}

struct answer answer_json(struct admin *admin, cJSON *object)
{
    return answer_with(admin, MHD_HTTP_OK, JSON_TYPE, json_text(object));
}

struct answer answer_file(struct admin *admin, const char *type, const char *name, FILE *file)
{
    if (fflush(file) != 0 || ferror(file)) {
        fclose(file);
        return answer_refusal(admin, MHD_HTTP_INSUFFICIENT_STORAGE,
                              "The cabinet has no room to make that file.");
    }
    resource_set_file(&admin->last_answer, type, file);
    struct answer answer = guard(admin, MHD_HTTP_OK);
    if (name && answer.resource) {
        char disposition[64];
        snprintf(disposition, sizeof disposition, "attachment; filename=%s", name);
        resource_set_header(answer.resource, "Content-Disposition", disposition);
    }
    return answer;
}

struct answer answer_refusal(struct admin *admin, int status, const char *format, ...)
{
    struct contents text;
    va_list values;
    FILE *out = contents_start(&text);
    va_start(values, format);
    vfprintf(out, format, values);
    va_end(values);
    contents_end(out, &text);
    return answer_with(admin, status, PLAIN_TYPE, text);
}

struct answer answer_from_record(struct admin *admin, struct record *record, cJSON *object)
{
    struct error error;
    if (record_close(record, &error))
        return answer_json(admin, object);
    cJSON_Delete(object);
    return answer_refusal(admin, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s", error.text);
}

struct scratch scratch_create(void)
{
    struct scratch scratch = {.file = tmpfile()};
    snprintf(scratch.path, sizeof scratch.path, "/proc/self/fd/%d",
             scratch.file ? fileno(scratch.file) : -1);
    return scratch;
}
