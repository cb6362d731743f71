#pragma once

#include <catchcourt/os/files.h>

#define SCRIPT_TYPE "text/javascript; charset=utf-8"
#define STYLE_TYPE "text/css; charset=utf-8"
#define PLAIN_TYPE "text/plain; charset=utf-8"

/* A body that many connections can be sending at once. The server keeps it until the last is done.
 */
struct resource {
    struct MHD_Response *response; /* NULL if there is none */
    char tag[20];                  /* its ETag; a file has none */
};

/* Each replaces what the resource held. An empty body leaves it with none. */
void resource_set(struct resource *resource, const char *type,
                  struct contents body); /* takes it over */
void resource_copy(struct resource *resource, const char *type, const void *bytes, size_t size);
void resource_set_file(struct resource *resource, const char *type, FILE *file); /* closes it */

/* In place of any of that name. */
void resource_set_header(const struct resource *resource, const char *name, const char *value);
