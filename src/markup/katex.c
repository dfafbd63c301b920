#include <fnmatch.h>

#include "base/embedded.h"
#include "markup/document.h"
#include "os/system.h"
#include "text/json.h"

Buffer katex_file(const char *name)
{
    bool is_one = fnmatch("@(katex.min.@(js|css)|fonts/KaTeX_+([A-Za-z0-9-]).woff2)", name, FNM_EXTMATCH) == 0;
    return is_one ? installed_file(KATEX_FOLDER, strcmp(name, "katex.min.js") == 0 ? KATEX_SCRIPT : name) : (Buffer){0};
}

static Buffer read_katex(const char *name)
{
    SCOPED Buffer path = katex_file(name);
    Buffer contents = {0};
    if (path.data && !read_file(path.data, SIZE_MAX, &contents))
        system_failed(path.data);
    return contents;
}

/* Each font goes in as woff2, and its older forms are left empty. */
static void put_style(Buffer *page)
{
    SCOPED Buffer style = read_katex("katex.min.css");
    const char *rest = buffer_text(&style);
    for (const char *address; (address = strstr(rest, "url(")); rest = address + strcspn(address, ")")) {
        SCOPED Buffer name = {0};
        address += strlen("url(");
        put_bytes(&name, address, strcspn(address, ")"));
        SCOPED Buffer font = read_katex(name.data);
        putf(page, "%.*sdata:font/woff2;base64,", (int)(address - rest), rest);
        put_base64(span_of(&font), page);
    }
    put(page, rest);
}

void put_katex(Buffer *page)
{
    if (!strstr(buffer_text(page), "<span class=\"math"))
        return;
    SCOPED Buffer script = read_katex("katex.min.js");
    put(page, "<style>");
    put_style(page);
    putf(page, "</style>\n<script>%s</script>\n<script type=\"module\">%s\ntypeset(document);</script>\n",
         buffer_text(&script), embedded_file("web/serve/formulas.js"));
}
