#include "os/lazy.h"
#include "serve/request.h"
#include "text/encoding.h"

const Buffer *field_of(const Request *request, const char *name)
{
    for (size_t i = 0; i < MOST_FIELDS; i++)
        if (strcmp(request->fields[i].name, name) == 0)
            return &request->fields[i].value;
    return NULL;
}

const char *text_argument(const Request *request, const char *name)
{
    const Buffer *field = field_of(request, name);
    const char *text = field ? buffer_text(field)
                             : LAZY(MHD_lookup_connection_value)(request->connection, MHD_GET_ARGUMENT_KIND, name);
    return text && is_utf8(span_of_text(text)) && (!field || strlen(text) == field->length) ? text : "";
}

int64_t long_argument(const Request *request, const char *name)
{
    enum { LONGEST_NUMBER = 12 };
    const char *text = text_argument(request, name);
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= LONGEST_NUMBER && !text[digits] ? strtoll(text, NULL, 10) : -1;
}

int number_argument(const Request *request, const char *name)
{
    int64_t number = long_argument(request, name);
    return number <= INT32_MAX ? (int)number : -1;
}

bool require_text(Request *request, const char *name, size_t fewest, size_t most)
{
    const char *text = text_argument(request, name);
    const Buffer *field = field_of(request, name);
    size_t characters = 0;
    for (const char *at = text; *at; at++)
        characters += (*at & 0xC0) != 0x80;
    if (field && field->length > 0 && !*text)
        return DENY(request, BAD_REQUEST, "这不是 UTF-8 的文字。", "That is not text in UTF-8.");
    if (fewest > 0 && !text[strspn(text, " \t\r\n")])
        return DENY(request, BAD_REQUEST, "有一项还没有填。", "Something has been left empty.");
    return characters <= most ||
           DENY(request, BAD_REQUEST, "太长了：最多 %zu 个字。", "That is too long: it may have %zu characters.", most);
}

json_t *require_row(Request *request, const char *table, const char *name)
{
    SCOPED Buffer sql = {0};
    putf(&sql, "SELECT * FROM %s WHERE id = ?", table);
    json_t *row = db_row(request->db, sql.data, "i", number_argument(request, name));
    if (!row)
        refuse_unknown(request);
    return row;
}
