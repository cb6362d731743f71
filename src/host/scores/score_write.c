#include <catchcourt/os/memory.h>
#include <catchcourt/scores/score_table.h>
#include <catchcourt/tables/csv_line.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>
#include <string.h>

static void put_cell(FILE *out, const struct score *score, enum column column, char separator)
{
    char date[DATE_BYTES];
    switch (column) {
    case COLUMN_NAME:
    case COLUMN_INPUT:
        csv_line_put_text(out, column == COLUMN_NAME ? score->name : score->input, separator);
        break;
    case COLUMN_SCORE:
        fprintf(out, "%d", score->points);
        break;
    case COLUMN_MODE:
        fputs(game_mode_name(score->mode), out);
        break;
    case COLUMN_CATCHES:
        if (score->catches != UNKNOWN)
            fprintf(out, "%d", score->catches);
        break;
    case COLUMN_SECONDS:
        if (score->seconds >= 0)
            fputs(decimal_fixed(score->seconds, 1).text, out);
        break;
    case COLUMN_DATE:
        date_format(score->date, date);
        fputs(date, out);
        break;
    case COLUMN_ROUND:
        if (score->round > 0)
            fprintf(out, "%d", score->round);
        break;
    case COLUMN_COUNT:
        break;
    }
}

/* New columns go beyond the widest row, so that a note in the margin does not land in one. */
static void complete_header(struct score_table *table)
{
    int missing = 0, widest = table->width;
    for (enum column column = 0; column < COLUMN_COUNT; column++)
        missing += table->columns[column] == UNKNOWN;
    if (missing == 0)
        return;
    for (int i = 0; i < table->count; i++) {
        struct csv_line line = csv_line_split(table->rows[i].raw, table->separator);
        widest = MAX(widest, line.count);
        csv_line_finish(&line);
    }

    struct contents head;
    FILE *out = contents_start(&head);
    fputs(table->head, out);
    for (; table->width < widest; table->width++)
        fputc(table->separator, out);
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        if (table->columns[column] == UNKNOWN) {
            fprintf(out, "%c%s", table->separator, column_names[column]);
            table->columns[column] = table->width++;
        }
    }
    contents_end(out, &head);
    free(table->head);
    table->head = head.bytes;
}

void score_table_add(struct score_table *table, const struct score *score)
{
    complete_header(table);
    struct contents raw;
    FILE *out = contents_start(&raw);
    for (int i = 0; i < table->width; i++) {
        if (i > 0)
            fputc(table->separator, out);
        for (enum column column = 0; column < COLUMN_COUNT; column++) {
            if (table->columns[column] == i)
                put_cell(out, score, column, table->separator);
        }
    }
    contents_end(out, &raw);

    struct score_row row = {
        .raw = raw.bytes, .line = ++table->last_line, .readable = true, .score = *score};
    row.score.name = must_have(strdup(score->name));
    row.score.input = must_have(strdup(score->input));
    table->rows = array_make_room(table->rows, table->count, sizeof row);
    table->rows[table->count++] = row;
}

void score_table_rename(struct score_table *table, struct score_row *row, const char *name)
{
    struct csv_line line = csv_line_split(row->raw, table->separator);
    struct contents raw;
    FILE *out = contents_start(&raw);
    for (int i = 0; i < line.count; i++) {
        if (i > 0)
            fputc(table->separator, out);
        if (i == table->columns[COLUMN_NAME])
            csv_line_put_text(out, name, table->separator);
        else
            csv_line_put(out, line.cells[i], table->separator);
    }
    contents_end(out, &raw);
    csv_line_finish(&line);

    free(row->raw);
    free(row->score.name);
    row->raw = raw.bytes;
    row->score.name = must_have(strdup(name));
}

/* Sorting may have brought a row with a stray quote above one that would seem to close it. */
static bool needs_closing(const struct score_table *table, int index)
{
    const char *raw = table->rows[index].raw;
    if (!strchr(raw, '"') || csv_line_quotes(raw, strlen(raw), table->separator) != QUOTES_OPEN)
        return false;
    for (int i = index + 1; i < MIN(table->count, index + ROW_LINES); i++) {
        if (strchr(table->rows[i].raw, '"'))
            return true;
    }
    return false;
}

struct contents score_table_format(const struct score_table *table)
{
    struct contents text;
    FILE *out = contents_start(&text);
    fprintf(out, "%s%s", table->head, table->newline);
    for (int i = 0; i < table->count; i++)
        fprintf(out, "%s%s%s", table->rows[i].raw, needs_closing(table, i) ? "\"" : "",
                table->newline);
    contents_end(out, &text);
    return text;
}
