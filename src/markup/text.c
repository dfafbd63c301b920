/* A document for the terminal. Headings, lists and code keep Markdown's marks, which read well as they are. */
#include "markup/document.h"
#include "text/foreign.h"

typedef struct {
    Addresses addresses;
    Lang lang;
    bool is_in_table;
} TextWriter;

static void write_nodes(const TextWriter *writer, const Element *node, Buffer *out);

/* So that the text ends with so many line breaks, unless it is empty. */
static void end_lines(Buffer *out, int count)
{
    while (out->length > 0 && isspace((unsigned char)out->data[out->length - 1]))
        buffer_cut(out, out->length - 1);
    put_repeated(out, '\n', out->length > 0 ? count : 0);
}

static Buffer text_in_node(const TextWriter *writer, const Element *node)
{
    Buffer text = {0};
    write_nodes(writer, node->first, &text);
    end_lines(&text, 0);
    return text;
}

static void write_code(const TextWriter *writer, const Element *node, Buffer *out)
{
    SCOPED Buffer label = {0}, code = {0};
    put_sample_label(node, writer->lang, &label);
    put_inner_text(node, &code);
    end_lines(&code, 1);
    putf(out, "%s%s```\n%s```", buffer_text(&label), label.length > 0 ? "\n" : "", buffer_text(&code));
}

static void write_list(const TextWriter *writer, const Element *list, Buffer *out)
{
    int number = 0;
    FOR_EACH_CHILD (item, list) {
        SCOPED Buffer text = text_in_node(writer, item);
        if (text.length == 0)
            continue;
        putf(out, has_tag(list, "ol") ? "%d. " : "- ", ++number);
        put_replacing(out, text.data, "\n", "\n  ");
        put(out, "\n");
    }
}

enum { MOST_COLUMNS = 40 };

/* With no `out`, it only widens the columns. */
static void write_rows(const TextWriter *writer, const Element *node, int *widths, Buffer *out)
{
    int column = 0;
    FOR_EACH_CHILD (child, node) {
        if (!has_tag(child, "td") && !has_tag(child, "th")) {
            write_rows(writer, child, widths, out);
            continue;
        }
        SCOPED Buffer text = text_in_node(writer, child), cell = {0};
        put_printable_name(&cell, buffer_text(&text));
        int *width = &widths[MIN(column, MOST_COLUMNS - 1)];
        *width = MAX(*width, MIN(display_width(buffer_text(&cell)), 60));
        if (out) {
            putf(out, "%s%s", column > 0 ? " | " : "", buffer_text(&cell));
            put_repeated(out, ' ', MAX(*width - display_width(buffer_text(&cell)), 0));
        }
        column++;
    }
    if (out && column > 0)
        end_lines(out, 1);
}

/* Each cell is written twice, so a table within a table is left as plain paragraphs. */
static void write_table(const TextWriter *writer, const Element *table, Buffer *out)
{
    int widths[MOST_COLUMNS] = {0};
    TextWriter inner = *writer;
    inner.is_in_table = true;
    write_rows(&inner, table, widths, NULL);
    write_rows(&inner, table, widths, out);
}

static void write_block(const TextWriter *writer, const Element *node, Buffer *out)
{
    end_lines(out, 2);
    if (has_tag(node, "pre")) {
        write_code(writer, node, out);
    } else if (has_tag(node, "ul") || has_tag(node, "ol")) {
        write_list(writer, node, out);
    } else if (has_tag(node, "table") && !writer->is_in_table) {
        write_table(writer, node, out);
    } else if (has_tag(node, "math")) {
        put(out, "    ");
        put_formula_text(node->text, out);
    } else {
        SCOPED Buffer text = text_in_node(writer, node);
        bool is_heading = node->tag[0] == 'h' && isdigit((unsigned char)node->tag[1]) && text.length > 0;
        putf(out, "%.*s%s%s", is_heading ? node->tag[1] - '0' : 0, "######", is_heading ? " " : "", buffer_text(&text));
    }
    end_lines(out, 2);
}

static void write_reference(const TextWriter *writer, const Element *node, Buffer *out)
{
    SCOPED Buffer address = {0};
    bool is_found = writer->addresses.find(writer->addresses.context, node->text, &address);
    write_nodes(writer, node->first, out);
    if (has_tag(node, "img") && is_found)
        putf(out, TR(writer->lang, "［图片：%s］", "[picture: %s]"), address.data);
    else if (has_tag(node, "img"))
        put(out, TR(writer->lang, "［缺少图片］", "[a picture is missing]"));
    else if (is_found)
        putf(out, TR(writer->lang, "：%s", ": %s"), address.data);
}

static void write_script(const TextWriter *writer, const Element *node, Buffer *out)
{
    SCOPED Buffer text = text_in_node(writer, node);
    bool is_simple = !strpbrk(buffer_text(&text), " +-*/,");
    if (text.length > 0)
        putf(out, is_simple ? "%c%s" : "%c(%s)", has_tag(node, "sup") ? '^' : '_', text.data);
}

static void write_nodes(const TextWriter *writer, const Element *node, Buffer *out)
{
    for (; node; node = node->next) {
        bool starts_line = out->length == 0 || out->data[out->length - 1] == '\n';
        const char *mark = has_tag(node, "code") ? "`" : "";
        if (node->is_block) {
            write_block(writer, node, out);
        } else if (has_tag(node, "")) {
            put(out, node->text + (starts_line ? strspn(node->text, " \n") : 0));
        } else if (has_tag(node, "math")) {
            put_formula_text(node->text, out);
        } else if (has_tag(node, "img") || has_tag(node, "a")) {
            write_reference(writer, node, out);
        } else if (has_tag(node, "sup") || has_tag(node, "sub")) {
            write_script(writer, node, out);
        } else {
            put(out, has_tag(node, "br") ? "\n" : mark);
            write_nodes(writer, node->first, out);
            put(out, mark);
        }
    }
}

void put_document_text(const Document *document, Addresses addresses, Lang lang, Buffer *out)
{
    SCOPED Buffer text = {0};
    write_nodes(&(TextWriter){addresses, lang, .is_in_table = false}, document->first, &text);
    end_lines(&text, 1);
    put(out, buffer_text(&text));
}
