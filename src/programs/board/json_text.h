#pragma once

#include <catchcourt/model/standings.h>
#include <catchcourt/os/files.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/reports/json.h>
#include <catchcourt/scores/rounds.h>
#include <catchcourt/util/text.h>

#include <cJSON.h>
#include <string.h>

/* As the cabinet's screen would show it. */
static inline void json_add_name(cJSON *object, const char *name)
{
    char shown[NAME_BYTES];
    text_printable(shown, sizeof shown, name, NAME_LETTERS);
    cJSON_AddStringToObject(object, "name", shown);
}

static inline cJSON *json_add_row(cJSON *rows, const struct round_cursor *best)
{
    cJSON *row = must_have(cJSON_CreateObject());
    cJSON_AddNumberToObject(row, "rank", best->rank);
    json_add_name(row, best->score.name);
    cJSON_AddNumberToObject(row, "score", best->score.points);
    cJSON_AddStringToObject(row, "id", best->score.id);
    cJSON_AddItemToArray(rows, row);
    return row;
}
