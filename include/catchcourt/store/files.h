/* Reading a whole file, and the one way that this program writes one. Errors are errno values. */
#pragma once

#include <stddef.h>

struct contents {
    char *bytes; /* with a 0 after the end; the caller frees it */
    size_t size;
};

/* EFBIG past the limit, without reading the file. `directory` may be AT_FDCWD. */
int file_read(int directory, const char *name, size_t limit, struct contents *contents);

/*
 * After a power cut at any moment, the file is the old one or the new one, whole. It is readable
 * by all and belongs to the directory's owner, so that root's edits do not lock the service out.
 * The caller holds the directory's lock.
 */
int file_replace(int directory, const char *name, const void *bytes, size_t size);

/* Opens a directory, making it and its parents if need be. Returns it, or -1 with errno set. */
int directory_make(int parent, const char *path);

/* Waits for the writers' lock, which closing the directory releases. EWOULDBLOCK after 10 s. */
int directory_lock(int directory);
