#include <catchcourt/reports/json.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/util/text.h>

#include <string.h>

enum { FIRST_PAIRED = 0x10000, HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_BITS = 10 };

void json_print(FILE *out, cJSON *item, bool indented)
{
    char *text = must_have(indented ? cJSON_Print(item) : cJSON_PrintUnformatted(item));
    const char *clean = text; /* from here on, nothing is printed yet */
    for (const char *at = text, *next = at; *at; at = next) {
        int32_t letter = text_next_letter(&next), beyond = letter - FIRST_PAIRED;
        if (letter == '\n' || letter == '\t' || text_is_harmless(letter))
            continue;
        fwrite(clean, 1, at - clean, out);
        clean = next;
        if (letter == NOT_A_LETTER)
            fputc('?', out);
        else if (beyond < 0)
            fprintf(out, "\\u%04x", letter);
        else
            fprintf(out, "\\u%04x\\u%04x", HIGH_HALF + (beyond >> HALF_BITS),
                    LOW_HALF + beyond % (1 << HALF_BITS));
    }
    fputs(clean, out);
    cJSON_free(text);
    cJSON_Delete(item);
}

const char *json_string(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

int json_number(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return item ? item->valueint : 0;
}

bool json_is_true(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(cJSON_GetObjectItem(object, key));
}

struct contents json_text(cJSON *item)
{
    char *text = must_have(cJSON_PrintUnformatted(item));
    cJSON_Delete(item);
    return (struct contents){.bytes = text, .size = strlen(text)};
}
