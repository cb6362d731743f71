/* A thread that reads the logo, the slides and the font, so that no frame waits for them. */
#pragma once

#include <catchcourt/theme/artwork_files.h>

struct artwork_loader;

/* See picture_file_read for `yielding`. */
struct artwork_loader *artwork_loader_create(bool yielding);
void artwork_loader_destroy(struct artwork_loader *loader);

/* Reads what has changed since the last order; or with `afresh`, everything. */
void artwork_loader_order(struct artwork_loader *loader, const struct artwork_files *files,
                          const struct picture_frames *frames, bool afresh);

/* The slide is taken away at the next collection, and another follows. */
void artwork_loader_next_slide(struct artwork_loader *loader);

/* Puts what has been read in place of the old, which it frees. True if anything changed. */
bool artwork_loader_collect(struct artwork_loader *loader, struct artwork *artwork);
