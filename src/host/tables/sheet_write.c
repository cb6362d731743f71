#include <catchcourt/tables/csv_line.h>
#include <catchcourt/tables/sheet.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

/* Beyond the widest row, so that a note in the margin does not land in it. */
static int add_column(struct sheet *sheet, const char *name)
{
    struct contents header;
    FILE *out = contents_start(&header);
    fputs(sheet->header, out);
    for (; sheet->width <= sheet->widest; sheet->width++)
        fputc(sheet->separator, out);
    csv_line_put(out, name, sheet->separator);
    contents_end(out, &header);
    free(sheet->header);
    sheet->header = header.bytes;
    return sheet->widest++;
}

/* Which of the form's columns is at this place, or UNKNOWN. */
static int column_at(const struct sheet *sheet, int place)
{
    int column = sheet->form->count - 1;
    while (column >= 0 && sheet->columns[column] != place)
        column--;
    return column;
}

char *sheet_compose(struct sheet *sheet, const char *raw,
                    const char *const cells[SHEET_COLUMN_LIMIT])
{
    struct csv_line line = csv_line_split(raw, sheet->separator);
    int count = line.count;
    for (int column = 0; column < sheet->form->count; column++) {
        if (cells[column] && sheet->columns[column] == UNKNOWN)
            sheet->columns[column] = add_column(sheet, sheet->form->names[column]);
        if (cells[column])
            count = MAX(count, *raw ? sheet->columns[column] + 1 : sheet->width);
    }

    struct contents row;
    FILE *out = contents_start(&row);
    for (int place = 0; place < count; place++) {
        int column = column_at(sheet, place);
        if (place > 0)
            fputc(sheet->separator, out);
        if (column != UNKNOWN && cells[column])
            csv_line_put_text(out, cells[column], sheet->separator);
        else
            csv_line_put(out, csv_line_cell(&line, place), sheet->separator);
    }
    contents_end(out, &row);
    csv_line_finish(&line);
    return row.bytes;
}

static int place_of_heading(struct sheet *sheet, const char *heading)
{
    struct csv_line header = csv_line_split(sheet->header, sheet->separator);
    int place = 0;
    while (place < header.count && !ascii_same_word(header.cells[place], heading))
        place++;
    bool found = place < header.count;
    csv_line_finish(&header);
    return found ? place : add_column(sheet, heading);
}

char *sheet_carry_notes(struct sheet *sheet, const char *raw, const struct sheet *from,
                        const char *from_raw)
{
    int known = 0;
    for (int column = 0; column < from->form->count; column++)
        known += from->columns[column] != UNKNOWN;
    if (known == from->widest)
        return NULL;

    struct csv_line headings = csv_line_split(from->header, from->separator);
    struct csv_line notes = csv_line_split(from_raw, from->separator);
    struct csv_line line = csv_line_split(raw, sheet->separator);
    bool changed = false;
    for (int i = 0; i < notes.count; i++) {
        if (!*notes.cells[i] || column_at(from, i) != UNKNOWN)
            continue;
        char margin[32];
        snprintf(margin, sizeof margin, "note %d", i + 1);
        int place =
            place_of_heading(sheet, *csv_line_cell(&headings, i) ? headings.cells[i] : margin);
        if (column_at(sheet, place) == UNKNOWN)
            changed |= csv_line_set(&line, place, notes.cells[i]);
    }

    struct contents row = {0};
    if (changed) {
        FILE *out = contents_start(&row);
        for (int place = 0; place < line.count; place++) {
            if (place > 0)
                fputc(sheet->separator, out);
            csv_line_put(out, line.cells[place], sheet->separator);
        }
        contents_end(out, &row);
    }
    csv_line_finish(&line);
    csv_line_finish(&notes);
    csv_line_finish(&headings);
    return row.bytes;
}

void sheet_put_head(const struct sheet *sheet, FILE *out)
{
    fprintf(out, "%s%s%s", sheet->title ? sheet->title : "", sheet->header, sheet->newline);
}
