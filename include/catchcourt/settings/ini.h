/* The lines of a settings file, as people type them and as Notepad saves them. */
#pragma once

#include <catchcourt/os/files.h>

enum { INI_NAME_BYTES = 64 };

struct ini {
    const char *path; /* with none, mistakes are counted and not logged */

    /* The key is in lower case, with underscores. The value is as it was typed: see ini_value. */
    void (*take)(struct ini *ini, const char *key, char *typed);

    /* Optional. Returns words to add to the mistake of a line that cannot be read. */
    const char *(*unreadable)(struct ini *ini, const char *line);
    void *context;

    char section[INI_NAME_BYTES]; /* empty after a heading that cannot be read */
    int section_line, line_number, mistakes;
};

/* It frees the text. A file that is not text counts as an unreadable line that is NULL. */
void ini_read(struct ini *ini, struct contents text);

enum ini_kind {
    INI_PLAIN, /* any # or ; starts a comment, and every kind of space is a plain one */
    INI_TEXT,  /* "Stand #3" has no comment */
    INI_SHOWN, /* nor has "Stand # 3" */
};

/* Cuts off its quotes or its comment, in place. The byte before `typed` is read. */
char *ini_value(char *typed, enum ini_kind kind);

/* What to write around a value so that ini_value gives it back. Most need nothing. */
struct ini_quotes {
    const char *open, *close;
} ini_quotes_for(const char *value, enum ini_kind kind);

/* False if it is none of the words for on and off. */
bool ini_switch(const char *value, bool *on);

/*
 * Logs it as "path:line: cause", and counts it. A stick shows the cause to everyone, so it must
 * quote nothing from the line: a slip can put a PIN or a password anywhere.
 */
__attribute__((format(printf, 2, 3))) void ini_mistake(struct ini *ini, const char *format, ...);
