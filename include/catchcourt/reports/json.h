#pragma once

#include <catchcourt/os/files.h>

#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>

#define JSON_TYPE "application/json"

/*
 * Prints it and deletes it. Whatever could steer a terminal is written as a \u escape, which a JSON
 * reader turns back.
 */
void json_print(FILE *out, cJSON *item, bool indented);

/* They give "", 0 and false for what is not there. */
const char *json_string(const cJSON *object, const char *key);
int json_number(const cJSON *object, const char *key);
bool json_is_true(const cJSON *object, const char *key);

/* It deletes the item. */
struct contents json_text(cJSON *item);
