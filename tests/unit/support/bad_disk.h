/* System calls that fail on demand. The linker puts these in place of the real ones. */
#pragma once

#include <stdbool.h>

struct bad_disk {
    int calls_until_failure; /* of any kind; 0 for none */
    int failures;            /* in a row, from then */
    const char *unreadable;  /* reading a file whose path has this in it gives EIO */
    bool no_links;           /* as on FAT */
    int failed;              /* so far */
};

/* fsync does nothing but fail, which makes thousands of saves quick. */
extern struct bad_disk bad_disk;
