#include "base/memory.h"

#include <stdint.h>

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count ? count : 1, size);
    if (!block)
        out_of_memory();
    return block;
}

void *grow(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    array = *capacity < SIZE_MAX / 2 / size ? realloc(array, *capacity * size + 1) : NULL;
    if (!array)
        out_of_memory();
    return array;
}
