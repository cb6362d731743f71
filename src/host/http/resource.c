#include <catchcourt/http/resource.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/util/hash.h>

#include <fcntl.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void replace(struct resource *resource, const char *type, struct MHD_Response *response)
{
    if (resource->response)
        MHD_destroy_response(resource->response);
    *resource = (struct resource){.response = response};
    if (!response)
        return;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Content-Security-Policy", "default-src 'self'");
}

void resource_set(struct resource *resource, const char *type, struct contents body)
{
    if (body.size == 0) {
        free(body.bytes);
        replace(resource, type, NULL);
        return;
    }
    replace(
        resource, type,
        must_have(MHD_create_response_from_buffer(body.size, body.bytes, MHD_RESPMEM_MUST_FREE)));
    snprintf(resource->tag, sizeof resource->tag, "\"%016" PRIx64 "\"",
             hash_bytes(HASH_START, body.bytes, body.size));
    resource_set_header(resource, "ETag", resource->tag);
}

void resource_copy(struct resource *resource, const char *type, const void *bytes, size_t size)
{
    resource_set(
        resource, type,
        (struct contents){.bytes = memcpy(must_have(malloc(size + 1)), bytes, size), .size = size});
}

void resource_set_file(struct resource *resource, const char *type, FILE *file)
{
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    fclose(file);
    replace(resource, type,
            MHD_create_response_from_fd64(lseek(descriptor, 0, SEEK_END), descriptor));
}

void resource_set_header(const struct resource *resource, const char *name, const char *value)
{
    const char *old = MHD_get_response_header(resource->response, name);
    if (old)
        MHD_del_response_header(resource->response, name, old);
    MHD_add_response_header(resource->response, name, value);
}
