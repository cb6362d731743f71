#include <catchcourt/os/memory.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/scores/score_table.h>
#include <catchcourt/tables/csv_line.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/text.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",;\t"

enum { HEADER_WITHIN_LINES = 100, QUOTED_LETTERS = 40 };

/* Case, spaces and punctuation do not count. */
static bool names_column(const char *cell, const char *name)
{
    for (; *cell; cell++) {
        char letter = ascii_lower(*cell);
        if (((letter >= 'a' && letter <= 'z') || strchr(DIGITS, letter)) && letter != *name++)
            return false;
    }
    return !*name;
}

/* True if the line is a header. `twice` is then the name of a column that it repeats, or NULL. */
static bool read_header(struct score_table *table, const char *line, const char **twice)
{
    for (const char *separator = SEPARATORS; *separator; separator++) {
        struct csv_line header = csv_line_split(line, *separator);
        *twice = NULL;
        for (enum column column = 0; column < COLUMN_COUNT; column++) {
            table->columns[column] = UNKNOWN;
            for (int i = 0; i < header.count; i++) {
                if (!names_column(header.cells[i], column_names[column]))
                    continue;
                if (table->columns[column] != UNKNOWN)
                    *twice = column_names[column];
                table->columns[column] = i;
            }
        }
        table->separator = *separator;
        table->width = header.count;
        csv_line_finish(&header);
        if (table->columns[COLUMN_NAME] != UNKNOWN && table->columns[COLUMN_SCORE] != UNKNOWN)
            return true;
    }
    return false;
}

/* Takes "212.0" and "1,234", as spreadsheets write them. "1,000" could be one or a thousand. */
static bool parse_whole(const char *text, int high, int *value)
{
    if (text_to_int(text, 0, high, value))
        return true;
    size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > 9 || !text[digits])
        return false;
    bool decimal = text[digits] == '.' || text[digits] == ',';
    const char *tail = text + digits + 1;
    bool zeros = strspn(tail, "0") == strlen(tail), group = strlen(tail) == 3;
    if (decimal ? zeros == group : !(group && strchr(" '", text[digits])))
        return false;

    char plain[16];
    snprintf(plain, sizeof plain, "%.*s%s", (int)digits, text, group ? tail : "");
    return text_to_int(plain, 0, high, value);
}

static bool complain(struct score_row *row, enum column column, const char *cell, const char *why)
{
    char shown[4 * QUOTED_LETTERS + 1], text[512];
    text_printable(shown, sizeof shown, cell, QUOTED_LETTERS);
    snprintf(text, sizeof text, "the %s \"%s\" %s", column_names[column], shown, why);
    if (!row->complaint)
        row->complaint = must_have(strdup(text));
    return false;
}

static bool read_essentials(struct score_row *row, char *const cells[COLUMN_COUNT])
{
    struct score *score = &row->score;
    if (!parse_whole(cells[COLUMN_SCORE], SCORE_LIMIT, &score->points))
        return complain(row, COLUMN_SCORE, cells[COLUMN_SCORE],
                        "is not a whole number from 0 to 999999, so the row is not listed");
    if (!score->name[0])
        return complain(row, COLUMN_NAME, "", "is empty, so the row is not listed");
    if (ascii_same_word(score->name, "total") && !cells[COLUMN_MODE][0] && !cells[COLUMN_ROUND][0])
        return complain(
            row, COLUMN_NAME, score->name,
            "looks like a sum, so the row is not listed; give it a mode if it is a score");
    if (!cells[COLUMN_MODE][0] || game_mode_parse(cells[COLUMN_MODE], &score->mode))
        return true;
    struct problem why;
    problem_set(&why, "is not %s, so the row is not listed", game_mode_list(" or ").text);
    return complain(row, COLUMN_MODE, cells[COLUMN_MODE], why.text);
}

/* A mistake in one of these costs only that cell. */
static void read_details(struct score_row *row, char *const cells[COLUMN_COUNT])
{
    struct score *score = &row->score;
    const char *cell = cells[COLUMN_ROUND], *why;
    if (*cell && !parse_whole(cell, INT_MAX / 2, &score->round))
        complain(row, COLUMN_ROUND, cell, "is not a whole number");
    cell = cells[COLUMN_CATCHES];
    if (*cell && !parse_whole(cell, INT_MAX, &score->catches))
        complain(row, COLUMN_CATCHES, cell, "is not a whole number");
    cell = cells[COLUMN_SECONDS];
    if (*cell && (!text_to_decimal(cell, &score->seconds) || score->seconds < 0)) {
        score->seconds = UNKNOWN;
        complain(row, COLUMN_SECONDS, cell, "is not a number");
    }
    cell = cells[COLUMN_DATE];
    if (*cell && (why = date_parse(cell, &score->date)))
        complain(row, COLUMN_DATE, cell, why);
}

static void read_row(struct score_table *table, char *raw, int line_number)
{
    struct csv_line line = csv_line_split(raw, table->separator);
    struct score_row row = {
        .raw = raw, .line = line_number, .score = {.catches = UNKNOWN, .seconds = UNKNOWN}};
    char nothing[1] = "", *cells[COLUMN_COUNT];
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        int index = table->columns[column];
        cells[column] = index >= 0 && index < line.count ? text_tidy(line.cells[index]) : nothing;
    }
    row.score.name = must_have(strdup(csv_line_unguarded(cells[COLUMN_NAME])));
    row.score.input = must_have(strdup(cells[COLUMN_INPUT]));
    row.readable = read_essentials(&row, cells);
    read_details(&row, cells);
    csv_line_finish(&line);

    table->rows = array_make_room(table->rows, table->count, sizeof row);
    table->rows[table->count++] = row;
}

static const char *newline_at(const char *end)
{
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* A quoted cell may hold line breaks. A quote that nothing closes properly costs only its line. */
static const char *end_of_row(struct score_table *table, const char *row, const char *line_end)
{
    if (!memchr(row, '"', line_end - row))
        return line_end;
    const char *end = line_end;
    for (int lines = 0; lines < ROW_LINES; lines++) {
        enum csv_quotes quotes = csv_line_quotes(row, end - row, table->separator);
        if (quotes == QUOTES_CLOSED) {
            table->last_line += lines;
            return end;
        }
        if (quotes == QUOTES_WRONG || !*end)
            break;
        end += strlen(newline_at(end));
        end += strcspn(end, "\r\n");
    }
    return line_end;
}

static bool is_blank(const char *at, const char *end)
{
    while (at < end && strchr(SEPARATORS " \"\r\n", *at))
        at++;
    return at == end;
}

/* A column could not be added to such a header. */
static bool swallows_more_cells(const struct score_table *table, const char *header)
{
    char *longer = must_have(malloc(strlen(header) + 3));
    sprintf(longer, "%s%cx", header, table->separator);
    struct csv_line line = csv_line_split(longer, table->separator);
    bool swallows = line.count <= table->width;
    csv_line_finish(&line);
    free(longer);
    return swallows;
}

static bool read_lines(struct score_table *table, const char *text, struct problem *problem)
{
    for (const char *at = text, *end; *at; at = *end ? end + strlen(newline_at(end)) : end) {
        end = at + strcspn(at, "\r\n");
        table->last_line++;
        if (at == text && strncmp(at, BYTE_ORDER_MARK, 3) == 0)
            at += 3;
        int line_number = table->last_line;
        if (table->head)
            end = end_of_row(table, at, end);
        if (is_blank(at, end))
            continue;
        char *line = must_have(strndup(at, end - at));
        if (table->head) {
            read_row(table, line, line_number);
            continue;
        }
        const char *twice;
        bool is_header = read_header(table, line, &twice);
        bool unclosed = is_header && swallows_more_cells(table, line);
        free(line);
        if (unclosed)
            return problem_set(problem, "line %d opens a quote and does not close it; take it out",
                               line_number);
        if (is_header && twice)
            return problem_set(problem, "line %d has two columns called %s; rename one",
                               table->last_line, twice);
        if (is_header) {
            table->head = must_have(strndup(text, end - text));
            table->newline = newline_at(end);
        } else if (table->last_line >= HEADER_WITHIN_LINES) {
            break;
        }
    }
    return table->head ||
           problem_set(problem,
                       "it has no header; add a first line that names the columns, such as "
                       "name,score");
}

bool score_table_parse(struct score_table *table, struct contents file, struct problem *problem)
{
    *table = (struct score_table){0};
    if (strlen(file.bytes) != file.size || !text_is_utf8(file.bytes))
        return problem_set(problem, "it is not UTF-8 text; save it as \"CSV UTF-8\"");
    if (strspn(file.bytes, BYTE_ORDER_MARK " \t\r\n") == file.size) {
        score_table_init(table);
        return true;
    }
    if (!read_lines(table, file.bytes, problem))
        return false;
    score_table_sort(table);
    return true;
}

void score_table_init(struct score_table *table)
{
    *table = (struct score_table){0};
    read_lines(table, "name,score,mode,catches,seconds,date,input,round", &(struct problem){0});
}
