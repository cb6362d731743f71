/*
 * Takes in another stick's backup. Each step can be done again to the same end, and the folder is
 * renamed last, so a power cut only means starting again.
 */
#pragma once

#include <catchcourt/os/files.h>

#include <limits.h>

struct path {
    char text[PATH_MAX];
};

struct restore {
    const char *drive;    /* the FAT partition, where it is mounted */
    const char *data;     /* this stick's data directory */
    const char *settings; /* the copy of the operator's files that it last played by */
    const char *samples;  /* the files that a new drive has */
    struct path backup;
    FILE *remarks;      /* for the operator, a line each, if it all succeeds */
    struct error error; /* why a step returned false */
};

/* restore_files.c */

struct path path_in(const char *directory, const char *name);

/* False if the operator has already written this stick's own, which is the later wish. */
bool restore_replaces(const struct restore *restore, const char *settings_file);

/* The counts, the credits, the zone and the service menu's choices. */
bool restore_counters(struct restore *restore);

/* The operator's files, onto the drive; and the pictures that came from a phone. */
bool restore_settings(struct restore *restore);

/* restore_scores.c */

bool restore_has_scores(const struct restore *restore);
bool restore_scores(struct restore *restore);
