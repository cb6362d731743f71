#pragma once

#include <stdarg.h>
#include <stdio.h>

#define HTML_TYPE "text/html; charset=utf-8"

/* Each %s is escaped, and each %d is a number. There are no other conversions. */
__attribute__((format(printf, 2, 3))) void html_print(FILE *out, const char *format, ...);
void html_print_list(FILE *out, const char *format, va_list values);
