#include "base/markup.h"
#include "markup/document.h"

typedef struct {
    HtmlForm form;
    Addresses addresses;
    Lang lang;
    Buffer *out;
} HtmlWriter;

static void put_text(const char *text, Buffer *out)
{
    SCOPED Buffer escaped = {0};
    put_escaped(&escaped, text);
    for (const char *at = buffer_text(&escaped); *at; at++) {
        size_t length = out->length;
        while (*at == '\n' && length > 0 && strchr(" \t", out->data[length - 1]))
            length--;
        bool ends_blank_line = *at == '\n' && length > 0 && out->data[length - 1] == '\n';
        put_bytes(out, ends_blank_line ? "&#10;" : at, ends_blank_line ? strlen("&#10;") : 1);
    }
}

static void write_formula(const HtmlWriter *writer, const Element *node)
{
    const char *mark = node->is_block ? "$$" : "$";
    SCOPED Buffer plain = {0};
    if (writer->form == HTML_FOR_JUDGE) {
        putf(&plain, "%s%s%s", mark, node->text, mark);
        put_text(plain.data, writer->out);
        return;
    }
    put_formula_text(node->text, &plain);
    putf(writer->out, "<span class=\"math%s\" data-tex=\"", node->is_block ? " display" : "");
    put_text(node->text, writer->out);
    put(writer->out, "\">");
    put_text(buffer_text(&plain), writer->out);
    put(writer->out, "</span>");
}

static void write_nodes(const HtmlWriter *writer, const Element *node);

static void write_reference(const HtmlWriter *writer, const Element *node)
{
    Buffer *out = writer->out;
    SCOPED Buffer address = {0};
    bool is_picture = has_tag(node, "img");
    bool is_found = writer->addresses.find(writer->addresses.context, node->text, &address);
    /* An SVG can run a script once it is opened by itself. */
    if (!is_found || (!is_picture && starts_with(buffer_text(&address), "data:image/"))) {
        put(out, is_picture ? TR(writer->lang, "［缺少图片］", "[a picture is missing]") : "");
        write_nodes(writer, node->first);
        return;
    }
    put(out, is_picture ? "<img src=\"" : "<a href=\"");
    put_escaped(out, address.data);
    if (is_picture) {
        putf(out, "\"%s alt=\"\">", node->attributes);
        return;
    }
    put(out, "\" download=\"");
    put_escaped(out, strrchr(node->text, '/') ? strrchr(node->text, '/') + 1 : node->text);
    put(out, "\">");
    write_nodes(writer, node->first);
    put(out, "</a>");
}

static void write_element(const HtmlWriter *writer, const Element *node)
{
    Buffer *out = writer->out;
    SCOPED Buffer label = {0};
    put_sample_label(node, writer->lang, &label);
    if (label.length > 0)
        putf(out, "<p>%s</p>", label.data);
    putf(out, "<%s%s>", node->tag, node->attributes);
    if (has_tag(node, "br") || has_tag(node, "hr"))
        return;
    write_nodes(writer, node->first);
    putf(out, "</%s>", node->tag);
}

static void write_nodes(const HtmlWriter *writer, const Element *node)
{
    for (; node; node = node->next) {
        if (has_tag(node, ""))
            put_text(node->text, writer->out);
        else if (has_tag(node, "math"))
            write_formula(writer, node);
        else if (has_tag(node, "img") || has_tag(node, "a"))
            write_reference(writer, node);
        else
            write_element(writer, node);
    }
}

void put_document_html(const Document *document, HtmlForm form, Addresses addresses, Lang lang, Buffer *out)
{
    write_nodes(&(HtmlWriter){form, addresses, lang, out}, document->first);
}
