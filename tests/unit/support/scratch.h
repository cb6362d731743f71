/* A temporary directory for tests that use the disk. */
#pragma once

/* Empties and returns it. It is removed at exit. */
const char *scratch_start(void);

/* Copies in all that the folder holds. */
void scratch_copy(const char *folder);
void scratch_copy_to(const char *folder, const char *name);

/* Of the names that match a shell pattern. */
int scratch_count(const char *pattern);

void scratch_write(const char *name, const char *text);

/* Good until the next call; NULL if there is no such file. */
const char *scratch_read(const char *name);
const char *scratch_path(const char *name);
