#include <catchcourt/scores/score_edit.h>

#include <catchcourt/till/counts.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool score_name_is_fit(const char *name)
{
    char shown[NAME_BYTES];
    text_printable(shown, sizeof shown, name, NAME_LETTERS);
    return *name && !strstr(name, NO_BREAK_SPACE) && strcmp(text_trim(shown), name) == 0;
}

static bool goes(const struct score_edit *edit, const struct score_row *row,
                 const struct score_row *chosen)
{
    return edit->kind == EDIT_REMOVE ? row == chosen
                                     : row->readable && edit->modes[row->score.mode];
}

/* The rows are safe in the other file before they leave this one. */
static int move_to_removed(int directory, struct score_table *table, const struct score_edit *edit,
                           const struct score_row *chosen)
{
    struct contents old, text;
    int error = file_read(directory, REMOVED_FILE, 4 * (size_t)SCORE_FILE_LIMIT, &old);
    if (error && error != ENOENT)
        return error;
    FILE *out = contents_start(&text);
    if (old.size > 0) {
        fwrite(old.bytes, 1, old.size, out);
        fputs(strchr("\r\n", old.bytes[old.size - 1]) ? "" : table->newline, out);
    }
    if (!old.bytes || !strstr(old.bytes, table->head))
        fprintf(out, "%s%s", table->head, table->newline);
    free(old.bytes);

    int kept = 0;
    for (struct score_row *row = table->rows; row < table->rows + table->count; row++) {
        if (goes(edit, row, chosen)) {
            fprintf(out, "%s%s", row->raw, table->newline);
            score_row_finish(row);
        } else {
            table->rows[kept++] = *row;
        }
    }
    table->count = kept;
    contents_end(out, &text);
    error = file_replace(directory, REMOVED_FILE, text.bytes, text.size);
    free(text.bytes);
    return error;
}

/* A name that is taken off the screen should not live on in the counts. */
static void rename_holder(const char *path, int directory, const struct score *score,
                          const char *name)
{
    struct counts counts;
    bool readable = counts_load(&counts, path, &(struct problem){0}), changed = false;
    for (int i = 0; i < counts.count; i++) {
        struct day_count *day = &counts.days[i];
        if (day->best == score->points && strcmp(day->holder, score->name) == 0) {
            snprintf(day->holder, NAME_BYTES, "%s", name);
            changed = true;
        }
    }
    if (readable && changed)
        counts_save(&counts, directory);
    counts_finish(&counts);
}

static int start_contest(int directory, struct score_table *table, const struct score_edit *edit)
{
    int counted = file_read_number(directory, LAST_ROUND_FILE),
        seen = score_table_last_round(table);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (edit->modes[mode])
            table->contests[mode] =
                (struct contest){.last_round = MAX(counted, seen), .when = time(NULL)};
    }
    return contest_file_save(directory, table);
}

static bool change(const char *path, int directory, struct score_table *table,
                   const struct score_edit *edit, struct problem *problem)
{
    struct score_row *row = NULL;
    if (edit->kind == EDIT_REMOVE || edit->kind == EDIT_RENAME) {
        for (int i = table->count - 1; i >= 0; i--) {
            if (table->rows[i].readable && score_row_id(&table->rows[i]) == edit->row)
                row = &table->rows[i];
        }
        if (!row)
            return problem_set(problem,
                               "that row has just been changed or removed; list the scores again");
        rename_holder(path, directory, &row->score,
                      edit->kind == EDIT_RENAME ? edit->name : "(removed)");
    }

    int error = 0;
    if (edit->kind == EDIT_RENAME)
        score_table_rename(table, row, edit->name);
    else if (edit->kind == EDIT_NEW_CONTEST)
        error = start_contest(directory, table, edit);
    else
        error = move_to_removed(directory, table, edit, row);
    /* Also for a new contest: a new table is how the kiosk hears of a change. */
    if (!error)
        error = score_file_publish(directory, table);
    return !error || problem_set(problem, "cannot write in %s: %s%s", path, file_error_text(error),
                                 error == EACCES ? "; run this with sudo" : "");
}

bool score_edit_apply(const char *directory, const struct score_edit *edit, struct problem *problem)
{
    int opened = directory_take(directory);
    if (opened < 0)
        return problem_set(problem, "cannot write in %s: %s", directory, file_error_text(errno));
    struct score_table table;
    bool done = score_file_load(directory, TABLE_FILE, &table, problem) == TABLE_GOOD &&
                change(directory, opened, &table, edit, problem);
    score_table_finish(&table);
    close(opened);
    return done;
}
