#include "base/wrap.h"

#include <string.h>

static int byte_width(char byte)
{
    return (byte & 0x80) == 0 ? 1 : (byte & 0x40) ? 2 : 0;
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += byte_width(*text);
    return width;
}

static bool starts_with_any(const char *at, const char *marks)
{
    for (; *marks; marks += 3)
        if (strncmp(at, marks, 3) == 0)
            return true;
    return false;
}

/* Chinese breaks between any two characters, but not before a closing mark or after an opening one. */
static bool may_break_before(const char *start, const char *at)
{
    if (byte_width(*at) == 0 || starts_with_any(at, "，。、；：！？）”"))
        return false;
    if (at - start >= 3 && starts_with_any(at - 3, "（“"))
        return false;
    return *at == ' ' || at[-1] == ' ' || byte_width(*at) == 2 || byte_width(at[-1]) == 0;
}

bool wrap_next(const char **text, int width, Buffer *line)
{
    const char *start = *text, *at = start, *end = NULL;
    for (int used = 0; *at && *at != '\n'; at++) {
        if (at > start && may_break_before(start, at))
            end = at;
        used += byte_width(*at);
        if (used > width && end)
            break;
    }
    if (!end || !*at || *at == '\n')
        end = at;
    *text = *end == '\n' ? end + 1 : end + strspn(end, " ");
    while (end > start && end[-1] == ' ')
        end--;
    buffer_cut(line, 0);
    put_bytes(line, start, (size_t)(end - start));
    return *start != '\0';
}

void put_wrapped(Buffer *out, const char *lead, const char *text, int width)
{
    Buffer line = {0};
    int indent = text_width(lead);
    for (bool first = true; wrap_next(&text, width - indent, &line); first = false) {
        if (first)
            put(out, lead);
        else if (line.length > 0)
            put_repeated(out, ' ', indent);
        putf(out, "%s\n", buffer_text(&line));
    }
    buffer_free(&line);
}
