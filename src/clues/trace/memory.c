#include "clues/trace/memory.h"

#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

/* A page weighs 1. The most is 2 GB of pages that were only filled, or 64 MB of others. */
enum { PAGE = 4096, ARRAY_WEIGHT = 16, MOST_WEIGHT = 1 << 19 };

#define MOST_FILLED (UINT64_C(1) << 34)

/* A page whose bytes are all alike has no arrays, so filling a large table costs little. */
typedef struct Page {
    struct Page *next;
    uint64_t number;
    unsigned char byte, *bytes;
    WriteId writer, *writers;
} Page;

static Page *find_page(const Memory *memory, uint64_t address)
{
    Page *page = memory->buckets[address / PAGE % COUNT_OF(memory->buckets)];
    while (page && page->number != address / PAGE)
        page = page->next;
    return page;
}

static Page *page_at(Memory *memory, uint64_t address)
{
    Page *page = find_page(memory, address), **bucket = &memory->buckets[address / PAGE % COUNT_OF(memory->buckets)];
    if (page)
        return page;
    page = duplicate(&(Page){.next = *bucket, .number = address / PAGE}, sizeof *page);
    *bucket = page;
    memory->weight++;
    return page;
}

static unsigned char *bytes_of(Memory *memory, Page *page)
{
    if (page->bytes)
        return page->bytes;
    memory->weight += ARRAY_WEIGHT;
    page->bytes = memset(allocate(PAGE, 1), page->byte, PAGE);
    return page->bytes;
}

static WriteId *writers_of(Memory *memory, Page *page)
{
    if (page->writers)
        return page->writers;
    memory->weight += ARRAY_WEIGHT;
    page->writers = allocate(PAGE, sizeof *page->writers);
    for (size_t i = 0; i < PAGE; i++)
        page->writers[i] = page->writer;
    return page->writers;
}

static size_t part_in_page(uint64_t address, uint64_t size)
{
    return (size_t)MIN(size, PAGE - address % PAGE);
}

bool memory_is_overloaded(const Memory *memory)
{
    return memory->weight > MOST_WEIGHT || memory->filled > MOST_FILLED;
}

void memory_read(const Memory *memory, uint64_t address, void *bytes, size_t size)
{
    for (size_t done = 0, part; done < size; done += part) {
        const Page *page = find_page(memory, address + done);
        part = part_in_page(address + done, size - done);
        if (page && page->bytes)
            memcpy((char *)bytes + done, page->bytes + (address + done) % PAGE, part);
        else
            memset((char *)bytes + done, page ? page->byte : 0, part);
    }
}

uint64_t memory_word(const Memory *memory, uint64_t address)
{
    uint64_t word;
    memory_read(memory, address, &word, sizeof word);
    return word;
}

WriteId memory_writer(const Memory *memory, uint64_t address, uint64_t size)
{
    WriteId latest = 0;
    for (size_t part; size > 0; address += part, size -= part) {
        const Page *page = find_page(memory, address);
        part = part_in_page(address, size);
        for (size_t i = 0; page && i < part; i++)
            latest = MAX(latest, page->writers ? page->writers[address % PAGE + i] : page->writer);
    }
    return latest;
}

void memory_change(Memory *memory, uint64_t address, const unsigned char *bytes, size_t size, WriteId writer)
{
    for (size_t part; size > 0; address += part, bytes += part, size -= part) {
        Page *page = page_at(memory, address);
        unsigned char *old = bytes_of(memory, page) + address % PAGE;
        WriteId *writers = writers_of(memory, page) + address % PAGE;
        part = part_in_page(address, size);
        for (size_t i = 0; i < part; i++)
            writers[i] = old[i] == bytes[i] ? writers[i] : writer;
        memcpy(old, bytes, part);
    }
}

void memory_set_writer(Memory *memory, uint64_t address, uint64_t size, WriteId writer)
{
    memory->filled += size;
    for (size_t part; size > 0; address += part, size -= part) {
        Page *page = page_at(memory, address);
        part = part_in_page(address, size);
        if (part == PAGE) {
            memory->weight -= page->writers ? ARRAY_WEIGHT : 0;
            free(page->writers);
            page->writers = NULL;
            page->writer = writer;
        }
        for (size_t i = 0; part < PAGE && i < part; i++)
            writers_of(memory, page)[address % PAGE + i] = writer;
    }
}

void memory_fill(Memory *memory, uint64_t address, uint64_t size, unsigned char byte, WriteId writer)
{
    memory_set_writer(memory, address, size, writer);
    for (size_t part; size > 0; address += part, size -= part) {
        Page *page = page_at(memory, address);
        part = part_in_page(address, size);
        if (part == PAGE) {
            memory->weight -= page->bytes ? ARRAY_WEIGHT : 0;
            free(page->bytes);
            page->bytes = NULL;
            page->byte = byte;
        } else {
            memset(bytes_of(memory, page) + address % PAGE, byte, part);
        }
    }
}

void memory_free(Memory *memory)
{
    for (size_t i = 0; i < COUNT_OF(memory->buckets); i++) {
        for (Page *page = memory->buckets[i], *next; page; page = next) {
            next = page->next;
            free(page->bytes);
            free(page->writers);
            free(page);
        }
    }
}
