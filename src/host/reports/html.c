#include <catchcourt/reports/html.h>

#include <string.h>

static void write_escaped(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}

void html_print_list(FILE *out, const char *format, va_list values)
{
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        fwrite(format, 1, mark - format, out);
        if (mark[1] == 's')
            write_escaped(out, va_arg(values, const char *));
        else
            fprintf(out, "%d", va_arg(values, int));
    }
    fputs(format, out);
}

void html_print(FILE *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    html_print_list(out, format, values);
    va_end(values);
}
