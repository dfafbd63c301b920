#include "cli/json.h"

#include "base/wrap.h"
#include "cli/foreign.h"
#include "cli/terminal.h"

json_t *foreign_json(const Buffer *bytes, bool cut)
{
    json_t *exact = cut ? NULL : json_stringn(buffer_text(bytes), bytes->length);
    if (exact)
        return exact;
    Buffer text = {0};
    put_printable(&text, bytes->data, bytes->length);
    put(&text, cut ? "[...]" : "");
    json_t *string = json_string(buffer_text(&text));
    buffer_free(&text);
    return string;
}

json_t *lines_json(Buffer *text)
{
    json_t *lines = json_array();
    Buffer line = {0};
    for (const char *rest = buffer_text(text); wrap_next(&rest, INT16_MAX, &line);)
        json_array_append_new(lines, foreign_json(&line, false));
    buffer_free(&line);
    buffer_free(text);
    return lines;
}

void print_json(json_t *value)
{
    Buffer newline = {0};
    progress_stop();
    json_dumpf(value, stdout, 0);
    json_decref(value);
    put(&newline, "\n");
    print(&newline);
}
