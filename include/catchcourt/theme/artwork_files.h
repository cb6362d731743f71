/* The files that [theme] names. What cannot be used is logged with its cause, and left out. */
#pragma once

#include <catchcourt/scene/artwork.h>
#include <catchcourt/settings/settings.h>

enum { FONT_FILE_LIMIT = 64 << 20 };

struct artwork_files {
    char logo[PATH_MAX], slides[PATH_MAX], font[PATH_MAX]; /* each empty if not set */
};

struct artwork_reading {
    struct artwork_files files;
    struct picture_frames frames;
    bool yielding; /* see picture_file_read */
    int mistakes;
    bool logo_was_tried;           /* so that a new size logs no mistake again */
    char last_slide[NAME_MAX + 1]; /* empty at first */
    bool slides_went_round;
};

struct artwork_files artwork_files_of(const struct settings *settings);

/* Each fills in its own part of the artwork, with NULL where there is nothing to show. */
void artwork_read_font(struct artwork_reading *reading, struct artwork *artwork);
void artwork_read_logo(struct artwork_reading *reading, struct artwork *artwork);

/* The next that can be read, by name and going round. Each mistake is logged the first time round.
 */
void artwork_read_slide(struct artwork_reading *reading, struct artwork *artwork);

void artwork_finish(struct artwork *artwork);
