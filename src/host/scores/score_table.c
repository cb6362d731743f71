#include <catchcourt/scores/score_table.h>

#include <stdlib.h>

const char *const column_names[COLUMN_COUNT] = {"name",    "score", "mode",  "catches",
                                                "seconds", "date",  "input", "round"};

void score_row_finish(struct score_row *row)
{
    free(row->raw);
    free(row->complaint);
    free(row->score.name);
    free(row->score.input);
}

void score_table_finish(struct score_table *table)
{
    for (int i = 0; i < table->count; i++)
        score_row_finish(&table->rows[i]);
    free(table->rows);
    free(table->head);
    *table = (struct score_table){0};
}
