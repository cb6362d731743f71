#include <catchcourt/os/problem.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_set(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

void problem_add(struct problem *problem, const char *more)
{
    size_t used = strlen(problem->text);
    snprintf(problem->text + used, sizeof problem->text - used, "%s", more);
}
