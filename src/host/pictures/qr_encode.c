#include <catchcourt/pictures/qr_encode.h>

#include <catchcourt/os/files.h>

#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct qr_code qr_code_for_text(const char *text)
{
    struct qr_code code = {0};
    QRcode *encoded = *text ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M) : NULL;
    code.side = encoded && encoded->width <= QR_SIDE_LIMIT ? encoded->width : 0;
    for (int i = 0; i < code.side * code.side; i++)
        code.dark[i / code.side][i % code.side] = encoded->data[i] & 1;
    QRcode_free(encoded);
    return code;
}

struct qr_code qr_code_for_board(const char *url, const char *round_id)
{
    char text[256];
    snprintf(text, sizeof text, "%s/%s%s", url, round_id ? "round/" : "", round_id ? round_id : "");
    return qr_code_for_text(*url ? text : "");
}

static void put_wifi_field(FILE *out, const char *key, const char *value)
{
    fputs(key, out);
    for (; *value; value++)
        fprintf(out, "%s%c", strchr("\\;,:\"", *value) ? "\\" : "", *value);
    fputc(';', out);
}

struct qr_code qr_code_for_wifi(const char *name, const char *password)
{
    struct contents text;
    FILE *out = contents_start(&text);
    put_wifi_field(out, "WIFI:T:WPA;S:", name);
    put_wifi_field(out, "P:", password);
    fputc(';', out);
    contents_end(out, &text);
    struct qr_code code = qr_code_for_text(text.bytes);
    free(text.bytes);
    return code;
}
