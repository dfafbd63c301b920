#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

Buffer buffer_borrow(const Buffer *lender)
{
    return (Buffer){lender->data, lender->length, 0};
}

static void own_bytes(Buffer *buffer)
{
    if (buffer->data && buffer->capacity == 0) {
        buffer->capacity = buffer->length + 1;
        buffer->data = memcpy(allocate(buffer->capacity, 1), buffer->data, buffer->length);
    }
}

char *buffer_extend(Buffer *buffer, size_t length)
{
    own_bytes(buffer);
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->length + length + 16, 1);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - length;
}

void buffer_cut(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        own_bytes(buffer);
        buffer->data[length] = '\0';
    }
}

void buffer_free(Buffer *buffer)
{
    if (buffer->capacity > 0)
        free(buffer->data);
    *buffer = (Buffer){0};
}

void put(Buffer *buffer, const char *text)
{
    put_bytes(buffer, text, strlen(text));
}

void put_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    char *end = buffer_extend(buffer, length);
    if (length > 0)
        memcpy(end, bytes, length);
}

void put_repeated(Buffer *buffer, char byte, int times)
{
    if (times > 0)
        memset(buffer_extend(buffer, (size_t)times), byte, (size_t)times);
}

void putf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vputf(buffer, format, arguments);
    va_end(arguments);
}

void vputf(Buffer *buffer, const char *format, va_list arguments)
{
    char room[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(room, sizeof room, format, again);
    va_end(again);
    if (length >= 0 && (size_t)length < sizeof room)
        put_bytes(buffer, room, (size_t)length);
    else if (length > 0)
        vsnprintf(buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void put_number(Buffer *buffer, int64_t number, char after)
{
    char digits[24], *at = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *--at = after;
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--at = '-';
    put_bytes(buffer, at, (size_t)(digits + sizeof digits - at));
}

void put_replacing(Buffer *buffer, const char *text, const char *mark, const char *replacement)
{
    for (const char *found; (found = strstr(text, mark)); text = found + strlen(mark)) {
        put_bytes(buffer, text, (size_t)(found - text));
        put(buffer, replacement);
    }
    put(buffer, text);
}
