/* Whatever can be read must still be there after a row is added and the file is read again. */
#include <catchcourt/scores/score_table.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void rewrite(struct score_table *table)
{
    struct score added = {"=\"a;b,c", "touch", SCORE_LIMIT,
                          .round = score_table_last_round(table) + 1};
    score_table_add(table, &added);
    if (table->rows[0].readable)
        score_table_rename(table, &table->rows[0], added.name);
    score_table_sort(table);

    struct contents text = score_table_format(table);
    struct score_table again;
    if (!score_table_parse(&again, text, &(struct problem){0}) || again.count != table->count)
        abort();
    for (int i = 0; i < table->count; i++) {
        const struct score_row *before = &table->rows[i], *after = &again.rows[i];
        if (strncmp(before->raw, after->raw, strlen(before->raw)) != 0 ||
            before->readable != after->readable ||
            strcmp(before->score.name, after->score.name) != 0)
            abort();
    }
    score_table_prune(&again, (struct period_rule){PERIOD_WEEK});
    score_table_finish(&again);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct contents file = {calloc(size + 1, 1), size};
    struct score_table table;
    memcpy(file.bytes, data, size);
    if (score_table_parse(&table, file, &(struct problem){0}))
        rewrite(&table);
    score_table_finish(&table);
    free(file.bytes);
    return 0;
}
