/* Configuration files, YAML and JSON alike, as JSON values. */
#include <yaml.h>

#include "exchange/import/incoming.h"
#include "text/foreign.h"

enum { DEEPEST = 32, LONGEST_YAML = 2 * MEGABYTE };

typedef struct {
    yaml_parser_t parser;
    json_t *anchors; /* an alias shares its value, so a chain of them costs nothing */
    bool has_failed;
} YamlReader;

static json_t *read_value(YamlReader *reader, int depth);

static json_t *read_mapping(YamlReader *reader, int depth)
{
    json_t *object = json_object();
    for (json_t *key; (key = read_value(reader, depth)); json_decref(key)) {
        json_t *value = read_value(reader, depth);
        if (json_is_string(key) && strcmp(json_string_value(key), "<<") == 0)
            json_object_update_missing(object, value);
        else
            json_object_set(object, json_string_value(key), value);
        json_decref(value);
    }
    return object;
}

/* Null at the end of a list or a mapping, and after a fault. */
static json_t *read_value(YamlReader *reader, int depth)
{
    yaml_event_t event;
    reader->has_failed = reader->has_failed || depth > DEEPEST || !yaml_parser_parse(&reader->parser, &event);
    if (reader->has_failed)
        return NULL;
    json_t *value = NULL;
    const yaml_char_t *anchor = NULL;
    if (event.type == YAML_STREAM_START_EVENT || event.type == YAML_DOCUMENT_START_EVENT) {
        value = read_value(reader, depth);
    } else if (event.type == YAML_SCALAR_EVENT) {
        const char *text = (const char *)event.data.scalar.value;
        bool is_null = event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && is_one_of(span_of_text(text), "null ~");
        value = json_string_nocheck(is_null ? "" : text);
        anchor = event.data.scalar.anchor;
    } else if (event.type == YAML_ALIAS_EVENT) {
        value = json_incref(json_object_get(reader->anchors, (const char *)event.data.alias.anchor));
        reader->has_failed = !value;
    } else if (event.type == YAML_SEQUENCE_START_EVENT) {
        value = json_array();
        for (json_t *item; (item = read_value(reader, depth + 1));)
            json_array_append_new(value, item);
        anchor = event.data.sequence_start.anchor;
    } else if (event.type == YAML_MAPPING_START_EVENT) {
        value = read_mapping(reader, depth + 1);
        anchor = event.data.mapping_start.anchor;
    }
    if (anchor)
        json_object_set(reader->anchors, (const char *)anchor, value);
    yaml_event_delete(&event);
    return value;
}

static json_t *object_or_empty(json_t *value)
{
    if (json_is_object(value))
        return value;
    json_decref(value);
    return json_object();
}

json_t *read_yaml(Incoming *incoming, const ExportFile *file)
{
    enum { MOST_ANCHORS = 1000 };
    SCOPED Buffer text = read_export_text(incoming, file);
    size_t anchors = 0;
    for (const char *at = buffer_text(&text); (at = strchr(at, '&')); at++)
        anchors++;
    YamlReader reader = {.anchors = json_object(), .has_failed = text.length > LONGEST_YAML || anchors > MOST_ANCHORS};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)buffer_text(&text), text.length);
    json_t *value = read_value(&reader, 0);
    if (reader.has_failed && reader.parser.problem)
        SKIP(incoming, "%s 第 %zu 行有错：%s", "%s has a fault on line %zu: %s", shown(file->name),
             reader.parser.problem_mark.line + 1, reader.parser.problem);
    else if (reader.has_failed)
        SKIP(incoming, "%s 太大、嵌套太深，或者引用有误", "%s is too large or too deep, or has a bad alias",
             shown(file->name));
    yaml_parser_delete(&reader.parser);
    json_decref(reader.anchors);
    return object_or_empty(value);
}

json_t *read_json(Incoming *incoming, const ExportFile *file)
{
    enum { LONGEST_JSON = 16 * MEGABYTE };
    if (file->size > LONGEST_JSON)
        SKIP(incoming, "%s 超过了 %d MB", "%s is over %d MB", shown(file->name), LONGEST_JSON / MEGABYTE);
    SCOPED Buffer text = read_export_text(incoming, file);
    json_error_t fault;
    json_t *value = json_loads(buffer_text(&text), 0, &fault);
    if (!value)
        SKIP(incoming, "%s 第 %d 行有错：%s", "%s has a fault on line %d: %s", shown(file->name), fault.line,
             shown(fault.text));
    return object_or_empty(value);
}

double real_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    double number = json_is_number(value) ? json_number_value(value) : strtod(text_at(object, key), NULL);
    return number > 0 && number < 1e12 ? number : 0;
}
