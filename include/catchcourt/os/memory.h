/* For small allocations that there is no way to do without. These stop the program if they fail. */
#pragma once

#include <stddef.h>

__attribute__((returns_nonnull)) void *must_have(void *allocation);

/* Makes room for one more element, doubling as needed. `count` is how many the array has now. */
__attribute__((returns_nonnull)) void *array_make_room(void *array, int count, size_t element_size);
