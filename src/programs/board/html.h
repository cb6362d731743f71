/* What the two pages share. They are whole without scripts, which only keep them up to date. */
#pragma once

#include "site.h"

#include <catchcourt/os/files.h>
#include <catchcourt/reports/html.h>
#include <catchcourt/reports/json.h>

#include <stdio.h>

struct html {
    FILE *out;
    const struct site *site;
    const char *root; /* the way to the tables, since a proxy may serve them under any path */
};

/* As html_print. */
__attribute__((format(printf, 2, 3))) void html_write(struct html *html, const char *format, ...);

const char *html_phrase(const struct html *html, enum phrase which);
struct wording html_phrase_with(const struct html *html, enum phrase which, const char *first,
                                const char *second);
const char *html_mode(const struct html *html, const char *mode_name);

/* The head, up to where a page may add to it. `summary` is for a link's preview. */
void html_begin(struct html *html, const char *title, const char *summary);

/* Opens the element that live.js keeps up to date. `address` names just what is shown. */
void html_begin_live(struct html *html, const char *classes, const char *address);

/* The logo, or else the title, as a link to the tables. */
void html_brand(struct html *html);

/* A name, with a class for its length so that it can be shown whole. */
void html_name(struct html *html, const char *name);

void html_end(struct html *html);

/* tables_page.c. The three may be NULL or unknown. `round` is from read_round_facts. */
void write_tables_page(struct html *html, const char *table, const char *mode, const cJSON *round);

/* contest_html.c */

/* Of the contest that is on, or else the next: its name, prize and countdown. */
void write_contest(struct html *html);
bool contest_is_in_last_minute(const struct site *site);

/* The headline of a contest that is over. For an hour, that is all that a television is about. */
void write_result(struct html *html);
bool result_is_fresh(const struct site *site);

/* The winners that the tables on a television leave out. */
void write_winners_line(struct html *html);

/* round_page.c. With no round, it is a page that waits for one. */
void write_round_page(struct html *html, const char *id, const cJSON *round);
