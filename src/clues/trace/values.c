/* Values in the recorded memory, as text. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "clues/trace/replay.h"

enum { LONGEST_SCALAR = 16, LONGEST_TEXT = 200 };

__extension__ typedef unsigned __int128 Wide;

/* A scanf with too short a format sets only the low bytes. A single byte may be a real character. */
static bool holds_filling(const Replay *replay, Object object, const Write *write)
{
    enum { TELLING_BYTES = 3 };
    uint64_t size = object.type->kind == TYPE_REAL ? MIN(object.type->size, 8U) : MIN(object.type->size, 16U);
    unsigned char bytes[TELLING_BYTES];
    size_t count = (size_t)MIN(size, (uint64_t)TELLING_BYTES);
    memory_read(&replay->memory, object.address + size - count, bytes, count);
    for (size_t i = 0; i < count; i++)
        if (bytes[i] != UNSET_BYTE)
            return false;
    return count == TELLING_BYTES || write == replay->writes || write->how == HOW_LIBRARY || write->how == HOW_LEFT_OUT;
}

bool is_unset(const Replay *replay, const Instance *variable, Object object)
{
    if (object.type->kind == TYPE_STRUCT || object.type->kind == TYPE_ARRAY)
        return false;
    WriteId writer = memory_writer(&replay->memory, object.address, object.type->size);
    bool is_own = object.address - variable->object.address < variable->object.type->size;
    if (is_own && writer < variable->born && !variable->is_exposed)
        return true;
    /* A set starts with a comparison that has no value, and a short string may lie in its second half. */
    if (object.type->kind >= TYPE_STRING)
        return memory_word(&replay->memory, object.address + (object.type->kind == TYPE_TREE ? 16 : 0)) >> 56 != 0;
    return replay->writes[writer].is_unset || holds_filling(replay, object, &replay->writes[writer]);
}

static void put_whole(Wide number, size_t size, bool is_signed, Buffer *out)
{
    char digits[48], *at = digits + sizeof digits;
    Wide sign = (Wide)1 << (8 * size - 1);
    if (is_signed && number & sign) {
        put(out, "-");
        number = sign - (number - sign);
    }
    do
        *--at = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    put_bytes(out, at, (size_t)(digits + sizeof digits - at));
}

/* With as few digits as tell it from its neighbours. */
static void put_real(const void *bytes, size_t size, Buffer *out)
{
    union {
        float single;
        double twice;
        long double extended;
    } real;
    char text[48] = "";
    memcpy(&real, bytes, MIN(size, sizeof real));
    long double number = size == sizeof(float) ? real.single : size == sizeof(double) ? real.twice : real.extended;
    for (int digits = size == sizeof(float) ? 6 : 15; digits <= 21; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, number);
        if (number == (size == sizeof(float)    ? strtof(text, NULL)
                       : size == sizeof(double) ? strtod(text, NULL)
                                                : strtold(text, NULL)))
            break;
    }
    put(out, text);
}

void put_scalar(const Type *type, const void *bytes, Buffer *out)
{
    Wide number = 0;
    size_t size = (size_t)MIN(MAX(type->size, 1U), (uint64_t)LONGEST_SCALAR);
    memcpy(&number, bytes, size);
    if (type->kind == TYPE_REAL)
        put_real(bytes, size, out);
    else if (type->kind == TYPE_BOOL && number <= 1)
        put(out, number ? "true" : "false");
    else if (type->kind == TYPE_CHAR && number == '\n')
        put(out, "'\\n'");
    else if (type->kind == TYPE_CHAR && number >= ' ' && number <= '~')
        putf(out, "'%c'", (char)number);
    else
        put_whole(number, size, type->kind == TYPE_SIGNED || type->kind == TYPE_CHAR, out);
}

static void put_pointer(const Replay *replay, Object object, Buffer *out)
{
    uint64_t address = memory_word(&replay->memory, object.address);
    Location place;
    put(out, address ? "→ " : "NULL");
    if (address && locate(replay, address, object.type->element->size, &place))
        put_location(&place, out);
    else if (address)
        put(out, "…");
}

/* It has a first and a last iterator: a word and a bit. */
static void put_bits(const Replay *replay, uint64_t address, Buffer *out)
{
    const Memory *memory = &replay->memory;
    uint64_t first = memory_word(memory, address);
    uint64_t count = 8 * (memory_word(memory, address + 16) - first) + (uint32_t)memory_word(memory, address + 24);
    put(out, "[");
    for (uint64_t i = 0; i < MIN(count, (uint64_t)MOST_ITEMS); i++)
        putf(out, "%s%d", i > 0 ? ", " : "", (int)(memory_word(memory, first) >> i & 1));
    put(out, count > MOST_ITEMS ? ", …]" : "]");
}

static void put_string(const Replay *replay, const Items *items, Buffer *out)
{
    size_t length = (size_t)MIN(items->count, (uint64_t)LONGEST_TEXT);
    put(out, "\"");
    memory_read(&replay->memory, items->first, buffer_extend(out, length), length);
    put(out, length < items->count ? "…" : "\"");
}

static void put_items(const Replay *replay, const Instance *variable, Object object, const Items *items, Buffer *out)
{
    bool is_struct = object.type->kind == TYPE_STRUCT;
    uint64_t count = is_struct ? object.type->count : items->count, i = 0;
    const char *brackets = is_struct ? "()" : object.type->kind >= TYPE_TREE ? "{}" : "[]";
    put_bytes(out, brackets, 1);
    for (; i < MIN(count, (uint64_t)MOST_ITEMS) && out->length < LONGEST_TEXT; i++) {
        put(out, i > 0 ? ", " : "");
        put_object(replay, variable, is_struct ? member_at(object, (size_t)i) : item_at(items, i), out);
    }
    putf(out, "%s%c", i == count ? "" : i > 0 ? ", …" : "…", brackets[1]);
}

void put_object(const Replay *replay, const Instance *variable, Object object, Buffer *out)
{
    TypeKind kind = object.type->kind;
    unsigned char bytes[LONGEST_SCALAR];
    Items items = {.count = 0};
    memory_read(&replay->memory, object.address, bytes, sizeof bytes);
    if (is_unset(replay, variable, object) ||
        (kind > TYPE_STRUCT && kind != TYPE_BITS && !find_items(replay, variable, object, &items)))
        put(out, "?");
    else if (kind == TYPE_POINTER || kind == TYPE_REFERENCE)
        put_pointer(replay, object, out);
    else if (kind == TYPE_BITS)
        put_bits(replay, object.address, out);
    else if (kind == TYPE_STRING)
        put_string(replay, &items, out);
    else if (kind >= TYPE_STRUCT)
        put_items(replay, variable, object, &items, out);
    else
        put_scalar(object.type, bytes, out);
}

json_t *value_json(const Replay *replay, const Instance *variable, Object object)
{
    SCOPED Buffer text = {0};
    put_object(replay, variable, object, &text);
    return span_is(span_of(&text), "?") ? json_null() : foreign_json(&text, false);
}
