/* Examples with distinct inputs, in the order of their arrival. */
#ifndef KIT_POOL_H
#define KIT_POOL_H

#include "kit/example.h"

typedef struct {
    Example **examples;
    size_t count, capacity;
    size_t borrowed; /* the first ones belong to another pool */
    size_t *slots;   /* a hash table of index + 1 */
    size_t slot_count;
} Pool;

/* Takes over the example, solving it if need be, and returns its index: an old one if the input is known. */
size_t pool_add(Pool *pool, Task task, Example *example);

/* A pool that starts with all of another, which must outlive it. */
Pool pool_borrow(const Pool *lender);
void pool_free(Pool *pool);

/* A hash of the words of a text, whatever the spacing between them. */
uint64_t digest_words(const char *text, size_t length);

#endif
