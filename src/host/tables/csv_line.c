#include <catchcourt/tables/csv_line.h>

#include <catchcourt/os/memory.h>

#include <csv.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define FORMULA_STARTS "=+-@\t'"

static void take_cell(void *bytes, size_t size, void *context)
{
    struct csv_line *line = context;
    line->cells = array_make_room(line->cells, line->count, sizeof *line->cells);
    line->cells[line->count++] = must_have(strndup(bytes ? bytes : "", size));
}

struct csv_line csv_line_split(const char *line, char separator)
{
    struct csv_line result = {0};
    struct csv_parser parser;
    size_t length = strlen(line);
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, length + 1);
    csv_parse(&parser, line, length, take_cell, NULL, &result);
    csv_fini(&parser, take_cell, NULL, &result);
    csv_free(&parser);
    return result;
}

enum csv_quotes csv_line_quotes(const char *text, size_t length, char separator)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, length + 1);
    bool valid = csv_parse(&parser, text, length, NULL, NULL, NULL) == length;
    bool closed = csv_fini(&parser, NULL, NULL, NULL) == 0;
    csv_free(&parser);
    return !valid ? QUOTES_WRONG : closed ? QUOTES_CLOSED : QUOTES_OPEN;
}

void csv_line_finish(struct csv_line *line)
{
    for (int i = 0; i < line->count; i++)
        free(line->cells[i]);
    free(line->cells);
    *line = (struct csv_line){0};
}

const char *csv_line_cell(const struct csv_line *line, int index)
{
    return index >= 0 && index < line->count ? line->cells[index] : "";
}

bool csv_line_set(struct csv_line *line, int index, const char *cell)
{
    if (strcmp(csv_line_cell(line, index), cell) == 0)
        return false;
    while (line->count <= index)
        take_cell(NULL, 0, line);
    free(line->cells[index]);
    line->cells[index] = must_have(strdup(cell));
    return true;
}

void csv_line_put(FILE *out, const char *cell, char separator)
{
    size_t length = strlen(cell);
    bool padded = length > 0 && (strchr(" \t", cell[0]) || strchr(" \t", cell[length - 1]));
    /* A spreadsheet may split on a separator that this file does not use. */
    if (padded || strchr(cell, separator) || strpbrk(cell, "\";\t\r\n"))
        csv_fwrite(out, cell, length);
    else
        fputs(cell, out);
}

void csv_line_put_text(FILE *out, const char *text, char separator)
{
    char *guarded = NULL;
    if (text[0] && strchr(FORMULA_STARTS, text[0]) && asprintf(&guarded, "'%s", text) < 0)
        must_have(NULL);
    csv_line_put(out, guarded ? guarded : text, separator);
    free(guarded);
}

const char *csv_line_unguarded(const char *cell)
{
    return cell + (cell[0] == '\'' && cell[1] && strchr(FORMULA_STARTS, cell[1]));
}
