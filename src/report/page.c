#include "report/page.h"

#include <string.h>

#include "base/embedded.h"
#include "base/markup.h"
#include "text/foreign.h"

void put_page_start(const char *title, Lang lang, Buffer *out)
{
    SCOPED Buffer escaped = {0};
    put_escaped(&escaped, title);
    putf(
        out,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
        "<title>%s</title>\n<style>\n%s</style>\n<script type=\"module\">\n%s</script>\n<h1>%s</h1>\n",
        TR(lang, "zh-CN", "en"), buffer_text(&escaped), embedded_file("share/report.css"),
        embedded_file("web/stepper/stepper.js"), buffer_text(&escaped));
}

/* A browser drops a line break that comes right after <pre> or <textarea>, so one is given for it to drop. */
void put_element(Buffer *out, const char *tag, const Buffer *text)
{
    SCOPED Buffer clean = {0};
    put_printable(&clean, text->data, text->length);
    putf(out, "<%s>%s", tag, *buffer_text(&clean) == '\n' ? "\n" : "");
    put_escaped(out, buffer_text(&clean));
    putf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void put_text_element(Buffer *out, const char *tag, const char *format, ...)
{
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&text, format, arguments);
    va_end(arguments);
    put_element(out, tag, &text);
}
