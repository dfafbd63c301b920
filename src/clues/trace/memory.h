/* The recorded program's memory as the log has told it so far, and which write made each byte. {0} is all zeros. */
#ifndef CLUES_TRACE_MEMORY_H
#define CLUES_TRACE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes are numbered from 1, in their order. */
typedef uint32_t WriteId;

typedef struct {
    struct Page *buckets[1 << 15];
    uint64_t weight, filled;
} Memory;

/* A program can spoil its own log, so that it tells of more than any run could do. */
bool memory_is_overloaded(const Memory *memory);

void memory_read(const Memory *memory, uint64_t address, void *bytes, size_t size);
uint64_t memory_word(const Memory *memory, uint64_t address);

/* The latest write among the bytes, or 0. */
WriteId memory_writer(const Memory *memory, uint64_t address, uint64_t size);

/* A byte that keeps its value keeps its writer. */
void memory_change(Memory *memory, uint64_t address, const unsigned char *bytes, size_t size, WriteId writer);
void memory_fill(Memory *memory, uint64_t address, uint64_t size, unsigned char byte, WriteId writer);
void memory_set_writer(Memory *memory, uint64_t address, uint64_t size, WriteId writer);
void memory_free(Memory *memory);

#endif
