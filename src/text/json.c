#include "text/json.h"

#include <resolv.h>

#include "base/wrap.h"
#include "text/foreign.h"

static json_t *string_json(const Buffer *bytes, bool cut, void (*clean)(Buffer *, const char *, size_t))
{
    json_t *exact = cut ? NULL : json_stringn(buffer_text(bytes), bytes->length);
    if (exact)
        return exact;
    SCOPED Buffer text = {0};
    clean(&text, bytes->data, bytes->length);
    put(&text, cut ? "[...]" : "");
    return json_string(buffer_text(&text));
}

json_t *foreign_json(const Buffer *bytes, bool cut)
{
    return string_json(bytes, cut, put_printable);
}

json_t *output_json(const Buffer *bytes, bool cut)
{
    return string_json(bytes, cut, put_with_replacements);
}

json_t *lines_json(Buffer *text)
{
    json_t *lines = json_array();
    SCOPED Buffer line = {0};
    for (const char *rest = buffer_text(text); wrap_next(&rest, INT16_MAX, &line);)
        json_array_append_new(lines, foreign_json(&line, false));
    buffer_free(text);
    return lines;
}

static int take_json(const char *text, size_t length, void *out)
{
    put_bytes(out, text, length);
    return 0;
}

/* Jansson escapes only the first 32 control characters, and a terminal obeys the others too. */
void put_json(Buffer *out, json_t *value)
{
    SCOPED Buffer text = {0};
    json_dump_callback(value, take_json, &text, JSON_ENCODE_ANY);
    for (const unsigned char *at = (const unsigned char *)buffer_text(&text); *at; at++) {
        if (*at == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0))
            putf(out, "\\u%04X", *at == 0x7F ? *at : *++at);
        else
            put_bytes(out, (const char *)at, 1);
    }
    json_decref(value);
}

json_t *name_json(const char *name)
{
    return foreign_json(&(Buffer){(char *)name, name ? strlen(name) : 0, 0}, false);
}

json_t *bytes_json(Span bytes)
{
    json_t *text = json_stringn(bytes.at, span_length(bytes));
    if (text)
        return text;
    SCOPED Buffer encoded = {0};
    put_base64(bytes, &encoded);
    return json_pack("{ss}", "base64", encoded.data);
}

void put_base64(Span bytes, Buffer *out)
{
    size_t length = (span_length(bytes) + 2) / 3 * 4;
    b64_ntop((const unsigned char *)bytes.at, span_length(bytes), buffer_extend(out, length), length + 1);
}

Buffer from_base64(const char *encoded)
{
    Buffer bytes = {0};
    size_t room = strlen(encoded);
    int length = b64_pton(encoded, (unsigned char *)buffer_extend(&bytes, room), room);
    buffer_cut(&bytes, (size_t)MAX(length, 0));
    return bytes;
}

Buffer bytes_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    if (*text_at(value, "base64"))
        return from_base64(text_at(value, "base64"));
    Buffer bytes = {0};
    put_bytes(&bytes, json_string_value(value), json_string_length(value));
    return bytes;
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

bool is_true_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}
