/* The end of a stand-alone validator. */
#include <stdio.h>

#include "base/memory.h"
#include "kit/operations.h"

extern Read *const READ_CASE;
extern const Limits LIMITS;

void out_of_memory(void)
{
    abort();
}

static size_t read_stream(void *stream, char *into, size_t room)
{
    return fread(into, 1, room, stream);
}

int main(void)
{
    enum { LEGAL = 42, NOT_LEGAL = 43 };
    Reader reader = {.cursor = cursor_on_stream(read_stream, stdin), .strict = true};
    Case c = {0};
    READ_CASE(&reader, &LIMITS, &c);
    bool legal = read_end(&reader);
    if (!legal)
        fprintf(stderr, "line %lld, column %lld: %s\n", (long long)reader.place.line, (long long)reader.place.column,
                buffer_text(&reader.message));
    case_free(&c);
    reader_free(&reader);
    return legal ? LEGAL : NOT_LEGAL;
}
