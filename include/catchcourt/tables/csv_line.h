/* One row of CSV. A row at a time, so that a stray quote costs one row and not the file. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct csv_line {
    int count;
    char **cells;
};

struct csv_line csv_line_split(const char *line, char separator);
void csv_line_finish(struct csv_line *line);

/* QUOTES_OPEN if the text ends inside a quoted cell, which the next line may go on with. */
enum csv_quotes { QUOTES_CLOSED, QUOTES_OPEN, QUOTES_WRONG };
enum csv_quotes csv_line_quotes(const char *text, size_t length, char separator);

/* "" for a cell that the line does not have. */
const char *csv_line_cell(const struct csv_line *line, int index);

/* Lengthens the line if need be. False if the cell held that already. */
bool csv_line_set(struct csv_line *line, int index, const char *cell);

/* In quotes only if it needs them. */
void csv_line_put(FILE *out, const char *cell, char separator);

/* The same, with an apostrophe in front if a spreadsheet would take it for a formula. */
void csv_line_put_text(FILE *out, const char *text, char separator);
const char *csv_line_unguarded(const char *cell);
