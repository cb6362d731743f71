#include <catchcourt/os/memory.h>

#include <catchcourt/os/log.h>

#include <stdlib.h>

void *must_have(void *allocation)
{
    if (!allocation) {
        log_line(LOG_ERROR, "out of memory");
        abort();
    }
    return allocation;
}

void *array_make_room(void *array, int count, size_t element_size)
{
    if (array && (count & (count - 1)) != 0)
        return array;
    return must_have(reallocarray(array, count ? 2 * (size_t)count : 1, element_size));
}
