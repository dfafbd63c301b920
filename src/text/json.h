#ifndef TEXT_JSON_H
#define TEXT_JSON_H

#include <jansson.h>

#include "base/span.h"

/* Any bytes as a string. One that was cut ends with "[...]". */
json_t *foreign_json(const Buffer *bytes, bool cut);

/* The same for a program's output, in which bytes that are not text are replaced and not escaped. */
json_t *output_json(const Buffer *bytes, bool cut);

/* An array of the text's lines. Releases the text. */
json_t *lines_json(Buffer *text);

/* Releases the value. */
void put_json(Buffer *out, json_t *value);

json_t *name_json(const char *name);

/* Any bytes, so that bytes_at gives them back exactly: a string if they are UTF-8, or else {"base64": ...}. */
json_t *bytes_json(Span bytes);
void put_base64(Span bytes, Buffer *out);
Buffer from_base64(const char *encoded);

/* A missing value is empty, 0 or false. The caller frees the first. */
Buffer bytes_at(const json_t *object, const char *key);
const char *text_at(const json_t *object, const char *key);
int number_at(const json_t *object, const char *key);
bool is_true_at(const json_t *object, const char *key);

#define FOR_EACH_JSON(value, array) \
    for (size_t value##_index = 0; ((value) = json_array_get(array, value##_index)); value##_index++)

static inline bool agree_on(const json_t *a, const json_t *b, const char *key)
{
    return json_equal(json_object_get(a, key), json_object_get(b, key));
}

#endif
